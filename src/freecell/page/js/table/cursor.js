/** Where the arrow keys lead. */

/** @import {Piles, Spot} from "./piles.js" */
import { isCell, isColumn, isFoundation, topOf } from "./piles.js";

/**
 * The spot next to this one. Left and right go round a row; up climbs a column, then leaves it.
 * @param {Piles} piles
 * @param {Spot} spot
 * @param {string} key "ArrowLeft" or one of its kind
 * @param {boolean} climb false while a destination is being chosen, when only piles matter
 * @param {boolean} [leftHanded] the foundations are on the left, and the cells on the right
 * @returns {Spot}
 */
export function nextSpot(piles, spot, key, climb, leftHanded = false) {
  const [cells, homes, columns] = [isCell, isFoundation, isColumn].map((isOfKind) =>
    [...piles.keys()].filter(isOfKind),
  );
  const [left, right] = leftHanded ? [homes, cells] : [cells, homes];
  const row = isColumn(spot.pile) ? columns : [...left, ...right];
  const index = row.indexOf(spot.pile);
  if (key === "ArrowLeft" || key === "ArrowRight") {
    return topOf(piles, row[(index + (key === "ArrowLeft" ? row.length - 1 : 1)) % row.length]);
  }
  // The upper row starts from both edges, so missing cells leave their gap in the middle.
  const above = [...left, ...Array(Math.max(0, columns.length - 4 - cells.length)), ...right];
  const scale = (above.length - 1) / (columns.length - 1);
  if (row !== columns) return topOf(piles, columns[Math.round(above.indexOf(spot.pile) / scale)]);
  const cards = piles.get(spot.pile) ?? [];
  const card = cards[cards.indexOf(spot.card ?? "") + (key === "ArrowUp" ? -1 : 1)];
  if (climb && card) return { pile: spot.pile, card };
  // Past either end of a column lies the upper row, which saves a climb on the way to a cell.
  return topOf(
    piles,
    above[Math.round(index * scale)] ?? cells.at(leftHanded ? 0 : -1) ?? homes[0],
  );
}
