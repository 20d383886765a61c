/** Which card a request would move, as far as the game's list of legal moves can tell. */

/** @import {GameView} from "#api" */
/** @import {Move} from "./types.js" */
import { CELL_NAMES } from "./piles.js";

/**
 * @param {GameView} game
 * @param {{card?: string | null, to?: string | null, notation?: string | null}} [request]
 * @returns {Move | null} null also where several cards could be meant
 */
export function moveIn({ position, legal }, { card, to, notation } = {}) {
  if (card && to) return { card, to };
  const [, from, place] = /^(10|\w)(10|\w)$/.exec(notation ?? "") ?? [];
  const cards = position.columns[Number(from) - 1] ?? [position.cells[CELL_NAMES.indexOf(from)]];
  const movers = cards.filter((each) => each && legal[each]?.includes(place));
  return movers.length === 1 && movers[0] ? { card: movers[0], to: place } : null;
}
