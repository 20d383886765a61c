/** The deal's name and difficulty, the move count and the clock. */

/** @import {Child} from "../../base/dom.js" */
/** @import {Clock} from "../../state/clock.js" */
/** @import {Session} from "../../state/session.js" */
import { api } from "../../api/calls.js";
import { messageOf } from "../../api/errors.js";
import { fill, h } from "../../base/dom.js";
import { withCards } from "../../cards/face.js";
import { t } from "../../language/messages.js";
import { settings } from "../../state/settings.js";
import { icon } from "../../ui/icons.js";
import { clockTime } from "../../words/format.js";
import { gameLabel, gameName } from "../../words/games.js";

const REDRAW_MS = 250;

/**
 * @param {Session} session
 * @param {Clock} clock
 */
export function statusBar(session, clock) {
  const { game, signal } = session;
  const label = h("span", { class: "eyebrow" }, gameLabel(game));
  if (game.puzzle) return puzzleGoal(session, label);
  // Before the difficulty, which is the first to be cut off where there is little room.
  const note =
    !game.counts &&
    h(
      "span",
      { class: "status-note", title: t("This game is not in your statistics") },
      t("Won’t count"),
    );
  /** @param {string | null} [difficulty] */
  const drawLabel = (difficulty) => fill(label, note, note && " · ", gameLabel(game, difficulty));
  drawLabel();
  const moves = h("span", { class: "figure move-count" });
  const time = h("span", { class: "figure" });
  const action = h("span", { class: "visually-hidden" });
  const sign = h("span", { class: "clock-sign" });
  const clockButton = h(
    "button",
    {
      type: "button",
      class: "status-item clock",
      title: t("Pause (P)"),
      onclick: () => clock.setPaused(!clock.paused),
    },
    action,
    h("span", { class: "eyebrow" }, t("Time"), " "),
    h("span", { class: "clock-face" }, time, sign),
  );

  const drawTime = () => {
    const seconds = clockTime(clock.seconds);
    const text = settings.hide_clock ? "" : seconds;
    if (time.textContent !== text) time.textContent = text;
  };
  const draw = () => {
    fill(moves, session.game.moves);
    fill(action, clock.paused ? t("Resume.") : t("Pause."), " ");
    fill(sign, session.playing && icon(clock.paused ? "play" : "pause"));
    clockButton.disabled = !session.playing;
    drawTime();
  };
  session.changed.listen(draw);
  clock.pausedChanged.listen(draw);
  const timer = setInterval(drawTime, REDRAW_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  draw();

  api.get("/api/games/{game_id}/difficulty", { path: session.path, signal }).then(
    ({ difficulty }) => drawLabel(difficulty),
    (error) => signal.aborted || messageOf(error),
  );

  return h(
    "div",
    { class: "status" },
    heading(gameName(game), label, Boolean(game.title)),
    h("p", { class: "status-item" }, h("span", { class: "eyebrow" }, t("Moves"), " "), moves),
    clockButton,
  );
}

/**
 * A puzzle's goal follows the table: a card that has been dug out must then go home.
 * @param {Session} session
 * @param {HTMLElement} label
 */
function puzzleGoal(session, label) {
  const goal = h("span");
  const draw = () => fill(goal, withCards(session.game.puzzle?.goal ?? ""));
  session.changed.listen(draw);
  draw();
  return h("div", { class: "status puzzle-goal" }, heading(goal, label));
}

/**
 * @param {Child | Child[]} name
 * @param {HTMLElement} label
 */
function heading(name, label, isOwnTitle = false) {
  const title = h("h1", { class: isOwnTitle ? "figure own-title" : "figure" }, name);
  return h("div", { class: "status-item status-deal" }, title, label);
}
