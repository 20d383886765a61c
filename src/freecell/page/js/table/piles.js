/**
 * A position as piles of cards, with no rules. A pile is named by its place, except that each
 * foundation has a name of its own: "hS", "hH", "hC", "hD".
 */

/** @import {PositionJson} from "#api" */
/** @import {Move} from "./types.js" */
import { RANKS, SUITS } from "../cards/names.js";

/** The eighth is k, because h is home. */
export const CELL_NAMES = [..."abcdefgk"];

/** @typedef {Map<string, string[]>} Piles */
/** @typedef {{pile: string, card: string | null}} Spot A card in a pile, or the pile itself. */

/**
 * Cells, foundations and columns, in reading order.
 * @param {PositionJson} position
 * @returns {Piles}
 */
export function pilesOf({ cells, foundations, columns }) {
  const piles = new Map();
  cells.forEach((card, index) => piles.set(CELL_NAMES[index], card ? [card] : []));
  for (const suit of SUITS) {
    piles.set(
      `h${suit}`,
      [...RANKS.slice(0, foundations[suit] ?? 0)].map((rank) => rank + suit),
    );
  }
  columns.forEach((cards, index) => piles.set(`${index + 1}`, cards));
  return piles;
}

/** @param {string} pile */
export const placeOf = (pile) => (isFoundation(pile) ? "h" : pile);
/** @param {string} pile */
export const isColumn = (pile) => /\d/.test(pile);
/** @param {string} pile */
export const isFoundation = (pile) => pile[0] === "h";
/** @param {string} pile */
export const isCell = (pile) => !isColumn(pile) && !isFoundation(pile);
/** @param {Move} move */
export const destinationOf = ({ card, to }) => (to === "h" ? `h${card[1]}` : to);

/**
 * @param {Piles} piles
 * @param {string} card
 */
export function pileHolding(piles, card) {
  return [...piles].find(([, cards]) => cards.includes(card))?.[0] ?? "";
}

/**
 * The card and those that lie on it.
 * @param {Piles} piles
 * @param {string} card
 */
export function cardsFrom(piles, card) {
  const cards = piles.get(pileHolding(piles, card)) ?? [];
  return cards.slice(cards.indexOf(card));
}

/**
 * A pile's exposed card, or the pile itself if it is empty.
 * @param {Piles} piles
 * @param {string} pile
 * @returns {Spot}
 */
export function topOf(piles, pile) {
  return { pile, card: piles.get(pile)?.at(-1) ?? null };
}

/**
 * The piles once a legal move has been carried out.
 * @param {Piles} piles
 * @param {Move} move
 * @returns {Piles}
 */
export function afterMove(piles, move) {
  const run = cardsFrom(piles, move.card);
  return new Map(
    [...piles].map(([pile, cards]) => {
      const left = cards.filter((card) => !run.includes(card));
      return [pile, pile === destinationOf(move) ? [...left, ...run] : left];
    }),
  );
}
