/** Choosing a table: its variant, and its numbers of columns and cells. */

/** @import {TableName} from "../state/variants.js" */
import { fill, h } from "../base/dom.js";
import { t } from "../language/messages.js";
import { usualTable, variantNamed, variants } from "../state/variants.js";

const [FEWEST_COLUMNS, MOST_COLUMNS, MOST_CELLS] = [4, 10, 8];

/**
 * Choosing a variant also chooses its own numbers.
 * @param {TableName} first
 * @param {(table: TableName) => unknown} onChoose
 * @param {{parked?: number, keepsColumns?: boolean}} [board] for cards that are laid out already
 */
export function tableChoice(first, onChoose, { parked, keepsColumns = false } = {}) {
  let table = first;
  /** @param {Partial<TableName>} change */
  const choose = (change) => {
    table = { ...table, ...change, ...(keepsColumns && { columns: first.columns }) };
    table.cells = Math.max(table.cells, parked ?? 0);
    showNumbers();
    onChoose(table);
  };
  const game = h(
    "select",
    { class: "field", onchange: ({ target }) => choose(usualTable(variantNamed(target.value))) },
    variants.map(({ name, title }) =>
      h("option", { value: name, selected: name === first.variant }, title),
    ),
  );
  const [columns, cells] = ["columns", "cells"].map((part) =>
    h("select", {
      class: "field",
      onchange: ({ target }) => choose({ [part]: Number(target.value) }),
    }),
  );
  const showNumbers = () => {
    const fewestCells = parked ?? variantNamed(table.variant).dealt_cells.length;
    fill(columns, numbers(FEWEST_COLUMNS, MOST_COLUMNS, table.columns));
    fill(cells, numbers(Math.min(fewestCells, table.cells), MOST_CELLS, table.cells));
  };
  showNumbers();
  /** @type {(name: string, field: HTMLElement) => HTMLElement} */
  const labelled = (name, field) => {
    field.setAttribute("aria-label", name);
    return h("label", {}, h("span", { class: "soft" }, name), field);
  };
  return h(
    "div",
    { class: "table-choice" },
    labelled(t("Game"), game),
    !keepsColumns && labelled(t("Columns"), columns),
    labelled(t("Free cells"), cells),
  );
}

/**
 * @param {number} least
 * @param {number} most
 * @param {number} chosen
 */
function numbers(least, most, chosen) {
  return Array.from({ length: most + 1 - least }, (_, index) =>
    h("option", { selected: least + index === chosen }, least + index),
  );
}
