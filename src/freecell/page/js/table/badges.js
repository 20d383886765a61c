/** The small signs that the coach pins on cards. Each has a shape of its own, as well as a colour. */

import { svg } from "../base/dom.js";

const DISC = "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21Z";
const SQUARE =
  "M5 2.5h14A2.5 2.5 0 0 1 21.5 5v14a2.5 2.5 0 0 1-2.5 2.5H5A2.5 2.5 0 0 1 2.5 19V5A2.5 2.5 0 0 1 5 2.5Z";

const DRAWINGS = {
  winnable: [DISC, "M7 12.5l3.4 3.4L17 8.7"],
  unwinnable: [SQUARE, "M8 8l8 8M16 8l-8 8"],
  unknown: [
    "M12 0l12 12-12 12L0 12Z",
    "M9.5 9.6a2.5 2.5 0 1 1 3.8 2.2c-.9.5-1.3 1-1.3 1.6M12 16.8v.1",
  ],
  trapped: [SQUARE, "M7.5 11.5h9V17h-9ZM9.3 11.5V9.2a2.7 2.7 0 0 1 5.4 0v2.3"],
  aimed: [DISC, "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11ZM12 11.9v.2"],
};

/** @typedef {keyof typeof DRAWINGS} Badge */

/**
 * @param {Badge} kind
 */
export function badge(kind) {
  const [ground, sign] = DRAWINGS[kind];
  return svg(
    "svg",
    { class: "mark-badge", "data-badge": kind, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ground }),
    svg("path", { d: sign }),
  );
}

/**
 * Give a card or an empty place that badge, in place of any other.
 * @param {HTMLElement} element
 * @param {Badge | undefined} kind
 */
export function pin(element, kind) {
  const pinned = element.querySelector(":scope > .mark-badge");
  if (pinned?.getAttribute("data-badge") === kind) return;
  pinned?.remove();
  if (kind) element.append(badge(kind));
}
