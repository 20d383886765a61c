/** The home screen's list of games to come back to. */

/** @import {Summary} from "#api" */
import { h } from "../../base/dom.js";
import { DECK } from "../../cards/names.js";
import { t, tn } from "../../language/messages.js";
import { gameAddress } from "../../navigation/addresses.js";
import { button, meter, tile } from "../../ui/controls.js";
import { gameName, kindName, progressOf } from "../../words/games.js";

const SHOWN_AT_FIRST = 3;

/** @param {Summary[]} games */
export function unfinishedGames(games) {
  if (!games.length) return null;
  const rows = games.map((game, index) => h("li", { hidden: index >= SHOWN_AT_FIRST }, row(game)));
  const showAll = button(
    tn("Show {count} more", "Show {count} more", games.length - SHOWN_AT_FIRST),
    {
      kind: "quiet",
      onclick: () => {
        for (const item of rows) item.hidden = false;
        rows[SHOWN_AT_FIRST].querySelector("a")?.focus();
        // Only the latest are here.
        showAll.replaceWith(
          button(t("See them in Past games"), { kind: "quiet", href: "#/games?show=playing" }),
        );
      },
    },
  );
  return h(
    "section",
    { class: "unfinished", "aria-labelledby": "unfinished" },
    h("h2", { class: "eyebrow", id: "unfinished" }, t("Unfinished games")),
    h("ul", {}, rows),
    games.length > SHOWN_AT_FIRST && showAll,
  );
}

/** @param {Summary} game */
function row(game) {
  const detail = [kindName(game), progressOf(game)].filter(Boolean).join(" · ");
  const link = tile(gameName(game), detail, { href: gameAddress(game.id) });
  const home = h(
    "span",
    { class: "cards-home soft" },
    " ",
    tn("{count} of {deck} home", "{count} of {deck} home", game.cards_home, { deck: DECK.length }),
    meter(game.cards_home / DECK.length),
  );
  link.append(home);
  return link;
}
