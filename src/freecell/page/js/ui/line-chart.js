/** A figure through time, as a line with a dot for each value. */

import { h, svg } from "../base/dom.js";

/** @typedef {{value: number, swatch: string, label: string}} Dot `swatch` is one of panels.css. */

/**
 * Screen readers get each dot's label, in a list.
 * @param {Dot[]} dots the oldest first
 * @param {{name: string, low: number, high: number, first: string, last: string}} axes
 */
export function lineChart(dots, { name, low, high, first, last }) {
  const places = dots.map(({ value }, index) => [
    dots.length > 1 ? (100 * index) / (dots.length - 1) : 50,
    (100 * (high - value)) / (high - low),
  ]);
  const items = dots.map(({ swatch, label }, index) => {
    const words = h("span", { class: "visually-hidden" }, label);
    const item = h("li", { class: `swatch ${swatch}`, title: label }, words);
    [item.style.left, item.style.top] = places[index].map((percent) => `${percent}%`);
    return item;
  });
  /** @type {(kind: string, marks: (string | number)[]) => HTMLElement} */
  const axis = (kind, marks) =>
    h(
      "div",
      { class: kind, "aria-hidden": "true" },
      marks.map((mark) => h("span", {}, mark)),
    );
  return h(
    "div",
    { class: "line-chart", "data-crowded": dots.length > 30 },
    axis("line-scale", [high, (high + low) / 2, low]),
    h(
      "div",
      { class: "line-plot" },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
        svg("path", { d: `M${places.join("L")}` }),
      ),
      h("ol", { "aria-label": name }, items),
    ),
    axis("line-dates", [...new Set([first, last])]),
  );
}
