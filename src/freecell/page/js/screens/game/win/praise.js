/** What there is to say about a win. */

/** @import {GameView, Par, WinView} from "#api" */
/** @import {IconName} from "../../../ui/icons.js" */
import { sentences, t, tn } from "../../../language/messages.js";

/**
 * What made it special, apart from par.
 * @param {WinView} win
 * @returns {[IconName, string][]}
 */
export function honours({ no_undo, best_time, streak, daily_streak: days, achievements }) {
  /** @type {[earned: boolean, IconName, string][]} */
  const all = [
    [best_time, "clock", t("Best time")],
    [no_undo, "check", t("No undo")],
    [streak > 1, "flame", tn("{count} win in a row", "{count} wins in a row", streak)],
    [(days ?? 0) > 1, "calendar", tn("{count} day in a row", "{count} days in a row", days ?? 0)],
  ];
  for (const { title } of achievements) all.push([true, "trophy", title]);
  return all.filter(([earned]) => earned).map(([, sign, words]) => [sign, words]);
}

/**
 * @param {GameView} game
 * @param {Par} par
 */
export function isPerfect({ moves, helped }, { par, shortest, comparable }) {
  return !helped && shortest && comparable && moves === par;
}

/**
 * Each answer says what par is, since a player meets the word here first.
 * @param {GameView} game
 * @param {Par} answer
 */
export function againstPar(game, answer) {
  const { par, shortest, comparable } = answer;
  const meaning = shortest
    ? t("Par is the fewest moves that can win this game.")
    : t("Par is the fewest moves in which the coach could win this game.");
  if (par === null)
    return t("The coach found no win of its own, so there is no par to measure yours against.");
  if (!comparable)
    return sentences(
      meaning,
      t("Autoplay was changed on the way, so this game is not set against par."),
    );
  if (isPerfect(game, answer)) return sentences(t("A perfect game!"), meaning);
  if (game.moves === par) return sentences(t("You are on par."), meaning);
  const over = tn("{count} move over par.", "{count} moves over par.", game.moves - par);
  return sentences(over, meaning);
}

/**
 * Why a win is left out of the statistics, or "" if it counts.
 * @param {GameView} game
 */
export function whyUncounted({ counts, from_before, kind }) {
  if (counts) return "";
  if (from_before)
    return t("It does not count in your statistics: it was begun before you reset them.");
  return kind === "retry"
    ? t("It does not count in your statistics: it is a retry.")
    : t("It does not count in your statistics: it came with moves already made.");
}
