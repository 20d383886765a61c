/** Practice questions, one at a time. */

/** @import {Answer, Question} from "./questions.js" */
import { fill, h } from "../../../base/dom.js";
import { withCards } from "../../../cards/face.js";
import { sentences, t, tc, tn, tnNodes } from "../../../language/messages.js";
import { announce } from "../../../ui/announce.js";
import { button, meter } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { emptyState } from "../../../ui/panels.js";
import { captioned, emptyPlace, pile, sketch } from "../examples/sketch.js";
import { QUESTIONS } from "./questions.js";

export function practice() {
  const panel = h("section", { class: "panel stack practice", tabindex: -1 });
  /** @type {(index: number, score: number) => void} */
  const show = (index, score) => {
    const question = QUESTIONS[index];
    /** @param {boolean} wasRight */
    const next = (wasRight) => show(index + 1, score + Number(wasRight));
    fill(panel, question ? ask(question, index, next) : result(score, () => show(0, 0)));
    if (!panel.isConnected) return;
    panel.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
    announce(panel.querySelector("h2")?.textContent ?? "");
  };
  show(0, 0);
  return [panel];
}

/**
 * @param {Question} question
 * @param {number} index
 * @param {(wasRight: boolean) => void} onNext
 */
function ask(question, index, onNext) {
  const choices = h("div", { class: "practice-answers" });
  const foot = h("div", { class: "row practice-foot" });
  /** @param {Answer} chosen */
  const reveal = (chosen) => {
    const verdict = chosen.right ? t("That’s right.") : t("Not quite.");
    const onclick = () => onNext(Boolean(chosen.right));
    const label = index + 1 < QUESTIONS.length ? t("Next question") : t("See your score");
    const next = button(label, { kind: "primary", onclick });
    choices.classList.add("explained");
    fill(
      choices,
      question.answers.map((answer) => explained(answer, answer === chosen)),
    );
    fill(foot, h("strong", { "data-right": Boolean(chosen.right) }, verdict), next);
    announce(sentences(verdict, chosen.why));
    next.focus();
  };
  fill(
    choices,
    question.answers.map((answer) =>
      h(
        "button",
        { type: "button", class: "practice-answer", onclick: () => reveal(answer) },
        faceOf(answer),
      ),
    ),
  );
  const scene = sceneOf(question);
  return [
    h(
      "p",
      { class: "eyebrow" },
      t("Question {number} of {all}", { number: index + 1, all: QUESTIONS.length }),
    ),
    meter((index + 1) / QUESTIONS.length),
    h("h2", {}, withCards(question.ask)),
    scene && sketch(scene),
    choices,
    foot,
  ];
}

/** @param {Question} question */
function sceneOf({ card, home, into, space }) {
  if (card) return captioned(pile(card), t("Your card"));
  if (home) return captioned(pile(home), t("Foundation"));
  if (into)
    return captioned(emptyPlace(into), into === "cell" ? t("Empty cell") : t("Empty column"));
  if (!space) return null;
  /** @type {(kind: "cell" | "column", count: number) => HTMLElement | null} */
  const places = (kind, count) => {
    const empty = Array.from({ length: count }, () => emptyPlace(kind));
    const caption =
      kind === "cell"
        ? tn("{count} cell", "{count} cells", count)
        : tn("{count} column", "{count} columns", count);
    return count ? captioned(empty, caption) : null;
  };
  return [places("cell", space.cells), places("column", space.columns)];
}

/** @param {Answer} answer */
function faceOf({ cards, count = 0 }) {
  if (cards) return pile(cards);
  return h(
    "span",
    { class: "practice-count" },
    tnNodes("<b>{count}</b> card", "<b>{count}</b> cards", count),
  );
}

/**
 * @param {Answer} answer
 * @param {boolean} chosen
 */
function explained(answer, chosen) {
  const verdict = answer.right ? tc("an answer", "Right") : tc("an answer", "Wrong");
  const label = chosen ? `${verdict} · ${t("Your answer")}` : verdict;
  return h(
    "div",
    { class: "practice-answer", "data-right": Boolean(answer.right), "data-chosen": chosen },
    faceOf(answer),
    h(
      "p",
      {},
      h("strong", {}, icon(answer.right ? "winnable" : "lost"), label),
      " ",
      withCards(answer.why),
    ),
  );
}

/**
 * @param {number} score
 * @param {() => void} onAgain
 */
function result(score, onAgain) {
  const perfect = score === QUESTIONS.length;
  return emptyState(
    t("{score} of {all} right", { score, all: QUESTIONS.length }),
    perfect
      ? t("You know the rules. What wins games from here is planning.")
      : t("The lessons let you try each of these rules on a real table."),
    perfect
      ? button(t("Read the strategy"), { kind: "primary", href: "#/learn/strategy" })
      : button(t("Play the lessons"), { kind: "primary", href: "#/learn/lessons" }),
    button(t("Start again"), { onclick: onAgain }),
  );
}
