/** Ready-made panels and what goes in them. */

/** @import {Child} from "../base/dom.js" */
import { h } from "../base/dom.js";
import { cardFace } from "../cards/face.js";

/**
 * A panel under its heading.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function section(title, ...content) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...content);
}

/**
 * What stands where there is nothing to show yet.
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export function emptyState(title, text, ...actions) {
  return h(
    "div",
    { class: "empty-state" },
    h("div", { class: "empty-cards" }, ["AC", "AD", "AS"].map(cardFace)),
    h("h2", {}, title),
    h("p", { class: "soft" }, text),
    actions.length > 0 && h("div", { class: "row" }, actions),
  );
}

/**
 * Large numbers, each with its name.
 * @param {Record<string, Child | Child[]>} values
 */
export function figures(values) {
  const items = Object.entries(values).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", { class: "figures" }, items);
}

/**
 * The key to a chart's colours.
 * @param {Record<string, string>} meanings the words for each of the swatches in panels.css
 */
export function legend(meanings) {
  const items = Object.entries(meanings).map(([swatch, words]) =>
    h("li", {}, h("span", { class: `swatch ${swatch}` }), words),
  );
  return h("ul", { class: "legend" }, items);
}
