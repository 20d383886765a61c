/** The panel beside a lesson's table: what to do, how it went, and where to go next. */

/** @import {Child} from "../../../base/dom.js" */
/** @import {Lesson} from "./lesson.js" */
import { fill, h } from "../../../base/dom.js";
import { withCards } from "../../../cards/face.js";
import { t } from "../../../language/messages.js";
import { startGame } from "../../../navigation/start-game.js";
import { button, meter } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { LESSONS } from "./course.js";
import { lessonAddress } from "./lesson.js";
import { RULE_LESSONS } from "./rule-lessons.js";

/** @typedef {{text: string, tone: "bad" | "warn"}} Remark */

const REMARK_ICONS = /** @type {const} */ ({ bad: "lost", warn: "hint" });

export class LessonPanel {
  element = h("section", { class: "panel stack", "aria-label": t("Lesson"), tabindex: 0 });
  #lesson;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.#lesson = lesson;
  }

  /**
   * @param {number} done how many tasks come before this one
   * @param {Remark | null} remark about the move just tried
   * @param {HTMLElement | false} control
   */
  showTask(done, remark, control) {
    const aside =
      remark &&
      h(
        "p",
        { class: "lesson-remark", "data-tone": remark.tone },
        icon(REMARK_ICONS[remark.tone]),
        h("span", {}, withCards(remark.text)),
      );
    this.#fill(done, aside, this.#lesson.tasks[done].say, control ? [control] : []);
  }

  /**
   * @param {number} done
   * @param {string} why
   * @param {HTMLElement} control
   */
  showLoss(done, why, control) {
    const title = h(
      "h2",
      { class: "lesson-outcome", "data-tone": "bad" },
      icon("lost"),
      t("The game is lost"),
    );
    this.#fill(done, title, why, [control]);
  }

  showEnd() {
    const { tasks, moral } = this.#lesson;
    const title = h("h2", { class: "lesson-outcome" }, icon("winnable"), t("Well done"));
    this.#fill(tasks.length, title, moral, onward(this.#lesson));
  }

  focusButton() {
    /** @type {HTMLElement | null} */ (this.element.querySelector(".button"))?.focus();
  }

  /**
   * @param {number} done
   * @param {Child} lead
   * @param {string} words
   * @param {HTMLElement[]} actions
   */
  #fill(done, lead, words, actions) {
    const steps = this.#lesson.tasks.length;
    fill(
      this.element,
      h("p", { class: "eyebrow" }, progress(LESSONS.indexOf(this.#lesson) + 1, done, steps)),
      steps > 1 && meter(done / steps),
      lead,
      h("p", { class: "lesson-task" }, withCards(words)),
      actions.length > 0 && h("div", { class: "row lesson-actions" }, actions),
    );
  }
}

/**
 * @param {number} number the lesson's
 * @param {number} done
 * @param {number} steps
 */
function progress(number, done, steps) {
  if (done === steps) return t("Lesson {number} · complete", { number });
  if (steps === 1) return t("Lesson {number}", { number });
  return t("Lesson {number} · step {step} of {steps}", { number, step: done + 1, steps });
}

/**
 * Where to go after that lesson.
 * @param {Lesson} lesson
 */
function onward(lesson) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (!next)
    return [button(t("Try the puzzles"), { kind: "primary", icon: "puzzle", href: "#/puzzles" })];
  const href = lessonAddress(next);
  if (lesson !== RULE_LESSONS.at(-1))
    return [button(t("Next: {name}", { name: next.title }), { kind: "primary", href })];
  const onclick = () => startGame({ kind: "warm-up" });
  return [
    button(t("Play a warm-up"), { kind: "primary", icon: "sun", onclick }),
    button(t("Next: strategy"), { href }),
  ];
}
