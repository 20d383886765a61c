/** The table's elements: places, with their cards inside them, kept where the layout says. */

/** @import {PlayedMove} from "#api" */
/** @import {Move} from "./types.js" */
/** @import {Box, Layout, Point, Seat} from "./geometry.js" */
/** @import {Piles, Spot} from "./piles.js" */
import { fill, h, setAttributes, svg } from "../base/dom.js";
import { cardFace } from "../cards/face.js";
import { placeName, spokenCard } from "../cards/names.js";
import { t, tc } from "../language/messages.js";
import { glideTime, settings } from "../state/settings.js";
import { arrowOutline } from "./arrow.js";
import { areaOf, layOut, seatCards } from "./geometry.js";
import { drift, glide, halt, isGliding, launch, planJourneys } from "./motion.js";
import { buildPlace } from "./pile-element.js";
import {
  afterMove,
  cardsFrom,
  destinationOf,
  isCell,
  isColumn,
  isFoundation,
  placeOf,
  topOf,
} from "./piles.js";

/** How far down a card the arrow meets it: below its rank, and below a court card's face. */
const ARROW_DEPTH = 0.8;
const SHORT_LANDSCAPE = matchMedia("(max-height: 500px) and (orientation: landscape)");

export class Scene {
  /** @type {Piles} */
  piles = new Map();
  /** @type {Layout} */
  layout = layOut({ width: 0, height: 0 }, [], { depth: 1 });
  /** @type {Map<string, Seat>} */
  seats = new Map();
  /** @type {Map<string, HTMLElement>} */
  cards = new Map();
  /** @type {Map<string, {place: HTMLElement, slot: HTMLElement}>} */
  places = new Map();
  #arrow = svg("svg", { class: "table-arrow", "aria-hidden": "true" });
  /** What sets the cells apart from the foundations when all of them hold cards. */
  #trays = {
    cells: h("div", { class: "tray", "aria-hidden": "true" }),
    homes: h(
      "div",
      { class: "tray home-tray", "aria-hidden": "true" },
      tc("over the foundations", "HOME"),
    ),
  };
  /** The most of the columns' foot that has been hidden in this position. */
  #hiddenHere = 0;
  #kingsOnly = false;
  /** @type {Map<string, Animation>} */
  #launched = new Map();
  /** What was last written to each card's element. @type {Map<string, string>} */
  #seated = new Map();
  #depth;

  /**
   * @param {HTMLElement} element
   * @param {number} depth the longest column to leave room for, if there are eight
   */
  constructor(element, depth) {
    this.element = element;
    this.#depth = depth;
  }

  /**
   * Lay out new piles. Cards glide there, those in `played` one after another.
   * @param {Piles} piles
   * @param {boolean} kingsOnly
   * @param {PlayedMove[]} played
   * @param {boolean} animate
   */
  draw(piles, kingsOnly, played, animate) {
    const before = { piles: this.piles, seats: this.seats };
    const samePlaces = [...piles.keys()].join() === [...before.piles.keys()].join();
    this.piles = piles;
    if (!samePlaces || kingsOnly !== this.#kingsOnly) return this.#buildPlaces(kingsOnly);
    // One move later than need be, so that columns do not open and close between two hints.
    this.layout.hidden = this.#hiddenHere;
    this.#hiddenHere = 0;
    const journeys = planJourneys(this.layout, before, piles, played, glideTime());
    const gliding = animate && glideTime() > 0 ? [...journeys.keys()] : [];
    const seen = new Map(
      gliding.map((card) => [card, before.seats.has(card) && this.seenAt(card)]),
    );
    const headStarts = new Map(
      [...this.#launched].map(([card, flight]) => [card, Number(flight.currentTime)]),
    );
    for (const card of this.#launched.keys()) halt(this.cardElement(card));
    this.#launched.clear();
    this.#seatCards();
    for (const [card, legs] of journeys) {
      const [element, from] = [this.cardElement(card), seen.get(card)];
      letGo(element);
      halt(element);
      const [start, elapsed] = [before.seats.get(card), headStarts.get(card)];
      if (from && start) glide(element, { ...(elapsed ? start : from), z: start.z }, legs, elapsed);
    }
  }

  /**
   * Start a move's cards on their way, and change nothing else. It costs a fraction of `draw`, which
   * carries the same glide on.
   * @param {Move} move
   * @returns {boolean} false if they do not glide, or do not start from their seats
   */
  launch(move) {
    const [run, duration] = [cardsFrom(this.piles, move.card), glideTime()];
    const faces = run.map((card) => this.cardElement(card));
    if (!duration || faces.some((face) => face.classList.contains("held") || isGliding(face)))
      return false;
    const seats = seatCards(this.layout, afterMove(this.piles, move));
    run.forEach((card, index) => {
      const [from, to] = /** @type {Seat[]} */ ([this.seats.get(card), seats.get(card)]);
      this.#launched.set(card, launch(faces[index], from, to, duration));
    });
    return true;
  }

  /** Fit the table to its box. */
  measure() {
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    const winged = SHORT_LANDSCAPE.matches && size.width > 1.5 * size.height;
    const names = [...this.piles.keys()];
    this.#hiddenHere = 0;
    const { left_handed: leftHanded, indices } = settings;
    this.layout = layOut(size, names, { depth: this.#depth, winged, leftHanded, indices });
    const { cardWidth, cardHeight, largeRanks, label } = this.layout;
    this.element.classList.toggle("large-ranks", largeRanks);
    this.element.style.setProperty("--card-width", `${cardWidth}px`);
    this.element.style.setProperty("--label", `${label}px`);
    this.#fitTray(this.#trays.cells, names.filter(isCell));
    this.#fitTray(this.#trays.homes, names.filter(isFoundation));
    for (const [pile, { place }] of this.places) {
      const { x, y, height } = this.#box(pile);
      Object.assign(place.style, { left: `${x}px`, top: `${y}px`, height: `${height}px` });
      place.style.setProperty("--card-ratio", `${Math.min(cardHeight, height) / cardWidth}`);
    }
    this.#seatCards();
  }

  /**
   * Close up the columns that reach behind something at the foot of the table.
   * @param {number} hidden its height
   */
  keepClear(hidden) {
    this.#hiddenHere = Math.max(this.#hiddenHere, hidden);
    if (hidden <= (this.layout.hidden ?? 0)) return;
    const [seatsBefore, duration] = [this.seats, glideTime()];
    this.layout.hidden = hidden;
    this.#seatCards();
    for (const [card, to] of this.seats) {
      const [element, from] = [this.cardElement(card), seatsBefore.get(card)];
      if (duration && from && from.y !== to.y && !element.getAnimations().length)
        glide(element, from, [{ to, start: 0, duration }]);
    }
  }

  /** Deal the cards out from the foot of the table, row by row. */
  deal() {
    const time = glideTime();
    if (!time) return;
    const { clientWidth, clientHeight } = this.element;
    const from = {
      x: (clientWidth - this.layout.cardWidth) / 2,
      y: clientHeight - this.layout.cardHeight,
    };
    [...this.seats]
      .sort(([, one], [, other]) => one.z - other.z || one.x - other.x)
      .forEach(([card, to], order) => {
        const leg = { to, start: (order * time) / 22, duration: time * 1.2 };
        const element = this.cardElement(card);
        glide(element, { ...from, z: 90 - order }, [leg]);
        // Nothing covers it until it has landed.
        element.animate({ "--picture": [1, 1] }, leg.start + leg.duration);
      });
  }

  /**
   * Hold cards under the pointer, `offset` away from their seats.
   * @param {string[]} cards
   * @param {Point} offset
   */
  hold(cards, offset) {
    for (const element of cards.map((card) => this.cardElement(card))) {
      halt(element);
      element.classList.add("held");
      element.style.transform = `translate(${offset.x}px, ${offset.y}px)`;
    }
  }

  /**
   * Let held cards glide to their seats, new or old.
   * @param {string[]} cards
   */
  release(cards) {
    for (const card of cards) {
      const [element, from, to] = [this.cardElement(card), this.seenAt(card), this.seats.get(card)];
      if (!letGo(element)) continue;
      const duration = glideTime() * 0.75;
      if (to && duration) glide(element, { ...from, z: 0 }, [{ to, start: 0, duration }]);
    }
  }

  /**
   * Where a card's corner appears to be just now, in flight or not.
   * @param {string} card
   * @returns {Point}
   */
  seenAt(card) {
    const element = this.cardElement(card);
    const [{ left, top }, { x, y }] = [element.getBoundingClientRect(), drift(element)];
    return this.pointOf({ clientX: left + x, clientY: top + y });
  }

  /**
   * A point of the window as a point of the table.
   * @param {{clientX: number, clientY: number}} point
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {string} card */
  cardElement(card) {
    const element =
      this.cards.get(card) ?? h("div", { class: "card", "data-card": card }, cardFace(card));
    this.cards.set(card, element);
    return element;
  }

  /** @param {Spot} spot */
  elementAt({ pile, card }) {
    return card ? this.cards.get(card) : this.places.get(pile)?.slot;
  }

  /**
   * The card or empty place that an element belongs to.
   * @param {EventTarget | null} target
   * @returns {Spot | null}
   */
  spotOf(target) {
    if (!(target instanceof HTMLElement)) return null;
    const found = [...this.places].find(([, { place }]) => place.contains(target));
    return found ? { pile: found[0], card: target.dataset.card ?? null } : null;
  }

  /** @param {Move | undefined} move */
  pointArrow(move) {
    const from = move && this.seats.get(move.card);
    if (!from || !this.places.has(destinationOf(move))) return fill(this.#arrow);
    const { pile, card } = topOf(this.piles, destinationOf(move));
    const to = this.seats.get(card ?? "") ?? this.#box(pile);
    const { cardWidth, cardHeight } = this.layout;
    const d = arrowOutline(
      { x: from.x + cardWidth / 2, y: from.y + from.height * ARROW_DEPTH },
      { x: to.x + cardWidth / 2, y: to.y + cardHeight * ARROW_DEPTH },
      Math.max(15, cardWidth * 0.26),
    );
    if (this.#arrow.firstElementChild?.getAttribute("d") !== d)
      fill(this.#arrow, svg("path", { d }));
  }

  /** @param {string} pile */
  #box(pile) {
    return /** @type {Box} */ (this.layout.boxes.get(pile));
  }

  /**
   * @param {HTMLElement} tray
   * @param {string[]} piles
   */
  #fitTray(tray, piles) {
    tray.hidden = piles.length === 0;
    if (tray.hidden) return;
    for (const [name, pixels] of Object.entries(areaOf(this.layout, piles)))
      tray.style.setProperty(name, `${pixels}px`);
  }

  /** @param {boolean} kingsOnly */
  #buildPlaces(kingsOnly) {
    this.#kingsOnly = kingsOnly;
    this.places = new Map(
      [...this.piles.keys()].map((pile) => [pile, buildPlace(pile, kingsOnly)]),
    );
    fill(
      this.element,
      Object.values(this.#trays),
      [...this.places.values()].map(({ place }) => place),
      this.#arrow,
    );
    this.measure();
  }

  #seatCards() {
    this.seats = seatCards(this.layout, this.piles);
    for (const [card, element] of this.cards) if (!this.seats.has(card)) element.remove();
    for (const [pile, { place, slot }] of this.places) {
      const cards = this.piles.get(pile) ?? [];
      setAttributes(slot, { "aria-hidden": cards.length > 0 && "true" });
      let previous = slot;
      cards.forEach((card, index) => {
        const element = this.cardElement(card);
        if (
          element.parentElement !== place ||
          previous.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
        )
          previous.after(element);
        previous = element;
        this.#seatCard(card, pile, cards.length - 1 - index);
      });
    }
  }

  /**
   * @param {string} card
   * @param {string} pile
   * @param {number} above how many cards lie on it
   */
  #seatCard(card, pile, above) {
    const element = this.cardElement(card);
    const { y, z, height, squeeze } = /** @type {Seat} */ (this.seats.get(card));
    const seating = [pile, above, y - this.#box(pile).y, z, height, squeeze].join();
    if (this.#seated.get(card) === seating) return;
    this.#seated.set(card, seating);
    Object.assign(element.style, {
      top: `${y - this.#box(pile).y}px`,
      height: `${height}px`,
      zIndex: z,
    });
    element.style.setProperty("--squeeze", squeeze.toFixed(3));
    element.classList.toggle("buried", isFoundation(pile) && above > 1);
    const covered = isColumn(pile) && above > 0;
    const [name, place] = [spokenCard(card), placeName(placeOf(pile))];
    element.classList.toggle("covered", covered);
    setAttributes(element, {
      "aria-label": covered
        ? t("{card}, {place}, under {cards}", { card: name, place, cards: above })
        : t("{card}, {place}", { card: name, place }),
      "aria-hidden": isFoundation(pile) && above > 0 && "true",
    });
  }
}

/**
 * @param {HTMLElement} card
 * @returns {boolean} whether it was being held
 */
function letGo(card) {
  const held = card.classList.contains("held");
  card.classList.remove("held");
  card.style.transform = "";
  return held;
}
