/** A column, cell or foundation, and the slot that shows while it is empty. */

import { h } from "../base/dom.js";
import { foundationName, placeTitle } from "../cards/names.js";
import { suitIcon } from "../cards/shapes.js";
import { t, tc } from "../language/messages.js";
import { isCell, isColumn, isFoundation, placeOf } from "./piles.js";

/** @param {string} pile */
export function buildPlace(pile) {
  const home = isFoundation(pile);
  const name = home ? foundationName(pile[1]) : placeTitle(pile);
  const marking = home ? suitIcon(pile[1]) : isCell(pile) && tc("on an empty cell", "FREE");
  const state = isCell(pile)
    ? t("{place}, free", { place: name })
    : t("{place}, empty", { place: name });
  const slot = h("div", { class: "slot", "aria-label": state }, marking);
  const attributes = {
    class: isColumn(pile) ? "place column" : "place",
    role: "group",
    "aria-label": name,
    "data-place": placeOf(pile),
    "data-key": !home && pile,
  };
  return { place: h("div", attributes, slot), slot };
}
