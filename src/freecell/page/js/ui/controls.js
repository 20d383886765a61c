/** The small controls that every screen shares. */

/** @import {Attributes, Child} from "../base/dom.js" */
/** @import {IconName} from "./icons.js" */
import { h } from "../base/dom.js";
import { icon } from "./icons.js";
import { oneAtATime } from "./presses.js";

let groupCount = 0;

/**
 * A button, or with `href` a link that looks like one. Other options become attributes.
 * @param {string} label
 * @param {Attributes & {icon?: IconName, kind?: string}} [options] `kind` is any of primary,
 *   quiet, danger and icon-only. With `repeats`, as for Undo, every press counts: also a held key,
 *   and one made while the promise of the last is pending
 */
export function button(label, { icon: name, kind = "", ...attributes } = {}) {
  const iconOnly = kind.includes("icon-only");
  return pressable(
    { class: `button ${kind}`, title: iconOnly && label, ...attributes },
    name && icon(name),
    h("span", { class: iconOnly ? "visually-hidden" : "button-label" }, label),
  );
}

/**
 * A large button or link with a line of explanation.
 * @param {string} label
 * @param {Child} detail
 * @param {Attributes & {icon?: IconName}} [options]
 */
export function tile(label, detail, { icon: name, ...attributes } = {}) {
  const note = detail && h("span", { class: "soft" }, detail);
  const text = h("span", { class: "tile-text" }, h("strong", {}, label), " ", note);
  return pressable({ class: "tile", ...attributes }, name && icon(name), text);
}

/**
 * One choice among a few, side by side.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices the words for each value
 * @param {NoInfer<Value>} chosen
 * @param {(value: Value) => unknown} onChoose
 */
export function segmented(label, choices, chosen, onChoose) {
  const name = `choice-${++groupCount}`;
  const options = /** @type {Value[]} */ (Object.keys(choices)).map((value) => {
    const onchange = () => onChoose(value);
    const radio = h("input", { type: "radio", name, value, checked: value === chosen, onchange });
    return h("label", {}, radio, choices[value]);
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": label }, options);
}

/**
 * A bar that is part full. It is decoration: say the number in words beside it.
 * @param {number} fraction
 */
export function meter(fraction) {
  const bar = h("span");
  bar.style.width = `${fraction * 100}%`;
  return h("span", { class: "meter" }, bar);
}

export function spinner() {
  return h("span", { class: "spinner" });
}

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
function pressable({ repeats, onclick, ...others }, ...children) {
  const guarded = typeof onclick === "function" && !repeats ? oneAtATime(onclick) : onclick;
  /** @type {Attributes} */
  const attributes = { ...others, onclick: guarded, "data-repeats": repeats };
  if (attributes.href) return h("a", attributes, children);
  return h("button", { type: "button", ...attributes }, children);
}
