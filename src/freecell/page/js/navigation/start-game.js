/** Ways to get to a table. */

/** @import {GameView, NewGame} from "#api" */
/** @import {TableName} from "../state/variants.js" */
import { api } from "../api/calls.js";
import { localDate } from "../words/format.js";
import { gameAddress } from "./addresses.js";
import { navigate, screenSignal } from "./router.js";

/**
 * Make a game and go to its table. One that was dealt before and never played serves again.
 * @param {NewGame} request
 * @param {AbortSignal} [signal] calls it off; so does leaving the screen, unless one is given
 */
export async function startGame(request, signal = screenSignal()) {
  navigate(gameAddress(await makeGame(request, signal)));
}

/**
 * @param {NewGame} request
 * @param {AbortSignal} [signal]
 */
export async function makeGame(request, signal) {
  return (await api.post("/api/games", { body: { ...request, reuse: true }, signal })).id;
}

/**
 * The same cards on the same table, from the start. A daily game stays that day's.
 * @param {Pick<GameView, "id">} game
 * @param {AbortSignal} [signal]
 */
export async function playAgain({ id }, signal = screenSignal()) {
  const game = await api.post("/api/games/{game_id}/again", { path: { game_id: id }, signal });
  navigate(gameAddress(game.id));
}

/**
 * Today's deal: the game already begun, or a new one. Once it is won, the calendar.
 * @param {AbortSignal} [signal]
 */
export async function startDaily(signal = screenSignal()) {
  const date = localDate();
  const { days } = await api.get("/api/daily", { query: { today: date }, signal });
  const day = days.find((candidate) => candidate.date === date);
  if (day?.status === "won") navigate("#/daily");
  else if (day?.status === "playing") navigate(gameAddress(day.game));
  else await startGame({ kind: "daily", date }, signal);
}

/** Today's puzzle, as the player left it. */
export function startDailyPuzzle() {
  return startGame({ kind: "puzzle", date: localDate() });
}

/**
 * What the player has done with a deal before.
 * @param {string} number as the player wrote it
 * @param {Partial<TableName>} [table]
 */
export function dealHistory(number, table) {
  // In an address, slashes and dots would name another route instead of a wrong number.
  const name = number.replace(/[/\\]|^\.+$/g, "?");
  return api.get("/api/deals/{name}", { path: { name }, query: table });
}

/**
 * The player's own unfinished game of a deal, or else a new one.
 * @param {string} number as the player wrote it
 * @param {Partial<TableName>} table
 * @returns {Promise<GameView["id"]>}
 */
export async function gameOfDeal(number, table) {
  const { deal, unfinished } = await dealHistory(number, table);
  return unfinished ?? makeGame({ deal, ...table });
}
