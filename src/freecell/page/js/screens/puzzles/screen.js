/** Puzzles and the player's own mistakes: what there is to play, and how the player stands. */

/** @import {NewGame, TrainingView} from "#api" */
/** @import {Visit} from "../../navigation/router.js" */
import { messageOf, wasAbandoned } from "../../api/errors.js";
import { askAboutTraining, utcOffset } from "../../api/training.js";
import { fill, h } from "../../base/dom.js";
import { t, tn } from "../../language/messages.js";
import { gameAddress } from "../../navigation/addresses.js";
import { startDailyPuzzle, startGame } from "../../navigation/start-game.js";
import { wayBack } from "../../navigation/trail.js";
import { button, spinner } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { whenDayTurns } from "../../ui/midnight.js";
import { figures, section } from "../../ui/panels.js";
import { page } from "../../ui/screen-frame.js";
import { shortDate } from "../../words/format.js";
import { ratingChart } from "./rating-chart.js";

const LEVELS = [
  { level: 1, name: t("A short way out"), about: t("The aim is 2 to 4 moves away") },
  { level: 2, name: t("A narrow way"), about: t("The aim is 3 to 6 moves away, with more traps") },
  {
    level: 3,
    name: t("A maze of traps"),
    about: t("The aim is 4 to 9 moves away, and few moves are safe"),
  },
];

/**
 * The player's own mistakes come first when one is due, or with `?mine`.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export async function mount(root, { query, signal }) {
  const waiting = h(
    "p",
    { class: "puzzle-status", role: "status" },
    spinner(),
    t("Looking through your games…"),
  );
  const body = h("div", { class: "stack" }, waiting);
  fill(root, page({ title: t("Puzzles"), back: wayBack() }, body));
  const show = async () => {
    const training = await askAboutTraining(signal);
    const parts = [rated(training), mistakes(training)];
    if (query.has("mine") || training.mistakes_due) parts.reverse();
    fill(body, parts, practice(training));
  };
  whenDayTurns(show, signal);
  await show();
}

/** @param {TrainingView} training */
function rated({ rating, tries, open }) {
  const { status, start } = starter();
  return section(
    t("Moments of danger"),
    h(
      "p",
      {},
      t(
        "Each puzzle is a game that can be won, at a moment when at least half of the moves would lose it. Reach the aim and keep the win: any move that does is right.",
      ),
    ),
    h(
      "div",
      { class: "row puzzle-actions" },
      open !== null &&
        button(t("Carry on"), { kind: "primary", icon: "play", href: gameAddress(open) }),
      button(t("New puzzle"), {
        kind: open === null ? "primary" : "",
        icon: "puzzle",
        onclick: () => start(() => startPuzzle({})),
      }),
      button(t("Daily puzzle"), { icon: "calendar", onclick: () => start(startDailyPuzzle) }),
      status,
    ),
    h("div", { class: "puzzle-rating" }, figures({ [t("Your rating")]: rating })),
    tries.length > 0 && ratingChart(tries),
    h(
      "p",
      { class: "soft" },
      t(
        "Your rating rises when you solve a puzzle at the first try, and falls after a wrong move, help or a skip. The next puzzle suits it.",
      ),
    ),
  );
}

/** @param {TrainingView} training */
function practice({ level: own, solved_by_level: solved }) {
  const { status, start } = starter();
  const tiles = LEVELS.map(({ level, name, about }) =>
    h(
      "button",
      {
        type: "button",
        class: "tile puzzle-level",
        "data-own": level === own,
        onclick: () => start(() => startPuzzle({ level })),
      },
      h(
        "span",
        { class: "eyebrow" },
        t("Level {level}", { level }),
        " ",
        level === own && h("span", { class: "badge" }, t("Your level")),
      ),
      " ",
      h("strong", {}, name),
      " ",
      h("span", { class: "soft" }, about),
      " ",
      h(
        "span",
        { class: "puzzle-count" },
        icon("winnable"),
        tn("{count} solved", "{count} solved", solved[level - 1]),
      ),
    ),
  );
  return section(
    t("Practise at one level"),
    h("p", { class: "soft" }, t("These puzzles leave your rating as it is.")),
    h("div", { class: "puzzle-levels" }, tiles),
    status,
  );
}

/** @param {TrainingView} training */
function mistakes({ mistakes: count, mistakes_due: due, next_due: next }) {
  const { status, start } = starter();
  const about = h(
    "p",
    {},
    t(
      "When a move of yours loses a game, that moment becomes a puzzle. Solve it, and it comes back after longer and longer breaks. A costly detour in a win becomes a puzzle too, just once.",
    ),
  );
  if (!due)
    return section(t("Your mistakes"), about, h("p", { class: "soft" }, noneDue(count, next)));
  const onclick = () => start(() => startPuzzle({ mine: true }));
  const replay = button(tn("Replay {count} mistake", "Replay {count} mistakes", due), {
    kind: "primary",
    icon: "history",
    onclick,
  });
  const resting =
    count > due &&
    h(
      "p",
      { class: "soft" },
      tn("{count} more will come back later.", "{count} more will come back later.", count - due),
    );
  return section(
    t("Your mistakes"),
    about,
    h("div", { class: "row puzzle-actions" }, replay, status),
    resting,
  );
}

/**
 * @param {number} count of the mistakes
 * @param {string | null} next a time on the day when one comes back
 */
function noneDue(count, next) {
  if (!next) return t("There are none yet.");
  const date = shortDate(new Date(next));
  return count === 1
    ? t("None is due. Your one mistake comes back on {date}.", { date })
    : t("None is due. The next one comes back on {date}.", { date });
}

/** @param {Pick<NewGame, "level" | "mine">} choice */
function startPuzzle(choice) {
  return startGame({ kind: "puzzle", utc_offset: utcOffset(), ...choice });
}

/** A way to begin one puzzle at a time, and the line that says how that is going. */
function starter() {
  const status = h("p", { class: "puzzle-status soft", role: "status" });
  let isBusy = false;
  /** @param {() => Promise<void>} open */
  const start = async (open) => {
    if (isBusy) return;
    isBusy = true;
    fill(status, spinner(), t("Making a puzzle…"));
    try {
      await open();
    } catch (error) {
      isBusy = false;
      if (!wasAbandoned(error)) fill(status, h("span", { class: "error" }, messageOf(error)));
    }
  };
  return { status, start };
}
