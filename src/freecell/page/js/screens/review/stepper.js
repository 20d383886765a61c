/** Steps through a reviewed game: the table, the commentary, and the lists of moves. */

/** @import {AnalysedMove, GameView, ReviewView} from "#api" */
/** @import {Marks} from "../../table/highlights.js" */
/** @import {Table} from "../../table/table.js" */
import { fill, h, setAttributes } from "../../base/dom.js";
import { Emitter } from "../../base/emitter.js";
import { withCards } from "../../cards/face.js";
import { sentences, t, tc } from "../../language/messages.js";
import { strategyAddress } from "../../navigation/addresses.js";
import { isFreeCell } from "../../state/variants.js";
import { announce } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { comment, headline, numberedMove, outcomeOf, pointAt, retryStep } from "./commentary.js";
import { Controls } from "./controls.js";
import { MoveList } from "./move-list.js";
import { marksAt, playedIn } from "./on-the-table.js";
import { OtherMoves } from "./other-moves.js";

const PAUSE_BETWEEN_MOVES_MS = 650;
const TONES = /** @type {const} */ ({ winnable: "good", unwinnable: "bad", unknown: "unproved" });

export class Stepper {
  step = 0;
  /** @type {Emitter<number>} */
  stepped = new Emitter();
  /** Which move the table shows: the one played, or one in its place. @type {"played" | "better" | "other"} */
  #showing = "played";
  /** @type {object | null} Stands for the replay under way, so that a stopped one knows it. */
  #replay = null;
  #table;
  #moves;
  #others;
  #summary = h("p", { class: "review-summary" });
  #headline = h("h2");
  #comment = h("p");
  #better = button(t("Better move"), { onclick: () => this.#toggleBetter() });
  #compare = button(t("Other moves"), { onclick: () => this.#toggleOthers() });
  #controls;

  /**
   * @param {GameView["id"]} id
   * @param {ReviewView} review of at least one move
   * @param {Table} table
   * @param {{onRetry: () => unknown, signal: AbortSignal}} options
   */
  constructor(id, review, table, { onRetry, signal }) {
    this.review = review;
    this.#table = table;
    this.#moves = new MoveList(review, (step) => this.seek(step));
    this.#others = new OtherMoves(id, (move, step) => this.#showOther(move, step), signal);
    this.#controls = new Controls({
      seekBy: (moves) => this.seek(this.step + moves),
      toggleReplay: () => void this.#toggleReplay(),
      retry: () => retryStep(this.review, this.step) !== null && onRetry(),
    });
    fill(this.#summary, summaryOf(review));
    this.#summary.classList.toggle("of-a-loss", Boolean(review.lost_at));
    this.element = h(
      "div",
      { class: "review-steps" },
      h(
        "div",
        { class: "review-words" },
        this.#summary,
        h(
          "div",
          { class: "review-comment" },
          this.#headline,
          this.#better,
          this.#compare,
          this.#comment,
        ),
        this.#moves.element,
        this.#others.element,
      ),
      this.#controls.element,
    );
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("resize", () => (this.#summary.style.minHeight = ""), { signal });
    signal.addEventListener("abort", () => (this.#replay = null));
  }

  /** @param {number} step to open at, under the summary */
  begin(step) {
    const { summary, praise, advice } = this.review;
    announce(sentences(summary, praise, advice?.message));
    this.#go(step);
    this.element.classList.add("opening");
  }

  /**
   * Take a better review of the same moves, and leave the player where they are.
   * @param {ReviewView} review
   */
  refine(review) {
    this.review = review;
    // What lies under the summary must not slide up.
    this.#summary.style.minHeight = `${this.#summary.getBoundingClientRect().height}px`;
    fill(this.#summary, summaryOf(review));
    this.#moves.draw(review);
    if (this.#showing === "played") this.#describe();
    this.#showControls();
  }

  /** @param {number} step kept within the game */
  seek(step) {
    this.#replay = null;
    this.#go(step);
  }

  replayFromStart() {
    this.step = 0;
    this.#toggleReplay();
  }

  /** Play the moves one after another, or stop doing so. */
  async #toggleReplay() {
    if (this.#replay) return this.seek(this.step);
    const last = this.review.moves.length;
    const replay = (this.#replay = {});
    this.#others.show(null);
    this.#go(this.step < last ? this.step + Number(this.step > 0) : 0);
    while (this.step < last) {
      await this.#table.settled();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_MOVES_MS));
      if (this.#replay !== replay) return;
      this.#go(this.step + 1);
    }
    this.#replay = null;
    this.#showControls();
  }

  /** @param {number} wanted */
  #go(wanted) {
    const { review } = this;
    const step = Math.max(0, Math.min(wanted, review.moves.length));
    const follows = step === this.step + 1 && this.#showing === "played";
    if (step !== this.step) this.element.classList.toggle("opening", step === 0);
    [this.step, this.#showing] = [step, "played"];
    this.#table.show(pointAt(review, step), {
      played: follows ? playedIn(review.moves[step - 1]) : [],
    });
    announce(this.#describe());
    if (this.#others.isOpen) this.#others.show(Math.max(0, step - 1));
    this.#showControls();
    this.#moves.show(step);
    this.stepped.emit(step);
  }

  /** Mark the move that was played and comment on it. Gives the words, to be read out. */
  #describe() {
    const { review, step } = this;
    const cause = step === review.lost_at ? review.cause : null;
    const why = cause && [
      h("span", { class: "review-cause" }, " ", withCards(cause.message)),
      " ",
      isFreeCell(review.start.position) &&
        h("a", { href: strategyAddress(cause.kind) }, t("How to avoid it")),
    ];
    this.#table.mark(marksAt(review, step));
    fill(this.#headline, withCards(headline(review, step)));
    fill(this.#comment, withCards(comment(review, step)), why);
    return spoken(headline(review, step), sentences(comment(review, step), cause?.message));
  }

  #toggleBetter() {
    const better = this.review.moves[this.step - 1]?.better;
    if (this.#showing === "better" || !better) return this.seek(this.step);
    this.#others.show(null);
    this.#showing = "better";
    this.#showInstead(
      { move: better, tone: "good" },
      this.step - 1,
      t("Better: {reason}", { reason: better.reason }),
    );
  }

  #toggleOthers() {
    this.#others.show(this.#others.isOpen ? null : Math.max(0, this.step - 1));
    this.seek(this.step);
  }

  /**
   * @param {AnalysedMove} move
   * @param {number} step
   */
  #showOther(move, step) {
    this.#showing = "other";
    this.#showInstead({ move, tone: TONES[move.verdict] }, step, outcomeOf(move));
  }

  /**
   * Go back to that step, with an arrow for a move from there.
   * @param {Marks & Required<Pick<Marks, "move">>} marks
   * @param {number} step
   * @param {string} text
   */
  #showInstead(marks, step, text) {
    const title = numberedMove(step + 1, marks.move);
    this.#replay = null;
    this.#table.show(pointAt(this.review, step));
    this.#table.mark(marks);
    fill(this.#headline, withCards(title));
    fill(this.#comment, withCards(text));
    announce(spoken(title, text));
    this.#showControls();
  }

  #showControls() {
    const { step, review } = this;
    this.#controls.draw(review, step, Boolean(this.#replay));
    const isBetter = this.#showing === "better";
    const hidden = !isBetter && !review.moves[step - 1]?.better;
    if (hidden && this.#better === document.activeElement) this.#compare.focus();
    setAttributes(this.#better, { hidden, "aria-pressed": `${isBetter}` });
    setAttributes(this.#compare, { "aria-pressed": `${this.#others.isOpen}` });
    this.#moves.element.hidden = this.#others.isOpen;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: Infinity };
    if (this.#moves.element.contains(document.activeElement))
      Object.assign(targets, { ArrowUp: this.step - 1, ArrowDown: this.step + 1 });
    const target = targets[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (target === undefined || modified || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (this.#others.element.contains(document.activeElement)) this.#compare.focus();
    this.seek(target);
  }
}

/**
 * A loss comes first. Otherwise what went well does, and then the advice.
 * @param {ReviewView} review
 */
function summaryOf({ summary, praise, advice, start, lost_at: lostAt }) {
  const readMore = advice && isFreeCell(start.position) && strategyAddress(advice.kind);
  const parts = [
    praise && h("span", {}, withCards(praise), " "),
    advice &&
      h(
        "span",
        {},
        h("strong", {}, advice.message),
        " ",
        readMore && h("a", { href: readMore }, t("More")),
        " ",
      ),
  ];
  const outcome = h("span", {}, withCards(summary), " ");
  return lostAt === null ? [...parts, outcome] : [outcome, ...parts];
}

/**
 * @param {string} heading
 * @param {string} text
 */
function spoken(heading, text) {
  return tc("a heading and its text, read out", "{heading}. {text}", { heading, text });
}
