/** The practice questions. Every answer, right or wrong, has its reason. */

import { t } from "../../../language/messages.js";

/**
 * @typedef {object} Answer
 * @property {string} [cards] drawn as a column
 * @property {number} [count] of cards
 * @property {boolean} [right]
 * @property {string} why
 */

/**
 * @typedef {object} Question
 * @property {string} ask
 * @property {string} [card] the card to be moved
 * @property {string} [home] the top card of a foundation
 * @property {"cell" | "column"} [into] an empty place to be filled
 * @property {{cells: number, columns: number, intoColumn?: boolean}} [space] what is empty
 * @property {Answer[]} answers
 */

/** @type {Question[]} */
export const QUESTIONS = [
  {
    ask: t("Which card can 6♥ go on?"),
    card: "6H",
    answers: [
      { cards: "7D", why: t("7♦ is one rank higher, but it is the same colour.") },
      { cards: "7C", right: true, why: t("7♣ is one rank higher and of the other colour.") },
      { cards: "8S", why: t("8♠ is the other colour, but that skips a rank.") },
    ],
  },
  {
    ask: t("Which card can J♠ go on?"),
    card: "JS",
    answers: [
      { cards: "TH", why: t("10♥ is lower than a jack, and columns build down.") },
      { cards: "QS", why: t("Q♠ is black too. Suits match at home, not in the columns.") },
      { cards: "QD", right: true, why: t("Q♦ is red, and a queen is one above a jack.") },
    ],
  },
  {
    ask: t("Clubs are home up to 4♣. Which card goes on next?"),
    home: "4C",
    answers: [
      { cards: "5C", right: true, why: t("5♣ is the next card of the same suit.") },
      { cards: "5S", why: t("5♠ is black, but a foundation takes only its own suit.") },
      { cards: "6C", why: t("6♣ must wait until 5♣ is home.") },
    ],
  },
  {
    ask: t("Which of these is a run?"),
    answers: [
      { cards: "9H 8H 7H", why: t("The ranks go down, but the colours do not alternate.") },
      { cards: "9S 8D 6C", why: t("The colours alternate, but the seven is missing.") },
      {
        cards: "9D 8C 7H",
        right: true,
        why: t("Each card is one lower, and the colours alternate."),
      },
    ],
  },
  {
    ask: t("Which of these can go in one free cell?"),
    into: "cell",
    answers: [
      { cards: "KD", right: true, why: t("A cell takes any single card, even a king.") },
      { cards: "5S 4H", why: t("This is a run of two, and a cell holds one card.") },
      { cards: "2D AC", why: t("Low cards take as much room as any: one card to a cell.") },
    ],
  },
  {
    ask: t("With plenty of space, which of these can move as one to an empty column?"),
    into: "column",
    answers: [
      { cards: "KH QD", why: t("Both are red, so they are not a run. They move one at a time.") },
      {
        cards: "5C 4D",
        right: true,
        why: t("Any run can start an empty column. No king is needed."),
      },
      { cards: "9S TH", why: t("These go up, so they are not a run. Only 10♥ can move.") },
    ],
  },
  {
    ask: t("Two cells are empty, but no column is. How many cards can move at once?"),
    space: { cells: 2, columns: 0 },
    answers: [
      { count: 2, why: t("Two can wait in the cells, but one more moves straight across.") },
      { count: 3, right: true, why: t("Two wait in the cells while the third moves: 2 + 1.") },
      { count: 4, why: t("Four would need a third empty cell, or an empty column.") },
    ],
  },
  {
    ask: t("Two cells and one column are empty. How many cards can move onto another card?"),
    space: { cells: 2, columns: 1 },
    answers: [
      { count: 3, why: t("The cells alone give three. The empty column helps too.") },
      { count: 4, why: t("An empty column is more than a cell: it can hold a whole run.") },
      {
        count: 6,
        right: true,
        why: t("The cells give three, and the column doubles it: (2 + 1) × 2."),
      },
    ],
  },
  {
    ask: t(
      "One cell and two columns are empty. How many cards can move into one of those columns?",
    ),
    space: { cells: 1, columns: 2, intoColumn: true },
    answers: [
      { count: 2, why: t("The cell alone gives two. The other empty column helps too.") },
      {
        count: 4,
        right: true,
        why: t("Only the other column can be used on the way: (1 + 1) × 2."),
      },
      { count: 8, why: t("Eight could move onto a card, but the destination does not count.") },
    ],
  },
];
