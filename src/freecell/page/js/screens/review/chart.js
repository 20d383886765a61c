/** The moves still needed after each move. It is also the slider that steps through the game. */

/** @import {ReviewView} from "#api" */
import { fill, h, svg } from "../../base/dom.js";
import { spokenSentence } from "../../cards/names.js";
import { t, tc } from "../../language/messages.js";
import { headline, isCostly, pointAt } from "./commentary.js";

const SCALE_STEP = 10;

export class ReviewChart {
  #review;
  #top = 0;
  #scale = h("div", { class: "needed-scale" });
  #drawn = h("div");
  #marks = h("div");
  #cursor = h("span", { class: "needed-cursor" });
  #dot = h("span", { class: "needed-dot current" });
  #slider;

  /**
   * @param {ReviewView} review of at least one move
   * @param {(step: number) => void} onSeek
   */
  constructor(review, onSeek) {
    const { moves } = (this.#review = review);
    this.#slider = h("input", {
      type: "range",
      min: 0,
      max: moves.length,
      "aria-label": tc("noun", "Move"),
      oninput: (event) => onSeek(event.target.valueAsNumber),
    });
    const plot = [this.#drawn, this.#cursor, this.#dot, this.#marks, this.#slider];
    this.element = h(
      "figure",
      { class: "needed-chart" },
      h("figcaption", { class: "eyebrow" }, t("Moves still needed to win")),
      this.#scale,
      h("div", { class: "needed-plot" }, plot),
      h(
        "div",
        { class: "needed-steps" },
        h("span", {}, tc("of a game", "Start")),
        h("span", {}, t("Move {number}", { number: moves.length })),
      ),
    );
  }

  /**
   * Drawing it again leaves the slider alone, and the scale too unless the line outgrows it.
   * @param {ReviewView} review
   */
  draw(review) {
    const { start, moves } = (this.#review = review);
    const needed = [start, ...moves].map((point) => point.moves_needed ?? 0);
    const top = (Math.floor(Math.max(...needed) / SCALE_STEP) + 1) * SCALE_STEP;
    this.#top = Math.max(this.#top, top);
    fill(this.#scale, needed.some(Boolean) && [h("span", {}, this.#top), h("span", {}, 0)]);
    fill(this.#drawn, this.#drawing(), lostLabel(review));
    const dots = moves.flatMap((move, index) => {
      const dot = h("span", { class: `needed-dot ${move.mark ?? "slower"}` });
      return move.mark || isCostly(move) ? this.#place(dot, index + 1) : [];
    });
    const dangers = moves.flatMap(({ danger }, index) =>
      danger ? this.#place(h("span", { class: "needed-danger" }), index + 1) : [],
    );
    fill(this.#marks, dots, dangers);
    this.show(this.#slider.valueAsNumber);
  }

  /** @param {number} step */
  show(step) {
    this.#slider.value = `${step}`;
    this.#slider.setAttribute("aria-valuetext", spokenSentence(headline(this.#review, step)));
    this.#cursor.style.left = this.#place(this.#dot, step).style.left;
    this.#dot.hidden = pointAt(this.#review, step).moves_needed === null;
  }

  /**
   * Put a dot on the line, or at the top where there is no win to count.
   * @param {HTMLElement} dot
   * @param {number} step
   */
  #place(dot, step) {
    const needed = pointAt(this.#review, step).moves_needed ?? this.#top;
    dot.style.left = `${(100 * step) / this.#review.moves.length}%`;
    dot.style.bottom = `${(100 * needed) / this.#top}%`;
    return dot;
  }

  #drawing() {
    const { start, moves } = this.#review;
    const top = this.#top;
    const points = [start, ...moves];
    /** @type {[step: number, y: number][][]} The line breaks where the game cannot be won. */
    const stretches = [[]];
    let lost = "";
    points.forEach(({ verdict, moves_needed: needed }, step) => {
      if (needed !== null) stretches[stretches.length - 1].push([step, top - needed]);
      if (verdict !== "unwinnable") return;
      stretches.push([]);
      lost += `M${Math.max(0, step - 1)} 0H${step}V${top}H${Math.max(0, step - 1)}Z`;
    });
    const drawn = stretches.filter((stretch) => stretch.length);
    const line = drawn.map((stretch) => `M${stretch.join("L")}h0`);
    const area = drawn.map((stretch, index) => `${line[index]}V${top}H${stretch[0][0]}Z`);
    return svg(
      "svg",
      { viewBox: `0 0 ${moves.length} ${top}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("path", { class: "needed-lost", d: lost }),
      svg("path", { class: "needed-area", d: area.join("") }),
      svg("path", { class: "needed-line", d: line.join("") }),
    );
  }
}

/**
 * A name for the stretch after the loss, if that is wide enough to hold one.
 * @param {ReviewView} review
 */
function lostLabel({ lost_at: lostAt, moves }) {
  if (lostAt === null || lostAt > moves.length * 0.8) return null;
  const label = h(
    "span",
    { class: "needed-label" },
    lostAt ? tc("a game", "Lost") : t("Never winnable"),
  );
  label.style.left = `${(100 * lostAt) / moves.length}%`;
  return label;
}
