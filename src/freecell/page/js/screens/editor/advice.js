/** What the editor says of the place that is being filled. */

/** @import {Draft} from "./draft.js" */
import { cardLabel } from "../../cards/names.js";
import { t } from "../../language/messages.js";
import { cardAt, isDeal, offered, selected, unplaced } from "./draft.js";

const AT_THE_START = {
  columns: t("Tap each column’s cards from the top down."),
  rows: t("Tap each row’s cards from left to right."),
  free: t("Tap a place on the board, then its cards."),
};

/**
 * One line, on the narrowest phone.
 * @param {Draft} draft
 */
export function adviceOn(draft) {
  const { cursor, order, piles } = draft;
  const left = unplaced(draft);
  if (selected(draft))
    return left.length
      ? t("Pick its replacement, or tap a card to swap.")
      : t("Tap another card, and the two swap.");
  if (cursor.place === "h")
    return offered(draft).length
      ? t("Tap the top card of each foundation.")
      : t("None of the other cards can be home. Tap a column or a cell.");
  const covering = cardAt(draft, { ...cursor, index: cursor.index + 1 });
  if (covering) return t("The next card goes under {card}.", { card: cardLabel(covering) });
  if (left.length === 1 && isDeal(draft))
    return t("Skipped {card}? Tap its place, then Insert.", { card: cardLabel(left[0]) });
  return piles[cursor.place].length ? t("Wrong card? Tap it on the board.") : AT_THE_START[order];
}
