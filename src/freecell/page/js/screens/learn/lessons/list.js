/** The list of lessons, with a tick on each that the player has finished. */

/** @import {Lesson} from "./lesson.js" */
import { api } from "../../../api/calls.js";
import { h } from "../../../base/dom.js";
import { t, tc } from "../../../language/messages.js";
import { icon } from "../../../ui/icons.js";
import { section } from "../../../ui/panels.js";
import { sketch, spread } from "../examples/sketch.js";
import { LESSONS } from "./course.js";
import { lessonAddress } from "./lesson.js";
import { RULE_LESSONS } from "./rule-lessons.js";
import { STRATEGY_LESSONS } from "./strategy-lessons.js";

/** @param {AbortSignal} signal */
export async function lessonList(signal) {
  const { finished } = await api.get("/api/lessons", { signal });
  /** @type {(title: string, about: string, lessons: Lesson[]) => HTMLElement} */
  const part = (title, about, lessons) => {
    const done = lessons.filter(({ name }) => finished.includes(name));
    const links = lessons.map((lesson) => lessonLink(lesson, done.includes(lesson)));
    const count =
      done.length > 0 &&
      h("strong", {}, t("{done} of {all} finished.", { done: done.length, all: lessons.length }));
    return section(
      title,
      h("p", { class: "soft" }, about, " ", count),
      h("div", { class: "lesson-list" }, links),
    );
  };
  return [
    part(
      t("Learn by playing"),
      t("Each lesson takes a few moves on a real table. Nothing here counts in your statistics."),
      RULE_LESSONS,
    ),
    part(
      t("How games are lost"),
      t("Make each of the classic mistakes, see what it does, and then find the move that wins."),
      STRATEGY_LESSONS,
    ),
  ];
}

/**
 * @param {Lesson} lesson
 * @param {boolean} isFinished
 */
function lessonLink(lesson, isFinished) {
  return h(
    "a",
    { class: "tile lesson-link", href: lessonAddress(lesson), "data-finished": isFinished },
    h("span", { "aria-hidden": "true" }, sketch(spread(lesson.emblem))),
    h(
      "span",
      { class: "tile-text" },
      h(
        "strong",
        {},
        t("{number}. {title}", { number: LESSONS.indexOf(lesson) + 1, title: lesson.title }),
      ),
      " ",
      h("span", { class: "soft" }, lesson.about),
    ),
    isFinished && h("span", { class: "visually-hidden" }, " ", tc("a lesson", "Finished")),
    icon(isFinished ? "winnable" : "forward"),
  );
}
