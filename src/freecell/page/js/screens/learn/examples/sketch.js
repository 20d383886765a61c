/** Small pictures made of the real cards. */

/** @import {Child} from "../../../base/dom.js" */
import { h } from "../../../base/dom.js";
import { cardPicture } from "../../../cards/face.js";
import { t, tc } from "../../../language/messages.js";
import { icon } from "../../../ui/icons.js";

/**
 * A patch of felt.
 * @param {(Child | Child[])[]} content
 */
export function sketch(...content) {
  return h("div", { class: "sketch" }, ...content);
}

/**
 * Cards lying as in a column.
 * @param {string} cards such as "8S 7H", the exposed one last
 */
export function pile(cards) {
  return h("span", { class: "sketch-pile" }, cards.split(" ").map(cardPicture));
}

/**
 * Cards spread from left to right.
 * @param {string} cards
 */
export function spread(cards) {
  return h("span", { class: "sketch-spread" }, cards.split(" ").map(cardPicture));
}

/** @param {"cell" | "column"} kind */
export function emptyPlace(kind) {
  const label = kind === "cell" ? t("Empty cell") : t("Empty column");
  const attributes = { class: "sketch-slot", role: "img", "aria-label": label };
  return h("span", attributes, kind === "cell" && tc("on an empty cell", "FREE"));
}

export function arrow() {
  const attributes = {
    class: "sketch-arrow",
    role: "img",
    "aria-label": tc("an arrow between two pictures", "then"),
  };
  return h("span", attributes, icon("forward"));
}

/**
 * A picture with a few words under it.
 * @param {Child | Child[]} picture
 * @param {string} words
 * @param {"yes" | "no"} [verdict]
 */
export function captioned(picture, words, verdict) {
  const sign = verdict && icon(verdict === "yes" ? "winnable" : "lost");
  return h(
    "figure",
    { class: "sketch-figure", "data-verdict": verdict },
    h("div", {}, picture),
    h("figcaption", {}, sign, words),
  );
}
