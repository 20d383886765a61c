/** The games of the family, as the host describes them. The page has no list of its own. */

/** @import {PositionJson, Summary, VariantView} from "#api" */
import { api } from "../api/calls.js";

/** @typedef {Pick<Summary, "variant" | "columns" | "cells">} TableName */

/** FreeCell is the first. Filled before the first screen is shown. @type {VariantView[]} */
export const variants = [];

/** @type {Promise<unknown> | undefined} */
let loading;

export function loadVariants() {
  loading ??= api.get("/api/variants").then(
    (answer) => variants.push(...answer.variants),
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** @param {string} [name] a position leaves it out for FreeCell */
export function variantNamed(name) {
  return variants.find((variant) => variant.name === name) ?? variants[0];
}

/**
 * A variant with its own numbers of columns and cells.
 * @param {VariantView} variant
 * @returns {TableName}
 */
export function usualTable({ name, columns, cells }) {
  return { variant: name, columns, cells };
}

/**
 * @param {PositionJson} position
 * @returns {TableName}
 */
export function tableOf({ variant, columns, cells }) {
  return { variant: variantNamed(variant).name, columns: columns.length, cells: cells.length };
}

/** @param {{variant?: string}} game */
export function isFreeCell({ variant }) {
  return variantNamed(variant) === variants[0];
}

/**
 * Whether it is FreeCell with eight columns and four cells.
 * @param {TableName} table
 */
export function isPlain(table) {
  return (
    isFreeCell(table) && table.columns === variants[0].columns && table.cells === variants[0].cells
  );
}
