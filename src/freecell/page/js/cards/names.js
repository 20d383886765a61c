/** Cards, places and moves in words. */

/** @import {MoveView} from "#api" */
import { t, tc } from "../language/messages.js";

export const RANKS = "A23456789TJQK";
/** In the order of the foundations on the table. */
export const SUITS = ["S", "H", "C", "D"];
export const DECK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @type {Record<string, string>} */
export const SUIT_NAMES = {
  C: tc("suit", "clubs"),
  D: tc("suit", "diamonds"),
  H: tc("suit", "hearts"),
  S: tc("suit", "spades"),
};
/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: tc("rank", "ace"),
  T: "10",
  J: tc("rank", "jack"),
  Q: tc("rank", "queen"),
  K: tc("rank", "king"),
};

/** Finds "10♠" in a sentence; splitting by it puts the cards at the odd indices. */
export const CARD_LABEL = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

/**
 * 1 for an ace to 13 for a king.
 * @param {string} card
 */
export function rankOf(card) {
  return RANKS.indexOf(card[0]) + 1;
}

/**
 * "TS" as "10♠".
 * @param {string} card
 */
export function cardLabel(card) {
  return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]];
}

/**
 * "10♠" as "TS".
 * @param {string} label
 */
export function cardOfLabel(label) {
  const suit = SUITS.find((candidate) => label.endsWith(SUIT_SYMBOLS[candidate]));
  return label.slice(0, -1).replace("10", "T") + suit;
}

/**
 * "QS" as "queen of spades".
 * @param {string} card
 */
export function spokenCard(card) {
  const rank = RANK_NAMES[card[0]] ?? card[0];
  if (card[1] === "C") return t("{rank} of clubs", { rank });
  if (card[1] === "D") return t("{rank} of diamonds", { rank });
  if (card[1] === "H") return t("{rank} of hearts", { rank });
  return t("{rank} of spades", { rank });
}

/**
 * A sentence with its cards spelt out, since screen readers skip or garble suit symbols.
 * @param {string} sentence
 */
export function spokenSentence(sentence) {
  return sentence.replace(CARD_LABEL, (label) => spokenCard(cardOfLabel(label)));
}

/**
 * "column 3", "cell a" or "home".
 * @param {string} place
 */
export function placeName(place) {
  if (place === "h") return tc("the foundations", "home");
  return isColumn(place)
    ? t("column {column}", { column: place })
    : t("cell {cell}", { cell: place });
}

/**
 * "Column 3", "Cell a" or "Home", for a heading.
 * @param {string} place
 */
export function placeTitle(place) {
  if (place === "h") return tc("the foundations", "Home");
  return isColumn(place)
    ? t("Column {column}", { column: place })
    : t("Cell {cell}", { cell: place });
}

/**
 * "Clubs foundation".
 * @param {string} suit
 */
export function foundationName(suit) {
  if (suit === "C") return t("Clubs foundation");
  if (suit === "D") return t("Diamonds foundation");
  if (suit === "H") return t("Hearts foundation");
  return t("Spades foundation");
}

/**
 * "7♥ to column 3", "7♥ to cell a" or "A♠ home". No other code of the page words a move.
 * @param {Pick<MoveView, "card" | "to">} move
 */
export function moveInWords({ card: name, to }) {
  const card = cardLabel(name);
  if (to === "h") return tc("a move", "{card} home", { card });
  return isColumn(to)
    ? tc("a move", "{card} to column {column}", { card, column: to })
    : tc("a move", "{card} to cell {cell}", { card, cell: to });
}

/** @param {string} place */
function isColumn(place) {
  return /\d/.test(place);
}
