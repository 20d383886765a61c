/** A column, cell or foundation, and the slot that shows while it is empty. */

import { h, svg } from "../base/dom.js";
import { foundationName, placeTitle } from "../cards/names.js";
import { rankPath, suitIcon } from "../cards/shapes.js";
import { t, tc } from "../language/messages.js";
import { isCell, isColumn, isFoundation, placeOf } from "./piles.js";

/**
 * @param {string} pile
 * @param {boolean} kingsOnly whether an empty column takes nothing else
 */
export function buildPlace(pile, kingsOnly) {
  const home = isFoundation(pile);
  const name = home ? foundationName(pile[1]) : placeTitle(pile);
  const marking = home ? suitIcon(pile[1]) : isCell(pile) && tc("on an empty cell", "FREE");
  const wantsKing = kingsOnly && isColumn(pile);
  const state = isCell(pile)
    ? t("{place}, free", { place: name })
    : wantsKing
      ? t("{place}, empty, takes only a king", { place: name })
      : t("{place}, empty", { place: name });
  const slot = h("div", { class: "slot", "aria-label": state }, wantsKing ? kingSign() : marking);
  const attributes = {
    class: isColumn(pile) ? "place column" : "place",
    role: "group",
    "aria-label": name,
    "data-place": placeOf(pile),
    "data-key": !home && pile,
  };
  return { place: h("div", attributes, slot), slot };
}

function kingSign() {
  const attributes = { class: "king-sign", viewBox: "-4 -4 26 32", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: rankPath("K") }));
}
