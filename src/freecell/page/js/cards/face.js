/** Draws a card. Its size is the CSS variable --card-width. */

import { h, svg } from "../base/dom.js";
import { court } from "./courts.js";
import { rankAsShown } from "./letters.js";
import { CARD_LABEL, cardOfLabel, rankOf, spokenCard } from "./names.js";
import { pip, rankPath, suitIcon } from "./shapes.js";

const PIPS_TOP = 50;
const PIPS_HEIGHT = 71;
const PIPS_MIDDLE = PIPS_TOP + PIPS_HEIGHT / 2;
const THIRDS = [0, 1 / 3, 2 / 3, 1];

/** @type {Record<number, [sides: number[], centre: number[]]>} How far down each row of pips is. */
const PIP_ROWS = {
  2: [[], [0.08, 0.92]],
  3: [[], [0, 0.5, 1]],
  4: [[0.06, 0.94], []],
  5: [[0.03, 0.97], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [THIRDS, [0.5]],
  10: [THIRDS, [1 / 6, 5 / 6]],
};

/**
 * A picture of a card, named for screen readers.
 * @param {string} card
 */
export function cardPicture(card) {
  const face = cardFace(card);
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", spokenCard(card));
  return face;
}

/**
 * A card's face with no name, to go inside a control that has one.
 * @param {string} card
 */
export function cardFace(card) {
  const [rank, suit] = card;
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    svg(
      "g",
      { class: "card-rank" },
      svg("path", { d: rankPath(rank), transform: "translate(9 6.5) scale(.88)" }),
    ),
    svg("g", { class: "card-suit" }, pip(suit, 82, 16.2, 24)),
    court(card) ?? [
      svg("g", { class: "card-pips" }, pips(card)),
      svg("g", { class: "card-emblem" }, pip(suit, 50, 94, 66)),
    ],
  );
  return h("span", { class: "card-face", "data-suit": suit }, drawing);
}

/**
 * A sentence in which each "7♥" is set as a small card.
 * @param {string} sentence
 */
export function withCards(sentence) {
  return sentence.split(CARD_LABEL).map((part, index) => {
    if (index % 2 === 0) return part;
    const card = cardOfLabel(part);
    return h(
      "span",
      { class: "card-name", "data-suit": card[1], role: "img", "aria-label": spokenCard(card) },
      rankAsShown(card[0]),
      // Keeps the symbol in text that is copied or searched.
      h("span", { class: "visually-hidden" }, part.slice(-1)),
      suitIcon(card[1]),
    );
  });
}

/** @param {string} card */
function pips(card) {
  const [rank, suit] = [rankOf(card), card[1]];
  if (rank === 1) return aceOrnament(suit);
  const [sides, centre] = PIP_ROWS[rank];
  const size = rank <= 5 ? 28 : rank <= 8 ? 22.5 : 19.5;
  /** @type {(x: number, row: number) => SVGElement} */
  const at = (x, row) => {
    const y = PIPS_TOP + row * PIPS_HEIGHT;
    const upsideDown = row > 0.5 && `rotate(180 ${x} ${y})`;
    return svg("g", { transform: upsideDown }, pip(suit, x, y, size));
  };
  return [
    ...sides.flatMap((row) => [at(25, row), at(75, row)]),
    ...centre.map((row) => at(50, row)),
  ];
}

/** @param {string} suit */
function aceOrnament(suit) {
  const ring = { class: "court-thread", cx: 50, cy: PIPS_MIDDLE };
  return [
    svg("circle", { ...ring, r: 35 }),
    svg("circle", { ...ring, r: 39, pathLength: 48, "stroke-dasharray": "0 1" }),
    pip(suit, 50, PIPS_MIDDLE + (suit === "H" ? 2 : suit === "D" ? 0 : -1.5), 45),
  ];
}
