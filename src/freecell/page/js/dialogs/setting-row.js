/** One setting: its words, and a switch or its choices. */

import { h } from "../base/dom.js";
import { segmented } from "../ui/controls.js";

/**
 * @param {{name: string, label: string, note?: string, choices?: Record<string, string>}} row
 * @param {(value: string | boolean) => unknown} onChange
 * @returns {HTMLElement}
 */
export function settingRow({ name, label, note, choices }, onChange) {
  const noteId = `about-${name}`;
  const words = h(
    "span",
    { class: "tile-text" },
    h("strong", {}, label),
    note && h("span", { class: "soft", id: noteId }, note),
  );
  if (choices) {
    const control = segmented(label, choices, "", onChange);
    for (const radio of name === "felt" ? control.querySelectorAll("input") : [])
      radio.after(h("span", { class: "felt-sample", "data-felt": radio.value }));
    return h("div", { class: "setting with-choices" }, words, control);
  }
  const toggle = h("input", {
    class: "switch",
    type: "checkbox",
    role: "switch",
    "aria-label": label,
    "aria-describedby": note && noteId,
    onchange: (event) => onChange(event.target.checked),
  });
  return h("label", { class: "setting" }, words, toggle);
}
