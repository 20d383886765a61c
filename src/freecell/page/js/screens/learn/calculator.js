/** How many cards can move at once, for any number of empty cells and columns. */

import { fill, h } from "../../base/dom.js";
import { RANKS } from "../../cards/names.js";
import { t, tn } from "../../language/messages.js";
import { labelledChoice } from "../../ui/labelled-choice.js";
import { sketch, spread } from "./examples/sketch.js";

const COUNTS = { 0: "0", 1: "1", 2: "2", 3: "3", 4: "4" };
const FULL_RUN = [...RANKS].reverse().map((rank, index) => rank + "SHCD"[index % 4]);

export function calculator() {
  const empty = { cells: 2, columns: 1 };
  const picture = sketch();
  const result = h("div", { class: "calculator-result", role: "status" });
  const update = () => {
    const { cells, columns } = empty;
    const onCard = longestRun(cells, columns);
    fill(picture, spread(FULL_RUN.slice(0, onCard).join(" ")));
    fill(
      result,
      answer(t("Onto a card"), cells, columns),
      columns > 0 && answer(t("Into an empty column"), cells, columns - 1),
    );
  };
  /** @type {(label: string, space: keyof typeof empty) => HTMLElement} */
  const choice = (label, space) =>
    labelledChoice(label, COUNTS, `${empty[space]}`, (count) => {
      empty[space] = Number(count);
      update();
    });
  update();
  return h(
    "div",
    { class: "calculator", role: "group", "aria-label": t("Calculator") },
    choice(t("Empty cells"), "cells"),
    choice(t("Empty columns"), "columns"),
    picture,
    result,
  );
}

/**
 * @param {number} cells
 * @param {number} columns those that can be used on the way, so not the destination
 */
function longestRun(cells, columns) {
  return (cells + 1) * 2 ** columns;
}

/**
 * @param {string} destination
 * @param {number} cells
 * @param {number} columns
 */
function answer(destination, cells, columns) {
  const length = longestRun(cells, columns);
  const sum = columns ? `(${cells} + 1)${" × 2".repeat(columns)}` : `${cells} + 1`;
  return h(
    "p",
    {},
    h("span", { class: "soft" }, destination),
    " ",
    h(
      "strong",
      {},
      length >= FULL_RUN.length ? t("Any run") : tn("{count} card", "{count} cards", length),
    ),
    " ",
    h("span", { class: "soft" }, `${sum} = ${length}`),
  );
}
