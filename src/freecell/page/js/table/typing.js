/** A move being typed: "3", then "3a"; or "25", then "25v", then "25v3". */

/** @import {PositionJson} from "#api" */
/** @import {Queue} from "../base/queue.js" */
/** @import {Table} from "./table.js" */
import { announce } from "../ui/announce.js";
import { pilesOf } from "./piles.js";
import { describePlace } from "./place-words.js";

/**
 * The column or cell that a key names. The key 0 is column 10.
 * @param {string} key
 * @param {PositionJson} position
 */
export function placeOfKey(key, position) {
  const place = key === "0" ? "10" : key;
  // A place of plain FreeCell that this table lacks is still taken, so that the player is told.
  return /^[1-8a-d]$/.test(key) || pilesOf(position).has(place) ? place : null;
}

/**
 * @typedef {object} Mover
 * @property {() => PositionJson} position the one on show
 * @property {(notation: string) => unknown} play
 * @property {(notation: string) => unknown} [recount] a count comes after its move has been played,
 *   so this takes that move back and plays it again
 */

export class Typing {
  /** The two places, and then "v". @type {string[]} */
  #typed = [];
  #table;
  #queue;
  #mover;

  /**
   * @param {Table} table
   * @param {Queue} queue the table's, so that keys and taps keep order
   * @param {Mover} mover
   * @param {AbortSignal} signal
   */
  constructor(table, queue, mover, signal) {
    this.#table = table;
    this.#queue = queue;
    this.#mover = mover;
    addEventListener("pointerdown", () => this.cancel(), { signal });
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it was part of a move
   */
  take(key) {
    const place = placeOfKey(key, this.#mover.position());
    const [from, to, counting] = this.#typed;
    if (counting && /^[1-9a-d]$/.test(key)) this.#recount(`${from}${to}v${key}`);
    else if (to && !counting && key === "v" && /^\d+$/.test(from + to)) this.#typed.push(key);
    else if (from && !to && (place || key === "h")) this.#play(from, place ?? key);
    else if (place) this.#begin(place);
    else {
      this.cancel();
      return false;
    }
    return true;
  }

  cancel() {
    if (this.#typed.length === 1) this.#queue.add(() => this.#table.showSource(null));
    this.#typed = [];
  }

  /** @param {string} place */
  #begin(place) {
    this.#typed = [place];
    this.#queue.add(() => {
      this.#table.showSource(place);
      announce(describePlace(this.#mover.position(), place));
    });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #play(from, to) {
    this.cancel();
    // The same key twice is a change of mind.
    if (from === to) return;
    this.#typed = [from, to];
    this.#queue.add(() => this.#mover.play(from + to));
  }

  /** @param {string} notation */
  #recount(notation) {
    this.#typed = [];
    this.#queue.add(() => this.#mover.recount?.(notation));
  }
}
