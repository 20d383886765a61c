/** What is announced when the game changes. The host words the moves, as it does for a terminal. */

/** @import {GameView, PositionJson} from "#api" */
/** @import {Change} from "../../../state/session.js" */
import { cardLabel } from "../../../cards/names.js";
import { andList } from "../../../language/intl.js";
import { sentences, t, tn } from "../../../language/messages.js";
import { isColumn, pilesOf } from "../../../table/piles.js";

/**
 * What has just happened, or "" if the table shows nothing new.
 * @param {GameView} game
 * @param {Change} change
 */
export function describeChange(game, { cause, before }) {
  if (cause === "undo")
    return sentences(t("Undone."), ...cardsBack(game.position, before.position));
  if (cause === "restart") return t("Back at the start of the deal.");
  if (cause === "rewind") return t("Back at move {number}.", { number: `${game.moves}` });
  if (cause === "finish") return t("Every card goes home.");
  return game.played.length ? sentences(cause === "redo" && t("Redone."), game.narration) : "";
}

/**
 * A sentence for each place that an undo has returned cards to.
 * @param {PositionJson} now
 * @param {PositionJson} before
 */
function cardsBack(now, before) {
  const pilesBefore = pilesOf(before);
  return [...pilesOf(now)].flatMap(([place, pile]) => {
    const back = pile.filter((card) => !pilesBefore.get(place)?.includes(card)).map(cardLabel);
    if (!back.length) return [];
    if (!isColumn(place))
      return t("{card} is back in cell {cell}.", { card: back[0], cell: place });
    return tn(
      "{cards} is back in column {column}.",
      "{cards} are back in column {column}.",
      back.length,
      { cards: andList(back), column: place },
    );
  });
}
