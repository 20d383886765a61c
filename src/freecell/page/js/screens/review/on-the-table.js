/** What the review's table shows of a move. */

/** @import {PlayedMove, ReviewView, ReviewedMove} from "#api" */
/** @import {Marks} from "../../table/highlights.js" */

/**
 * The card just moved; from the losing move on, also the cards that can never go home.
 * @param {ReviewView} review
 * @param {number} step
 * @returns {Marks}
 */
export function marksAt({ moves, cause, lost_at: lostAt }, step) {
  const move = moves[step - 1];
  if (!move) return {};
  const trapped = lostAt && step >= lostAt ? cause?.trapped : null;
  if (move.mark !== "losing") return { cards: [move.card], trapped };
  return { cards: [move.card, ...(cause?.cards ?? [])], trapped, tone: "bad" };
}

/**
 * @param {ReviewedMove} move
 * @returns {PlayedMove[]}
 */
export function playedIn({ card, from, to, automatic }) {
  const home = automatic.map((sent) => ({ card: sent, from: "", to: "h", automatic: true }));
  return [{ card, from, to, automatic: false }, ...home];
}
