/** Where a game's screens are. */

/** @import {GameView} from "#api" */

/** @param {GameView["id"]} id */
export function gameAddress(id) {
  return `#/game/${id}`;
}

/** @param {GameView["id"]} id */
export function reviewAddress(id) {
  return `#/review/${id}`;
}

/** @param {{game: string} | {board: string, cells?: string}} [source] a game or a board to load */
export function editorAddress(source) {
  return source ? `#/editor?${new URLSearchParams(source)}` : "#/editor";
}

/** @param {string} cause a kind of losing move */
export function strategyAddress(cause) {
  return `#/learn/strategy?cause=${cause}`;
}
