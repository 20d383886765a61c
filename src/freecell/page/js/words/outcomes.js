/** How moves turn out, in words. */

/** @import {AnalysedMove} from "#api" */
import { sentences, t, tn } from "../language/messages.js";

/**
 * "3 of 11 moves keep the win."
 * @param {Pick<AnalysedMove, "verdict">[]} moves
 */
export function tallyOf(moves) {
  /** @type {(wanted: AnalysedMove["verdict"]) => number} */
  const count = (wanted) => moves.filter(({ verdict }) => verdict === wanted).length;
  const [keeping, unknown] = [count("winnable"), count("unknown")];
  if (!moves.length) return t("There is no move.");
  if (keeping === moves.length) return t("Every move keeps the win.");
  if (!keeping)
    return unknown ? t("No move is known to keep the win.") : t("No move keeps the win.");
  return sentences(
    tn("{count} of {all} moves keeps the win.", "{count} of {all} moves keep the win.", keeping, {
      all: moves.length,
    }),
    unknown &&
      tn(
        "{count} move is not known to win or lose.",
        "{count} moves are not known to win or lose.",
        unknown,
      ),
  );
}
