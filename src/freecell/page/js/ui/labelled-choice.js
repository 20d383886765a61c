import { h } from "../base/dom.js";
import { segmented } from "./controls.js";

/**
 * A choice among a few, with its name on show beside it.
 * @param {string} label
 * @param {Record<string, string>} choices the words for each value
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function labelledChoice(label, choices, chosen, onChoose) {
  const name = h("span", { class: "soft", "aria-hidden": "true" }, label);
  return h("div", { class: "labelled-choice" }, name, segmented(label, choices, chosen, onChoose));
}
