/** Where piles and cards lie in a box of a given size. Plain geometry, in pixels. */

/** @import {Arrangement} from "./arrangements.js" */
/** @import {Piles, Spot} from "./piles.js" */
import { aboveColumns, besideColumns } from "./arrangements.js";
import { isCell, isColumn, isFoundation } from "./piles.js";

/** Lengths in card widths. A card grows taller where the width alone keeps it small. */
const CARD_HEIGHT = 1.4;
const TALLEST_CARD = 1.62;
const SQUAT_CARD = 1.18;
const LEAST_STRIP = 0.172;
/** Below this many pixels a card has its larger rank anywhere; cards/face.css has the same figure. */
const SMALL_CARD = 67.5;
/** A table that is taller than this has room to spare, which goes to taller cards and larger ranks. */
const TALL_TABLE = 9;
/** In the deck with large indices, a rank grows by this much if its card shows enough. */
const TALLEST_RANK = 1.6;
const DECK_SIZE = 52;
const DEALT_IN_EIGHT = 7;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {height: number}} Box As wide as a card. */
/** @typedef {Box & {z: number, squeeze: number}} Seat The part of a card that shows. */
/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} largeRanks
 * @property {number} stretch how far a rank may grow beyond its height, where a strip has the room
 * @property {number} label the height of the line that names a place
 * @property {Map<string, Box>} boxes
 * @property {boolean} winged
 * @property {number} [hidden] how much of the columns' foot lies behind something
 */

/**
 * @param {{width: number, height: number}} size
 * @param {string[]} piles their names, in reading order
 * @param {{depth: number, winged?: boolean, leftHanded?: boolean, indices?: string}} options
 *   room is left for a column of `depth` cards, or more where a deal has fewer columns; `winged` puts cells and
 *   foundations beside the columns instead of above them, and `leftHanded` makes those two change
 *   sides; `indices` is the setting
 * @returns {Layout}
 */
export function layOut({ width, height }, piles, options) {
  const { depth, winged = false, leftHanded = false, indices = "normal" } = options;
  const [cells, homes, columns] = [isCell, isFoundation, isColumn].map((is) => piles.filter(is));
  const leastGap = width < 600 || winged ? 0.065 : height > width ? 0.1 : 0.14;
  const strips = depth - 1 + Math.ceil(DECK_SIZE / (columns.length || 8)) - DEALT_IN_EIGHT;
  /** @param {Arrangement} arrangement */
  const widthIn = ({ across, rows }) => {
    const above = [0.7, CARD_HEIGHT + 0.55, 2 * SQUAT_CARD + 0.8][rows];
    const down = above + CARD_HEIGHT + strips * LEAST_STRIP;
    return Math.floor(Math.min(width / (across + (across + 1) * leastGap), height / down));
  };
  const arrangement = winged
    ? besideColumns(cells.length, columns.length, leftHanded)
    : aboveColumns(cells.length, columns.length, widthIn);
  const { across, rows, cellsPerRow, homesPerRow, firstColumn, columnPitch } = arrangement;
  const cardWidth = widthIn(arrangement);
  const spare = Math.max(0, height / Math.max(1, cardWidth) - TALL_TABLE);
  const isLargeDeck = indices === "large" || (indices === "auto" && cardWidth < SMALL_CARD);
  const largeRanks = isLargeDeck || cardWidth < SMALL_CARD || spare > 0;
  const stretch = isLargeDeck ? TALLEST_RANK : 1;
  const cardHeight = cardWidth * Math.min(CARD_HEIGHT + spare * 0.055, TALLEST_CARD);
  const gap = Math.min((width - across * cardWidth) / (across + 1), cardWidth * 0.26);
  const pitch = cardWidth + gap;
  const left = (width - across * pitch + gap) / 2;
  const label = Math.max(14, cardWidth * 0.19);
  // The upper piles close ranks a little, which parts the cells from the foundations.
  const upperPitch = cardWidth + Math.min(gap, Math.max(2, gap * 0.55));
  const upperTop = label * (winged ? 1.1 : 1.2);
  const cellHeight = rows === 2 ? cardWidth * SQUAT_CARD : cardHeight;
  // In a wing, messages need the room under the foundations.
  const homeHeight = rows === 1 ? cardHeight : cardWidth * SQUAT_CARD;
  const columnsTop = upperTop + (rows && rows * (cellHeight + label) + label * 0.45);

  /** @type {Map<string, Box>} */
  const boxes = new Map();
  /** @type {(pile: string, x: number, y: number, tall: number) => void} */
  const put = (pile, x, y, tall) => {
    boxes.set(pile, { x: Math.round(x), y: Math.round(y), height: tall });
  };
  /** @type {(group: string[], perRow: number, onLeft: boolean, tall: number, rowGap: number) => void} */
  const putGroup = (group, perRow, onLeft, tall, rowGap) => {
    const span = cardWidth + (Math.min(perRow, group.length) - 1) * upperPitch;
    const start = onLeft ? left : width - left - span;
    group.forEach((pile, index) => {
      const y = upperTop + Math.floor(index / perRow) * (tall + rowGap);
      put(pile, start + (index % perRow) * upperPitch, y, tall);
    });
  };
  putGroup(cells, cellsPerRow, !leftHanded, cellHeight, label);
  putGroup(homes, homesPerRow, leftHanded, homeHeight, winged ? upperPitch - cardWidth : label);
  columns.forEach((pile, index) => {
    const x = left + (firstColumn + index * columnPitch) * pitch;
    put(pile, x, columnsTop, height - columnsTop - 4);
  });
  return { cardWidth, cardHeight, largeRanks, stretch, label, boxes, winged };
}

/**
 * The rectangle around some piles and the line above them that names them.
 * @param {Layout} layout
 * @param {string[]} piles at least one, all of one height
 */
export function areaOf({ cardWidth, label, boxes }, piles) {
  const corners = piles.map((pile) => /** @type {Box} */ (boxes.get(pile)));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys) - label];
  const [right, bottom] = [Math.max(...xs) + cardWidth, Math.max(...ys) + corners[0].height];
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * Where each card lies. A long column closes up, and its ranks shrink to the strip that is left.
 * @param {Layout} layout
 * @param {Piles} piles
 * @returns {Map<string, Seat>}
 */
export function seatCards(layout, piles) {
  const { cardWidth, cardHeight, largeRanks, stretch, boxes, hidden = 0 } = layout;
  const indexHeight = cardWidth * (largeRanks ? 0.46 : 0.305);
  // The room is shared among at least `fewest` strips, each at most `widest` card widths high.
  const [fewest, widest] = stretch > 1 ? [7, 1.15] : [9, 0.94];
  const seats = new Map();
  for (const [pile, cards] of piles) {
    const { x, y, height } = /** @type {Box} */ (boxes.get(pile));
    const room = height - cardHeight;
    // Cards spread out where the height allows, since a finger needs more than a rank does.
    const roomy = largeRanks
      ? Math.min(Math.max(room / fewest, cardWidth * 0.57), cardWidth * widest)
      : cardWidth * 0.33;
    const strips = Math.max(1, cards.length - 1);
    // The exposed card keeps in sight, unless that would make the ranks above it too small.
    const inSight = Math.max((room - hidden) / strips, indexHeight * 0.7);
    const strip = isColumn(pile) ? Math.min(roomy, room / strips, inSight) : 0;
    cards.forEach((card, index) => {
      const covered = strip > 0 && index < cards.length - 1;
      seats.set(card, {
        x,
        y: y + Math.round(index * strip),
        z: index + 1,
        height: covered ? Math.ceil(strip) : Math.min(cardHeight, height),
        squeeze: Math.min(stretch, (covered ? strip : Infinity) / indexHeight),
      });
    });
  }
  return seats;
}

/**
 * What lies at a point once every card has landed, so that a card in flight never takes a tap.
 * @param {Layout} layout
 * @param {Piles} piles
 * @param {Point} point
 * @returns {Spot | null}
 */
export function spotAt(layout, piles, { x, y }) {
  const { cardWidth, boxes } = layout;
  const slack = cardWidth * 0.12;
  /** @type {(box: Box) => number} */
  const offCentre = (box) => Math.abs(x - box.x - cardWidth / 2);
  const [found] = [...boxes]
    .filter(([, box]) => offCentre(box) <= cardWidth / 2 + slack)
    .filter(([, box]) => y >= box.y - slack && y <= box.y + box.height + slack)
    .sort(([, one], [, other]) => offCentre(one) - offCentre(other));
  if (!found) return null;
  const [pile, box] = found;
  const seats = seatCards(layout, piles);
  const card = piles.get(pile)?.findLast((candidate) => {
    const seat = /** @type {Seat} */ (seats.get(candidate));
    return Math.max(y, box.y) >= seat.y && y <= seat.y + layout.cardHeight + slack;
  });
  return { pile, card: card ?? null };
}

/**
 * The piles that a card held with its corner at this point overlaps, the most overlapped first.
 * @param {Layout} layout
 * @param {Point} corner
 */
export function pilesUnder({ cardWidth, cardHeight, boxes }, { x, y }) {
  return [...boxes]
    .map(([pile, box]) => {
      const across = cardWidth - Math.abs(x - box.x);
      const down = Math.min(y + cardHeight, box.y + box.height) - Math.max(y, box.y);
      return { pile, share: (Math.max(0, across) * Math.max(0, down)) / (cardWidth * cardHeight) };
    })
    .filter(({ share }) => share > 0.1)
    .sort((one, other) => other.share - one.share)
    .map(({ pile }) => pile);
}
