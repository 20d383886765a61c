/** The moves that there were at one step of a game, and what each of them leaves. */

/** @import {AnalysedMove, GameView} from "#api" */
import { api } from "../../api/calls.js";
import { messageOf, wasAbandoned } from "../../api/errors.js";
import { fill, h, setAttributes } from "../../base/dom.js";
import { withCards } from "../../cards/face.js";
import { moveInWords } from "../../cards/names.js";
import { t, tc, tn } from "../../language/messages.js";
import { badge } from "../../table/badges.js";
import { announce } from "../../ui/announce.js";
import { spinner } from "../../ui/controls.js";
import { tallyOf } from "../../words/outcomes.js";
import { isInHand } from "./in-hand.js";

/** A player who is stepping quickly starts no search for the steps on the way. */
const SETTLING_MS = 150;

export class OtherMoves {
  #status = h("p", { class: "soft review-tally" });
  #list = h("ul", { class: "review-rows" });
  element = h(
    "div",
    { class: "review-others", role: "group", "aria-label": t("Other moves"), hidden: true },
    this.#status,
    this.#list,
  );
  /** Each move's button, by its words. @type {Map<string, HTMLElement>} */
  #rows = new Map();
  /** @type {number | null} */
  #step = null;
  #asking = new AbortController();
  #path;
  #onChoose;

  /**
   * @param {GameView["id"]} id
   * @param {(move: AnalysedMove, step: number) => void} onChoose
   * @param {AbortSignal} signal
   */
  constructor(id, onChoose, signal) {
    this.#path = { game_id: id };
    this.#onChoose = onChoose;
    signal.addEventListener("abort", () => this.#asking.abort());
  }

  get isOpen() {
    return this.#step !== null;
  }

  /** @param {number | null} step how many moves had been played; null closes the list */
  show(step) {
    this.choose(null);
    if (step === this.#step) return;
    this.#step = step;
    this.element.hidden = step === null;
    this.#asking.abort();
    this.#rows.clear();
    fill(this.#list);
    if (step === null) return;
    fill(this.#status, spinner(), t("Trying every move…"));
    const { signal } = (this.#asking = new AbortController());
    const failed = (/** @type {unknown} */ error) =>
      wasAbandoned(error) || fill(this.#status, messageOf(error));
    setTimeout(() => this.#analyse(step, signal).catch(failed), SETTLING_MS);
  }

  /** @param {HTMLElement | null} chosen */
  choose(chosen) {
    for (const row of this.#rows.values())
      setAttributes(row, { "aria-current": row === chosen && "true" });
  }

  /**
   * The verdicts come at once, and the lengths when they have been worked out.
   * @param {number} step
   * @param {AbortSignal} signal
   */
  async #analyse(step, signal) {
    /** @type {(lengths: boolean) => Promise<{moves: AnalysedMove[]}>} */
    const ask = (lengths) =>
      api.get("/api/games/{game_id}/analysis", {
        path: this.#path,
        query: { step, lengths },
        signal,
      });
    const { moves } = await ask(false);
    const tally = tallyOf(moves);
    this.#draw(moves, step, false);
    announce(tally);
    if (moves.some(({ verdict }) => verdict === "winnable")) {
      fill(this.#status, spinner(), tally);
      this.#draw((await ask(true)).moves, step, true);
    }
    fill(this.#status, tally);
  }

  /**
   * @param {AnalysedMove[]} moves best first
   * @param {number} step
   * @param {boolean} measured whether they have their lengths
   */
  #draw(moves, step, measured) {
    const keepOrder =
      this.#rows.size > 0 && (isInHand(this.#list) || this.#list.querySelector("[aria-current]"));
    const rows = moves.map((move) => {
      const words = moveInWords(move);
      const row = this.#rows.get(words) ?? h("button", { type: "button", class: "review-row" });
      this.#rows.set(words, row);
      row.onclick = () => {
        this.choose(row);
        this.#onChoose(move, step);
      };
      fill(
        row,
        badge(move.verdict),
        h(
          "span",
          {},
          withCards(words),
          " ",
          move.played && h("span", { class: "badge" }, tc("a move", "Played")),
        ),
        " ",
        h("span", { class: "review-cost" }, whatItLeaves(move, measured)),
      );
      return row;
    });
    if (!keepOrder)
      fill(
        this.#list,
        rows.map((row) => h("li", {}, row)),
      );
  }
}

/**
 * @param {AnalysedMove} move
 * @param {boolean} measured
 */
function whatItLeaves({ verdict, moves_needed: needed, shortest }, measured) {
  if (verdict === "unwinnable") return tc("a move", "Loses");
  if (verdict === "unknown") return t("Not known");
  if (!measured || needed === null) return tc("a move", "Wins");
  return shortest
    ? tn("Wins in {count}", "Wins in {count}", needed)
    : tn("Wins in at most {count}", "Wins in at most {count}", needed);
}
