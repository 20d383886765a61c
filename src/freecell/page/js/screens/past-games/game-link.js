/** One game in the list: its name, when it was played, and how it stands. */

/** @import {Summary} from "#api" */
import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { gameAddress, reviewAddress } from "../../navigation/addresses.js";
import { tile } from "../../ui/controls.js";
import { localDate, shortDate } from "../../words/format.js";
import { OUTCOMES, gameName, kindName, progressOf } from "../../words/games.js";

const SIGNS = /** @type {const} */ ({ won: "trophy", given_up: "flag", playing: "play" });

/** @param {Summary} game */
export function gameLink(game) {
  const { status, id, kind, helped, begun, counts, moves } = game;
  const played = new Date(game.updated_at);
  const sort = kind === "imported" ? t("Imported") : kindName(game);
  const detail = [
    // A daily game that was played on its day has said the date already.
    localDate(played) !== game.date && shortDate(played),
    sort,
    progressOf(game),
    !(counts && begun) && t("Not counted"),
  ];
  const row = tile(gameName(game), detail.filter(Boolean).join(" · "), {
    icon: SIGNS[status],
    href: status === "playing" ? gameAddress(id) : reviewAddress(id),
    "data-status": status,
  });
  const { words, tone } = OUTCOMES[status];
  const untouched = status === "playing" && !begun && !moves;
  const outcome = untouched
    ? t("Not started")
    : status === "won" && helped
      ? t("Won with help")
      : words;
  row.append(" ", h("span", { class: `badge ${tone}` }, outcome));
  return row;
}
