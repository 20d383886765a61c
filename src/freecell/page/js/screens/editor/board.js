/** The draft on the felt. Unlike a table, it draws gaps, and gives every card room for a finger. */

/** @import {Draft, Slot} from "./draft.js" */
import { fill, h } from "../../base/dom.js";
import { cardFace } from "../../cards/face.js";
import {
  DECK,
  RANKS,
  SUITS,
  foundationName,
  placeName,
  placeTitle,
  spokenCard,
} from "../../cards/names.js";
import { suitIcon } from "../../cards/shapes.js";
import { commaList, t, tc, tn } from "../../language/messages.js";
import { settings } from "../../state/settings.js";
import { nextSpot } from "../../table/cursor.js";
import { placeOf } from "../../table/piles.js";
import { icon } from "../../ui/icons.js";
import { cellsOf, columnsOf, dealtLength, unplaced } from "./draft.js";

/** @typedef {(slot: Slot, card: string | null) => void} OnTap */

const LEAST_ACROSS = 8;

export class Board {
  element = h("div", {
    class: "draft",
    role: "application",
    "aria-label": t("Board"),
    onkeydown: (event) => this.#key(event),
  });
  /** The buttons of each pile, named as a table names its piles. @type {Map<string, HTMLElement[]>} */
  #buttons = new Map();
  /** The one button that Tab stops at. */
  #stop = { pile: "1", index: 0 };
  #faces = new Map(DECK.map((card) => [card, cardFace(card)]));
  #onTap;

  /** @param {OnTap} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /** @param {Draft} draft */
  show(draft) {
    const hadFocus = this.element.contains(document.activeElement);
    const complete = !unplaced(draft).length;
    this.#buttons.clear();
    const cells = cellsOf(draft).map((place) => this.#cell(draft, place));
    const homes = SUITS.map((suit) => this.#foundation(draft, suit));
    const columns = columnsOf(draft).map((place) => this.#column(draft, place, complete));
    const [left, right] = settings.left_handed ? [homes, cells] : [cells, homes];
    const across = Math.max(LEAST_ACROSS, columns.length);
    right[0].style.gridColumnStart = `${across + 1 - right.length}`;
    columns[0].style.gridColumnStart = `${Math.floor((across - columns.length) / 2) + 1}`;
    fill(this.element, left, right, columns);
    const rows = columnsOf(draft).map((place) => this.#buttons.get(place)?.length ?? 0);
    const upperRows = Math.ceil((left.length + right.length) / across);
    const sizes = {
      across,
      "upper-rows": upperRows,
      rows: Math.max(dealtLength(draft, "1"), ...rows),
    };
    for (const [name, size] of Object.entries(sizes))
      this.element.style.setProperty(`--${name}`, `${size}`);
    this.#rest(this.#stop, hadFocus);
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Draft} draft
   * @param {string} place
   */
  #cell({ piles, cursor }, place) {
    const [card = null] = piles[place];
    const name = commaList(
      card ? [spokenCard(card), placeName(place)] : [placeTitle(place), tc("a cell", "free")],
    );
    const button = this.#button(
      place,
      0,
      card,
      name,
      cursor.place === place,
      tc("an empty cell", "FREE"),
    );
    return this.#pile(place, placeTitle(place), [button]);
  }

  /**
   * @param {Draft} draft
   * @param {string} suit
   */
  #foundation({ foundations, cursor }, suit) {
    const cards = [...RANKS.slice(0, foundations[suit])].map((rank) => rank + suit);
    const card = cards.pop() ?? null;
    const pile = foundationName(suit);
    const name = commaList(
      card ? [spokenCard(card), placeName("h")] : [pile, tc("a place", "empty")],
    );
    const button = this.#button(`h${suit}`, 0, card, name, cursor.place === "h", suitIcon(suit));
    const foundation = this.#pile(`h${suit}`, pile, [button]);
    foundation.prepend(...cards.map((buried) => h("span", { hidden: true, "data-card": buried })));
    return foundation;
  }

  /**
   * @param {Draft} draft
   * @param {string} place
   * @param {boolean} complete
   */
  #column(draft, place, complete) {
    const { piles, cursor, order } = draft;
    const cards = piles[place];
    const aimed = cursor.place === place;
    const full =
      complete || (order !== "free" && cards.length === dealtLength(draft, place) && !aimed);
    const slots = full && cards.length ? cards : [...cards, null];
    const buttons = slots.map((card, index) => {
      const above = cards.length - 1 - index;
      const isGap = !card && above > 0;
      const name = commaList(slotNames(place, index, card, above));
      const current = aimed && cursor.index === index && (!complete || card !== null);
      const button = this.#button(place, index, card, name, current, isGap ? "?" : icon("plus"));
      button.classList.toggle("gap", isGap);
      return button;
    });
    const column = this.#pile(place, placeTitle(place), buttons);
    column.classList.add("draft-column");
    column.addEventListener("click", ({ target }) => {
      if (target === column) this.#onTap({ place, index: cards.length }, null);
    });
    return column;
  }

  /**
   * @param {string} pile
   * @param {string} name
   * @param {HTMLElement[]} buttons
   */
  #pile(pile, name, buttons) {
    this.#buttons.set(pile, buttons);
    return h("div", { role: "group", "aria-label": name, "data-place": placeOf(pile) }, buttons);
  }

  /**
   * @param {string} pile
   * @param {number} index
   * @param {string | null} card
   * @param {string} name
   * @param {boolean} current
   * @param {Node | string} marking what shows while there is no card
   */
  #button(pile, index, card, name, current, marking) {
    const onclick = () => {
      this.#stop = { pile, index };
      this.#onTap({ place: placeOf(pile), index }, card);
    };
    const attributes = {
      type: "button",
      tabindex: -1,
      "data-card": card,
      "aria-label": name,
      "aria-current": current && "true",
      onclick,
    };
    return h("button", attributes, card ? this.#faces.get(card) : marking);
  }

  /**
   * @param {{pile: string, index: number}} stop
   * @param {boolean} focus
   */
  #rest({ pile, index }, focus) {
    const buttons = this.#buttons.get(pile) ?? [];
    this.#stop = { pile, index: Math.min(index, buttons.length - 1) };
    const button = buttons[this.#stop.index];
    for (const other of [...this.#buttons.values()].flat())
      other.tabIndex = other === button ? 0 : -1;
    if (focus) button.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    // The arrows go as they do at a table, with each button's index standing in for a card.
    const piles = new Map(
      [...this.#buttons].map(([pile, buttons]) => [pile, buttons.map((_, index) => `${index}`)]),
    );
    const from = { pile: this.#stop.pile, card: `${this.#stop.index}` };
    const { pile, card } = nextSpot(piles, from, event.key, true, settings.left_handed);
    this.#rest({ pile, index: Number(card) }, true);
  }
}

/**
 * What a screen reader says of a slot in a column.
 * @param {string} place
 * @param {number} index
 * @param {string | null} card
 * @param {number} above how many cards lie on it
 */
function slotNames(place, index, card, above) {
  if (above > 0) {
    const under = tn("under {count} card", "under {count} cards", above);
    return [card ? spokenCard(card) : t("Gap"), placeName(place), under];
  }
  if (card) return [spokenCard(card), placeName(place)];
  return [placeTitle(place), index ? t("next card") : tc("a place", "empty")];
}
