/** Where a game's screens are. */

/** @import {GameView} from "#api" */
/** @import {TableName} from "../state/variants.js" */
import { ApiError } from "../api/errors.js";
import { t } from "../language/messages.js";

/** @param {GameView["id"]} id */
export function gameAddress(id) {
  return `#/game/${id}`;
}

/** @param {GameView["id"]} id */
export function reviewAddress(id) {
  return `#/review/${id}`;
}

/** @param {{game: string} | {board: string}} [source] a game or a board to load */
export function editorAddress(source) {
  return source ? `#/editor?${new URLSearchParams(source)}` : "#/editor";
}

/** @param {string} cause a kind of losing move */
export function strategyAddress(cause) {
  return `#/learn/strategy?cause=${cause}`;
}

/** @param {string} variant */
export function rulesAddress(variant) {
  return `#/learn/games/${variant}`;
}

/** @param {TableName} table */
export function statisticsAddress({ variant, columns, cells }) {
  return `#/stats?variant=${variant}&columns=${columns}&cells=${cells}`;
}

/**
 * The parts of a table that an address names. The host says what is wrong with them.
 * @param {URLSearchParams} query
 * @returns {Partial<TableName>}
 */
export function tableIn(query) {
  const [columns, cells] = ["columns", "cells"].map((name) => {
    const text = query.get(name)?.trim();
    if (!text) return undefined;
    if (/^\d{1,9}$/.test(text)) return Number(text);
    throw new ApiError(
      422,
      "bad_input",
      t("“{text}” in the link is not a number.", { text: text.slice(0, 30) }),
    );
  });
  return { variant: query.get("variant") || undefined, columns, cells };
}
