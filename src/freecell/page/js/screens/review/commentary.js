/** What the review says about each move. A step is a number of moves played: 0 is the start. */

/** @import {AnalysedMove, ReviewView, ReviewedMove} from "#api" */
import { moveInWords } from "../../cards/names.js";
import { sentences, t, tn } from "../../language/messages.js";

/**
 * @param {ReviewView} review
 * @param {number} step
 */
export function pointAt({ start, moves }, step) {
  return moves[step - 1] ?? start;
}

/**
 * Whether the move lengthened the win by the player's own choice.
 * @param {ReviewedMove} move
 */
export function isCostly({ wasted, hinted }) {
  return Boolean(wasted) && !hinted;
}

/**
 * "4. 6♥ to cell d".
 * @param {number} number
 * @param {Pick<ReviewedMove, "card" | "to">} move
 */
export function numberedMove(number, move) {
  return t("{number}. {move}", { number, move: moveInWords(move) });
}

/**
 * @param {ReviewView} review
 * @param {number} step
 */
export function headline({ moves }, step) {
  return step ? numberedMove(step, moves[step - 1]) : t("The start");
}

/**
 * @param {ReviewView} review
 * @param {number} step
 */
export function comment(review, step) {
  const move = review.moves.at(step - 1);
  if (!step || !move) return outlook(review, step);
  if (move.mark === "losing") return t("This move lost the game.");
  const praise = sentences(
    step === review.best ? t("This was your best move.") : null,
    move.danger,
  );
  if (!move.wasted) return sentences(praise, move.danger ? null : outlook(review, step));
  const cost = move.exact
    ? tn(
        "The move added {count} move to the shortest win.",
        "The move added {count} moves to the shortest win.",
        move.wasted,
      )
    : tn(
        "The move added {count} move to the shortest win found.",
        "The move added {count} moves to the shortest win found.",
        move.wasted,
      );
  if (move.hinted)
    return sentences(t("This move was a hint, and hints are not always the shortest way."), cost);
  const slower = move.mark === "detour" ? t("This was a detour.") : t("There was a quicker way.");
  return sentences(praise, move.pattern?.message ?? slower, cost);
}

/** @param {AnalysedMove} move one from the list of other moves */
export function outcomeOf({ played, verdict }) {
  if (verdict === "winnable")
    return played ? t("The move played keeps the win.") : t("This move keeps the win.");
  if (verdict === "unwinnable") return played ? t("The move played loses.") : t("This move loses.");
  return played
    ? t("The move played is not known to win or lose.")
    : t("This move is not known to win or lose.");
}

/**
 * The step that a retry starts from: the last before a move that cost or lost. Null if none will do.
 * @param {ReviewView} review
 * @param {number} step
 */
export function retryStep(review, step) {
  if (isToBlame(review, step)) return step - 1;
  if (pointAt(review, step).moves_needed === 0) return null;
  let from = step;
  while (from >= 0 && pointAt(review, from).verdict === "unwinnable") from--;
  return from < 0 ? null : from;
}

/**
 * Whether the move that led to that step is one to try again.
 * @param {ReviewView} review
 * @param {number} step
 */
export function isToBlame({ moves }, step) {
  const move = moves[step - 1];
  return Boolean(move && (move.mark || isCostly(move)));
}

/**
 * @param {ReviewView} review
 * @param {number} step
 */
function outlook(review, step) {
  const { verdict, moves_needed: needed, shortest } = pointAt(review, step);
  if (verdict === "unknown") return t("The coach could not work out whether this can be won.");
  if (verdict === "unwinnable") return whyLost(review, step);
  if (needed === null) return t("The game can still be won.");
  if (needed === 0) return t("Every card is home.");
  return shortest
    ? tn(
        "The shortest win from here takes {count} move.",
        "The shortest win from here takes {count} moves.",
        needed,
      )
    : tn(
        "The shortest win found from here takes {count} move.",
        "The shortest win found from here takes {count} moves.",
        needed,
      );
}

/**
 * @param {ReviewView} review
 * @param {number} step
 */
function whyLost({ lost_at: lostAt }, step) {
  if (lostAt === 0) return t("This game could never be won, so no move is to blame.");
  if (lostAt !== null && step > lostAt)
    return t("The game was already lost, at move {number}.", { number: lostAt });
  return t("With this game’s autoplay setting, there is no win from here.");
}
