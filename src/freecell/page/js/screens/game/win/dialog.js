/** The end of a won game: the celebration, the figures, and what was special. */

/** @import {Session} from "../../../state/session.js" */
/** @import {Table} from "../../../table/table.js" */
import { api } from "../../../api/calls.js";
import { messageOf } from "../../../api/errors.js";
import { fill, h } from "../../../base/dom.js";
import { withCards } from "../../../cards/face.js";
import { openNewGame } from "../../../dialogs/new-game.js";
import { shareButton } from "../../../dialogs/share.js";
import { t } from "../../../language/messages.js";
import { reviewAddress } from "../../../navigation/addresses.js";
import { soundWin } from "../../../table/sound.js";
import { button } from "../../../ui/controls.js";
import { closeDialogs, dialogsClosed, openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icons.js";
import { clockTime } from "../../../words/format.js";
import { gameName, kindName } from "../../../words/games.js";
import { backToReview } from "../stage/back-to-review.js";
import { celebration } from "./celebration.js";
import { againstPar, honours, isPerfect, whyUncounted } from "./praise.js";

/**
 * Wait for the last card to land, then celebrate. Resolves when the player has seen enough.
 * @param {Session} session
 * @param {Table} table
 */
export async function celebrate(session, table) {
  const { game, path, signal } = session;
  const { par, remark, answered } = parOnItsWay(session);
  const [praise, earned] = [h("p", { class: "win-praise" }), h("ul", { class: "win-honours" })];
  const showHonours = async () => {
    const win = await api.get("/api/games/{game_id}/win", { path });
    const items = honours(win).map(([sign, words]) => h("li", {}, icon(sign), words));
    fill(praise, win.praise);
    fill(earned, items);
  };
  const { accuracy, highlight, reviewed } = reviewOnItsWay(session);
  // Par and accuracy can each earn an achievement.
  for (const news of [answered, reviewed]) news.then(showHonours).catch(messageOf);
  await Promise.all([showHonours().catch(messageOf), table.settled()]);
  // The player may have opened a menu while the cards were flying home.
  await dialogsClosed();
  if (signal.aborted) return;

  /** @type {(name: string, value: HTMLElement) => HTMLElement} */
  const figure = (name, value) => h("div", {}, h("dt", { class: "eyebrow" }, name), value);
  const playAnother = () => {
    closeDialogs();
    openNewGame(session);
  };
  const about = [gameName(game), kindName(game), game.helped ? t("with help") : t("unaided")];
  const scenery = celebration(table.element);
  const dialog = openDialog(
    { title: t("You won!"), kind: "win" },
    h("p", { class: "soft" }, about.filter(Boolean).join(" · ")),
    h("div", { class: "win-lead" }, praise, highlight),
    earned,
    h(
      "dl",
      { class: "win-figures" },
      figure(t("Moves"), h("dd", { class: "win-moves" }, game.moves)),
      figure(t("Time"), h("dd", { class: "win-time" }, clockTime(game.seconds))),
      figure(t("Accuracy"), accuracy),
      figure(t("Par"), par),
    ),
    remark,
    !game.counts && h("p", { class: "win-remark soft" }, whyUncounted(game)),
    h(
      "div",
      { class: "win-actions" },
      shareButton(game, signal),
      backToReview(button(t("Review"), { href: reviewAddress(game.id) })),
      button(t("New game"), { kind: "primary", onclick: playAnother }),
    ),
  );
  document.body.classList.add("celebrating");
  dialog.addEventListener("close", () => document.body.classList.remove("celebrating"));
  soundWin();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  scenery.remove();
}

/**
 * The elements that say par, which are filled in when the coach has it.
 * @param {Session} session
 */
function parOnItsWay({ game, path }) {
  const par = h("dd", { class: "win-par" }, "…");
  const remark = h("p", { class: "win-remark", role: "status" }, t("Working out par…"));
  const answered = api.get("/api/games/{game_id}/par", { path }).then(
    (answer) => {
      const perfect = isPerfect(game, answer);
      remark.classList.toggle("win-perfect", perfect);
      fill(par, answer.comparable ? (answer.par ?? "–") : "–");
      fill(remark, perfect && icon("sparkle"), againstPar(game, answer));
    },
    (error) => {
      fill(par, "–");
      fill(remark, messageOf(error));
    },
  );
  return { par, remark, answered };
}

/**
 * The elements that say what the review found, which are filled in when the coach has it.
 * @param {Session} session
 */
function reviewOnItsWay({ path, signal }) {
  const accuracy = h("dd", { class: "win-accuracy" }, "…");
  const highlight = h(
    "p",
    { class: "win-highlight soft", role: "status" },
    t("Looking for your best move…"),
  );
  const reviewed = api.get("/api/games/{game_id}/review", { path, signal }).then(
    (review) => {
      fill(accuracy, review.accuracy ?? "–");
      fill(highlight, withCards(review.praise ?? ""));
    },
    () => {
      fill(accuracy, "–");
      fill(highlight);
    },
  );
  return { accuracy, highlight, reviewed };
}
