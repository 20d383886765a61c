/**
 * A FreeCell table that fills its parent. It knows no rules: its host shows it a position with the
 * legal moves, and is told which move the player asks for, legal or not.
 */

/** @import {PlayedMove} from "#api" */
/** @import {Move, TableView} from "./types.js" */
/** @import {Marks} from "./highlights.js" */
/** @import {Spot} from "./piles.js" */
/** @import {Tap} from "../ui/presses.js" */
import { h } from "../base/dom.js";
import { Emitter } from "../base/emitter.js";
import { Queue } from "../base/queue.js";
import { cardLabel, placeName } from "../cards/names.js";
import { commaList, t, tc } from "../language/messages.js";
import { glideTime, settings, settingsChanged } from "../state/settings.js";
import { variantNamed } from "../state/variants.js";
import { announce } from "../ui/announce.js";
import { isDoubleTap } from "../ui/presses.js";
import { nextSpot } from "./cursor.js";
import { decorate } from "./highlights.js";
import { shake } from "./motion.js";
import {
  afterMove,
  cardsFrom,
  isColumn,
  isFoundation,
  pileHolding,
  pilesOf,
  placeOf,
  topOf,
} from "./piles.js";
import { PointerInput } from "./pointer.js";
import { Scene } from "./scene.js";

const LONGEST_DEALT_COLUMN = 19;
const USUAL_SAVE_MS = 150;

/**
 * @typedef {object} TableOptions
 * @property {(move: Move) => unknown} [onMove] later input waits for the promise that it returns;
 *   without it the table is read-only
 * @property {(reason: string) => unknown} [onNoMove] a double tap found no place worth trying
 * @property {() => void} [onResize] the places have been fitted to a new size
 * @property {string} [label]
 * @property {number} [depth] the longest column to leave room for; fewer gives larger cards
 * @property {Queue} [queue] shared with the host, so that its commands and the taps keep order
 * @property {AbortSignal} [signal]
 */

export class Table {
  /** A card has been selected or lifted, or put back. @type {Emitter<string | null>} */
  chosen = new Emitter();
  /** @type {TableView | null} */
  #view = null;
  /** @type {Marks} */
  #marks = {};
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #dragged = null;
  /** @type {string | null} */
  #source = null;
  /** What may turn out to be the first half of a double tap. @type {Tap | null} */
  #lastTap = null;
  /** How many taps there have been since the position was shown. */
  #tapsHere = 0;
  /** The cards show a move that is not saved yet. */
  #isAhead = false;
  #slowSave = 0;
  /** @type {Spot} */
  #cursor = { pile: "1", card: null };
  #readOnly;
  #options;
  #queue;
  /** @type {Scene} */
  #scene;

  /** @param {TableOptions} [options] */
  constructor(options = {}) {
    this.#options = options;
    this.#queue = options.queue ?? new Queue();
    this.#readOnly = !options.onMove;
    this.element = h("div", {
      class: "table",
      "aria-label": options.label ?? tc("the card table", "Table"),
      onkeydown: (event) => this.#key(event),
      onfocusin: (event) => this.#moveCursor(this.#scene.spotOf(event.target)),
    });
    this.#scene = new Scene(this.element, options.depth ?? LONGEST_DEALT_COLUMN);
    new PointerInput(this.#scene, {
      canDrag: () => !this.#readOnly,
      tap: (spot, tap) => this.#queue.add(() => this.#tap(spot, tap)),
      lift: (card) => {
        this.#dragged = card;
        this.#decorate();
        this.chosen.emit(card);
      },
      drop: (card, piles) => this.#queue.add(() => this.#drop(card, piles)),
    });
    this.element.addEventListener("dblclick", () => this.#queue.add(() => this.#endDoubleTap()));
    const refit = () => {
      this.#scene.measure();
      this.#decorate();
      options.onResize?.();
    };
    const resizing = new ResizeObserver(refit);
    resizing.observe(this.element);
    options.signal?.addEventListener("abort", () => resizing.disconnect());
    if (options.signal) settingsChanged.listen(refit, options.signal);
  }

  get marks() {
    return this.#marks;
  }

  get selected() {
    return this.#selected;
  }

  get readOnly() {
    return this.#readOnly;
  }

  /** @param {boolean} readOnly */
  set readOnly(readOnly) {
    this.#readOnly = readOnly;
    this.#decorate();
  }

  /**
   * Show a position, which need not hold every card. Clears the selection and the marks.
   * @param {TableView} view
   * @param {{played?: PlayedMove[], animate?: boolean}} [options] `played` glides in its order
   */
  show(view, { played = [], animate = true } = {}) {
    this.#view = view;
    this.#selected = null;
    this.#tapsHere = 0;
    this.#marks = {};
    this.#draw(view, null, played, animate);
  }

  /**
   * Let a move's cards go while it is being saved, if it is among the legal ones.
   * @param {Move} move
   */
  setOff(move) {
    const view = this.#view;
    if (!view || !this.#legal(move.card).includes(move.to)) return;
    if (!this.#scene.launch(move)) return this.#draw(view, move, []);
    // Usually the save comes first, and the table is drawn only once.
    this.element.classList.add("saving");
    this.#slowSave = setTimeout(() => this.#draw(view, move, []), USUAL_SAVE_MS);
  }

  /** Bring back the cards of a move that was not saved. */
  takeBack() {
    if (this.#view && this.element.classList.contains("saving")) this.#draw(this.#view, null, []);
  }

  /**
   * @param {TableView} view
   * @param {Move | null} unsaved
   * @param {PlayedMove[]} played
   */
  #draw({ position }, unsaved, played, animate = true) {
    const hadFocus = this.element.contains(document.activeElement);
    const piles = unsaved ? afterMove(pilesOf(position), unsaved) : pilesOf(position);
    clearTimeout(this.#slowSave);
    this.#isAhead = Boolean(unsaved);
    this.element.classList.toggle("saving", this.#isAhead);
    this.#scene.draw(piles, variantNamed(position.variant).kings_only, played, animate);
    this.#cursor = topOf(piles, piles.has(this.#cursor.pile) ? this.#cursor.pile : "1");
    this.#decorate();
    if (hadFocus) this.focus();
  }

  /** Deal out the cards that are on show. */
  deal() {
    this.#scene.deal();
  }

  /** @param {Marks} [marks] in place of the earlier ones */
  mark(marks = {}) {
    this.#marks = marks;
    // A tap on the card that is pointed out must pick it up, not put another one down.
    const pointedOut = marks.move ? [marks.move.card] : marks.cards;
    if (this.#selected && pointedOut && !pointedOut.includes(this.#selected)) this.#select(null);
    this.#decorate();
  }

  /** How far down the window the foundations end, or null unless they lie beside the columns. */
  homeWingEnd() {
    const tray = this.#scene.layout.winged && this.element.querySelector(".home-tray");
    return tray ? tray.getBoundingClientRect().bottom : null;
  }

  /** @param {number} top where something begins that covers the table's foot, in the window */
  keepClearAbove(top) {
    this.#scene.keepClear(this.element.getBoundingClientRect().bottom - top);
    this.#decorate();
  }

  /**
   * Shake a card and those on it, to say no.
   * @param {string} card
   */
  refuse(card) {
    for (const moved of cardsFrom(this.#scene.piles, card)) {
      const element = this.#scene.cardElement(moved);
      // A dragged card says no by sliding back.
      if (!element.classList.contains("held")) shake(element, glideTime() * 1.3);
    }
  }

  /** @param {string | null} place the first half of a move that is being typed */
  showSource(place) {
    this.#source = place;
    this.#select(null);
  }

  /** Put the keyboard's cursor on the table. */
  focus() {
    this.#scene.elementAt(this.#cursor)?.focus({ preventScroll: true });
  }

  /** Resolves when every card has landed. */
  async settled() {
    const journeys = [...this.#scene.cards.values()].flatMap((card) => card.getAnimations());
    await Promise.allSettled(journeys.map((journey) => journey.finished));
  }

  /**
   * @param {Spot | null} spot
   * @param {Tap | null} tap null for a key, where pressing twice counts however slowly
   */
  #tap(spot, tap) {
    if (this.#readOnly) return;
    const doubled = tap !== null && this.#lastTap !== null && isDoubleTap(this.#lastTap, tap);
    this.#lastTap = tap;
    this.#tapsHere++;
    if (!spot) return this.#select(null);
    const { pile, card } = spot;
    const { piles } = this.#scene;
    const selected = this.#selected;
    if (selected && pile !== pileHolding(piles, selected))
      return this.#move(selected, placeOf(pile));
    if (!card || isFoundation(pileHolding(piles, card))) return this.#select(null);
    if (card === selected) {
      this.#select(null);
      return tap && !doubled ? undefined : this.#moveObviously(card);
    }
    // While moves are being judged, a tap asks about a card and must not play it.
    if (!settings.one_tap || !tap || "outcomes" in this.#marks) return this.#select(card);
    // A double tap out of habit must not also play the card that its first half left there.
    if (doubled) return void (this.#lastTap = null);
    // A card that can only be shuffled has no obvious place, and the player chooses one.
    const canChoose = !this.#view?.obvious?.[card] && this.#legal(card).length > 0;
    return canChoose ? this.#select(card) : this.#moveObviously(card);
  }

  /** A double tap whose first half only put back a selected card has left its own card selected. */
  #endDoubleTap() {
    if (this.#selected && this.#tapsHere > 1) return this.#moveObviously(this.#selected);
  }

  /**
   * A card that a rule holds back is tried all the same, so that the rule is named as for a drag.
   * @param {string} card
   */
  #moveObviously(card) {
    const to = this.#view?.obvious?.[card] ?? this.#view?.held_back?.[card];
    if (to) return this.#move(card, to);
    this.#select(null);
    this.refuse(card);
    return this.#options.onNoMove?.(this.#whyNoMove(card));
  }

  /** @param {string} card */
  #whyNoMove(card) {
    const name = cardLabel(card);
    const { piles } = this.#scene;
    if (this.#legal(card).length) return t("{card} has nowhere better to go.", { card: name });
    if (cardsFrom(piles, card).length > 1)
      return t("{card} has nowhere to go: it fits on no column, and a cell holds only one card.", {
        card: name,
      });
    return isColumn(pileHolding(piles, card))
      ? t("{card} has nowhere to go: it fits on no column, and no cell is free.", { card: name })
      : t("{card} has nowhere to go: it fits on no column.", { card: name });
  }

  /**
   * Of the piles under a dropped card, one that it fits comes before one that is more overlapped.
   * @param {string} card
   * @param {string[]} piles
   */
  #drop(card, piles) {
    const places = piles.map(placeOf);
    if (places[0] === placeOf(pileHolding(this.#scene.piles, card))) return;
    const wanted = [...this.#legal(card), this.#view?.held_back?.[card]];
    return this.#move(card, places.find((place) => wanted.includes(place)) ?? places[0]);
  }

  /**
   * @param {string} card
   * @param {string} to
   */
  #move(card, to) {
    this.#select(null);
    return this.#options.onMove?.({ card, to });
  }

  /** @param {string | null} card */
  #select(card) {
    this.#selected = card;
    this.#decorate();
    if (card) {
      const [name, places] = [cardLabel(card), commaList(this.#legal(card).map(placeName))];
      announce(
        places
          ? t("{card} selected. It can go to: {places}.", { card: name, places })
          : t("{card} selected. It has no move.", { card: name }),
      );
    }
    this.chosen.emit(card);
  }

  /** @param {string} card */
  #legal(card) {
    return this.#view?.legal?.[card] ?? [];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    if (this.#readOnly || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key.startsWith("Arrow")) {
      this.#queue.add(() => {
        const [{ piles }, climb] = [this.#scene, !this.#selected];
        this.#moveCursor(nextSpot(piles, this.#cursor, key, climb, settings.left_handed));
        this.focus();
      });
    } else if (key === "Enter" || key === " ") this.#queue.add(() => this.#tap(this.#cursor, null));
    else if (key === "Escape") this.#queue.add(() => this.#select(null));
    else return;
    event.preventDefault();
  }

  /** @param {Spot | null} spot */
  #moveCursor(spot) {
    this.#cursor = spot ?? this.#cursor;
    this.#decorate();
  }

  #decorate() {
    decorate(this.#scene, {
      view: this.#view,
      marks: this.#isAhead ? {} : this.#marks,
      selected: this.#selected,
      dragged: this.#dragged,
      source: this.#source,
      cursor: this.#cursor,
      live: !this.#readOnly,
    });
  }
}
