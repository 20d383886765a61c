/** Today on the home screen: the daily deal, the daily puzzle and the mistakes that are due. */

/** @import {Calendar, TrainingView} from "#api" */
/** @import {Attributes, Child} from "../../base/dom.js" */
/** @import {IconName} from "../../ui/icons.js" */
import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { askAboutTraining } from "../../api/training.js";
import { fill, h, setAttributes } from "../../base/dom.js";
import { t, tc, tn } from "../../language/messages.js";
import { startDaily, startDailyPuzzle } from "../../navigation/start-game.js";
import { tile } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { localDate } from "../../words/format.js";
import { dealing } from "./dealing.js";

/** @param {AbortSignal} signal */
export function today(signal) {
  const deal = task(t("Daily deal"), "calendar", { onclick: dealing(startDaily) });
  const puzzle = task(t("Daily puzzle"), "puzzle", { onclick: dealing(startDailyPuzzle) });
  const mistakes = task(t("Your mistakes"), "restart", { href: "#/puzzles?mine" });
  const streak = h("a", { class: "today-figure", href: "#/daily", hidden: true });
  const rating = h("a", { class: "today-figure", href: "#/puzzles", hidden: true });

  const showDaily = async () => {
    const calendar = await api.get("/api/daily", { query: { today: localDate() }, signal });
    const status = calendar.days.find(
      ({ date, begun }) => date === calendar.today && begun,
    )?.status;
    deal.show(dealInWords(status), status === "won");
    const days = tn("{count}-day streak", "{count}-day streak", calendar.streak);
    fill(streak, icon("flame"), calendar.streak ? days : t("No streak yet"));
    streak.hidden = false;
  };
  const showTraining = async () => {
    const training = await askAboutTraining(signal);
    puzzle.show(PUZZLE_IN_WORDS[training.daily_puzzle], training.daily_puzzle === "solved");
    mistakes.show(mistakesInWords(training), training.mistakes > 0 && !training.mistakes_due);
    fill(rating, icon("chart"), t("Rating {rating}", { rating: `${training.rating}` }));
    rating.hidden = false;
  };
  const element = h(
    "section",
    { class: "today", "aria-labelledby": "today" },
    h("header", {}, h("h2", { class: "eyebrow", id: "today" }, t("Today")), streak, rating),
    h("div", { class: "today-tasks" }, deal.element, puzzle.element, mistakes.element),
  );
  // The tiles work without their details.
  const show = () => Promise.all([showDaily().catch(messageOf), showTraining().catch(messageOf)]);
  return { element, show };
}

/**
 * @param {string} name
 * @param {IconName} sign
 * @param {Attributes} action
 */
function task(name, sign, action) {
  const detail = h("span");
  const element = tile(name, detail, { icon: sign, ...action });
  element.append(h("span", { class: "today-tick" }, icon("check")));
  /** @type {(words: Child, isDone: boolean) => void} */
  const show = (words, isDone) => {
    fill(detail, words);
    setAttributes(element, { "data-done": isDone });
  };
  return { element, show };
}

/** @type {Record<TrainingView["daily_puzzle"], string>} */
const PUZZLE_IN_WORDS = {
  new: t("New today"),
  open: t("Under way"),
  solved: tc("a puzzle", "Solved"),
  skipped: tc("a puzzle", "Skipped"),
};

/** @param {Calendar["days"][number]["status"] | undefined} status */
function dealInWords(status) {
  if (status === "won") return t("Won today");
  if (status === "playing") return t("Under way");
  return status === "given_up" ? t("Try it again") : t("New today");
}

/** @param {TrainingView} training */
function mistakesInWords({ mistakes, mistakes_due: due }) {
  if (due) return h("strong", { class: "due" }, tn("{count} due", "{count} due", due));
  return mistakes ? t("None due") : t("None yet");
}
