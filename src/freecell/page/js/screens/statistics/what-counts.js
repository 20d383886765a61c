/** What each figure of the statistics means, and the way to reset them all. */

/** @import {Statistics} from "#api" */
import { api } from "../../api/calls.js";
import { h } from "../../base/dom.js";
import { t, tc } from "../../language/messages.js";
import { refreshScreen } from "../../navigation/router.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { section } from "../../ui/panels.js";
import { shortDate } from "../../words/format.js";

const DEFINITIONS = [
  [
    tc("a number of games", "Played"),
    t(
      "A game counts from its first move. Lessons, puzzles, retries from a review and imported records never count.",
    ),
  ],
  [
    tc("a number of games", "Lost"),
    t(
      "A game is lost only when you give it up. One that you leave is unfinished, and can still be won.",
    ),
  ],
  [
    t("With help"),
    t(
      "You took a hint, used “Show me”, asked which moves keep the win, were told that the game was lost, or reviewed it before its end. Undo is not help.",
    ),
  ],
  [
    t("Streak"),
    t(
      "The games that you won in a row, in the order you began them. If you leave one unfinished and finish a later one, the streak is broken until you go back and win it.",
    ),
  ],
  [
    t("Par"),
    t(
      "The number of moves in the shortest win found for a game. If your own win is the shortest, it sets par.",
    ),
  ],
  [
    t("Averages"),
    t("These cover your wins of numbered deals. The total time covers every game that you played."),
  ],
  [
    t("Difficulty"),
    t(
      "The fewest free cells that a deal of classic FreeCell can be won with. An easy deal needs one or none, a medium deal two, a hard deal three and an expert deal all four.",
    ),
  ],
];

/**
 * @param {Statistics} statistics
 * @param {boolean} isOfAllTables a reset is, so it is not offered beside the figures of one
 */
export function whatCounts({ played, since }, isOfAllTables) {
  const terms = DEFINITIONS.map(([term, meaning]) =>
    h("div", {}, h("dt", {}, term), h("dd", { class: "soft" }, meaning)),
  );
  const period = since
    ? t("These figures cover the games that you began since {date}.", {
        date: shortDate(new Date(since)),
      })
    : t("These figures cover all your games.");
  return section(
    t("What counts"),
    h("dl", { class: "definitions" }, terms),
    played > 0 &&
      isOfAllTables &&
      h(
        "div",
        { class: "row reset-statistics" },
        h("p", { class: "soft" }, period),
        button(t("Reset statistics"), { icon: "restart", onclick: reset }),
      ),
  );
}

async function reset() {
  const sure = await confirmed({
    title: t("Reset your statistics?"),
    text: t(
      "Every figure here goes back to zero, and you cannot undo that. No game is deleted: you will find them all in Past games, among those that do not count. The daily calendar stays as it is.",
    ),
    yes: t("Reset statistics"),
  });
  if (!sure) return;
  await api.post("/api/stats/reset");
  refreshScreen();
  announce(t("Your statistics have been reset."));
}
