/** The outlines of suits and ranks. They are drawn, not typeset, so they look alike everywhere. */

import { svg } from "../base/dom.js";
import { rankAsShown } from "./letters.js";

/**
 * An ellipse as path data, wound clockwise.
 * @param {number} x
 * @param {number} y
 * @param {number} rx
 * @param {number} [ry]
 */
export function oval(x, y, rx, ry = rx) {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`;
}

/** @type {Record<string, string>} Filled shapes on a 24-unit square. */
const SUIT_PATHS = {
  C: `${oval(12, 5.9, 5.3)}${oval(5.9, 14.1, 5.3)}${oval(18.1, 14.1, 5.3)}M9.5 10h5l-1.6 4.5c0 4 1 7 3.1 9H8c2.1-2 3.1-5 3.1-9Z`,
  D: "M12 .2Q16.3 6.8 21.7 12 16.3 17.2 12 23.8 7.7 17.2 2.3 12 7.7 6.8 12 .2Z",
  H: "M12 23C9.5 19 .8 14 .8 7.4.8 3.7 3.4 1.4 6.4 1.4c2.6 0 4.7 1.6 5.6 4.2.9-2.6 3-4.2 5.6-4.2 3 0 5.6 2.3 5.6 6C23.2 14 14.5 19 12 23Z",
  S: "M12 .3c2.5 4.2 10.5 8.7 10.5 14.1 0 3-2.2 4.9-4.8 4.9-2 0-3.7-1-4.7-2.7.2 3 1.2 5.2 3 6.9H8c1.8-1.7 2.8-3.9 3-6.9-1 1.7-2.7 2.7-4.7 2.7-2.6 0-4.8-1.9-4.8-4.9C1.5 9 9.5 4.5 12 .3Z",
};

const B = "M1.5 10.4H9c3 0 5-2 5-5.2S12 0 8.6 0H1.5v22h7.8c3.7 0 6-2.3 6-5.8S13 10.4 9 10.4";
const K = "M1.5 0v22M15 0 1.5 13.5M6.8 8.8 16 22";

/** @type {Record<string, string>} Centre lines, 22 units high, to be stroked. */
const RANK_PATHS = {
  A: "M0 22 8.5 0 17 22M3 15.5h11",
  2: "M1 5.2C1.6 2 4.3 0 7.8 0c4 0 6.7 2.5 6.7 6 0 3-1.9 5-4.5 7.4L1 22h14",
  3: "M1.2 3.8C2.4 1.3 4.8 0 7.6 0 11.4 0 14 2.1 14 5.3s-2.8 5.2-7.2 5.2c5 0 8 2.1 8 5.7S11.7 22 7.6 22C4.4 22 1.8 20.6.6 17.8",
  4: "M12 22V0L0 16h16.5",
  5: "M13.5 0H3L1.8 10.6C3.4 9 5.4 8.2 7.8 8.2c4.2 0 7 2.8 7 6.8 0 4.2-3.1 7-7.3 7C4.4 22 2 20.6.8 18.2",
  6: `M13.4 2.2C12.2.8 10.5 0 8.4 0 3.4 0 .7 4.4.7 11.8V15${oval(7.8, 15.2, 7.1, 6.8)}`,
  7: "M.5 0H15L5.5 22",
  8: oval(7.8, 5.1, 6.1, 5.1) + oval(7.8, 16.1, 7.1, 5.9),
  9: `M2.2 19.8C3.4 21.2 5.1 22 7.2 22c5 0 7.7-4.4 7.7-11.8V7${oval(7.8, 6.8, 7.1, 6.8)}`,
  10: `M-.5 3.2 3.6 0v22${oval(17, 11, 6.6, 11)}`,
  J: "M6 0h7v15.5c0 4.1-2.4 6.5-6.2 6.5C3.6 22 1.3 20.2.6 17",
  Q: `${oval(9.5, 11, 9.2, 11)}M11 15l8 7.6`,
  K,
  B,
  D: "M1.5 0v22H6c6.5 0 10.5-4 10.5-11S12.5 0 6 0Z",
  R: "M1.5 22V0h7c3.8 0 6.2 2.3 6.2 6S12.3 12 8.5 12h-7M8.5 12 15.5 22",
  V: "M0 0 8.5 22 17 0",
  // Cyrillic.
  В: B,
  Д: "M0 23v-4.5h19V23M2.5 18.5C5 15 5.5 8 5.5 0H16v18.5",
  К: K,
  Т: "M0 0h17M8.5 0v22",
};

/**
 * The outline of a rank's figure or letter.
 * @param {string} rank as notation has it
 */
export function rankPath(rank) {
  return RANK_PATHS[rankAsShown(rank)];
}

/**
 * A suit centred on a point.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [className]
 */
export function pip(suit, x, y, size, className) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return svg("path", { d: SUIT_PATHS[suit], transform, class: className });
}

/**
 * A suit by itself, the size of a letter.
 * @param {string} suit
 */
export function suitIcon(suit) {
  const attributes = { class: "suit-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SUIT_PATHS[suit] }));
}
