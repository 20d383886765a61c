/** The game as a whole: its figures, how sure its par is, the chart and the key moments. */

/** @import {GameView, ReviewView} from "#api" */
import { fill, h } from "../../base/dom.js";
import { sentences, t, tc } from "../../language/messages.js";
import { settings } from "../../state/settings.js";
import { spinner } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { figures } from "../../ui/panels.js";
import { clockTime } from "../../words/format.js";
import { ReviewChart } from "./chart.js";
import { Moments } from "./moments.js";

export class Overview {
  #figures = h("div");
  #proof = h("p", { class: "review-proof", role: "status" });
  #game;
  #chart;
  #moments;

  /**
   * @param {GameView} game
   * @param {ReviewView} review of at least one move
   * @param {(step: number) => void} onSeek
   */
  constructor(game, review, onSeek) {
    this.#game = game;
    this.#chart = new ReviewChart(review, onSeek);
    this.#moments = new Moments(onSeek);
    this.element = h(
      "div",
      { class: "review-overview" },
      h("div", { class: "review-score" }, this.#figures, this.#proof),
      this.#chart.element,
      this.#moments.element,
    );
  }

  /** @param {ReviewView} review */
  drawFigures(review) {
    const { seconds, status } = this.#game;
    const { moves, par, comparable, accuracy } = review;
    const isScored = status === "won" && comparable && par !== null;
    fill(
      this.#figures,
      figures({
        [t("Moves")]: moves.length,
        [t("Par")]: par ?? tc("par", "None"),
        ...(isScored && { [t("Over par")]: moves.length - par }),
        ...(accuracy !== null && { [t("Accuracy")]: accuracy }),
        ...(seconds >= 1 && !settings.hide_clock && { [t("Time")]: clockTime(seconds) }),
      }),
    );
  }

  /**
   * @param {ReviewView} review
   * @param {boolean} isDraft
   */
  draw(review, isDraft) {
    const { shortest, comparable } = review;
    this.drawFigures(review);
    if (isDraft) fill(this.#proof, spinner(), t("Par is the shortest win found so far…"));
    else fill(this.#proof, shortest && comparable && icon("winnable"), aboutPar(review));
    this.#chart.draw(review);
    this.#moments.draw(review);
  }

  /** @param {string} reason why the draft is all there is */
  stopProving(reason) {
    fill(this.#proof, sentences(t("The search for shorter wins was cut short."), reason));
  }

  /** @param {number} step */
  show(step) {
    this.#chart.show(step);
    this.#moments.show(step);
  }
}

/** @param {ReviewView} review */
function aboutPar({ par, shortest, comparable, lost_at: lostAt }) {
  if (par === null)
    return lostAt === 0
      ? t("There is no win, so there is no par.")
      : t("No win was found, so there is no par.");
  if (!comparable)
    return t("Par is the shortest win found. You changed autoplay, so your moves do not compare.");
  return shortest
    ? t("Par is the shortest possible win.")
    : t("Par is the shortest win that the coach found.");
}
