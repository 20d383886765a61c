/** A game in words: its name, its kind and how it stands. */

/** @import {Summary} from "#api" */
import { t, tc, tn } from "../language/messages.js";
import { settings } from "../state/settings.js";
import { clockTime, noonOf, shortDate } from "./format.js";

/** How a game stands, in words and as the tone of a badge. */
export const OUTCOMES = {
  won: { words: tc("a game", "Won"), tone: "good" },
  given_up: { words: tc("a game", "Given up"), tone: "bad" },
  playing: { words: tc("a game", "Unfinished"), tone: "" },
};

/** @type {Record<string, string>} */
const DIFFICULTIES = {
  easy: tc("difficulty", "Easy"),
  medium: tc("difficulty", "Medium"),
  hard: tc("difficulty", "Hard"),
  expert: tc("difficulty", "Expert"),
  unwinnable: tc("difficulty", "Unwinnable"),
  unknown: tc("difficulty", "Unrated"),
};

/**
 * @typedef {Pick<Summary, "cells" | "date"> & {kind: string, puzzle?: {level: number | null, mine: boolean} | null}} Sort
 */

/**
 * What a game is called in lists and headings.
 * @param {Pick<Summary, "deal" | "title"> & {kind?: string}} game
 */
export function gameName({ deal, title, kind }) {
  if (kind === "puzzle") return t("Puzzle");
  return title || (deal === null ? t("Your own board") : t("Deal #{deal}", { deal: `${deal}` }));
}

/**
 * What sets a game apart from a plain deal, or "".
 * @param {Sort} game
 */
export function kindName({ kind, cells, date, puzzle }) {
  if (puzzle?.mine) return t("Your mistake");
  if (puzzle) return t("Level {level}", { level: `${puzzle.level}` });
  if (kind === "daily" && date) return t("Daily, {date}", { date: shortDate(noonOf(date)) });
  if (kind === "warm-up") return t("Warm-up");
  if (kind === "retry") return tc("a kind of game", "Retry");
  return cells === 4 ? "" : tn("{count}-cell challenge", "{count}-cell challenge", cells);
}

/**
 * The line under a game's name. A difficulty is that of the whole deal with four cells, so it
 * would mislead beside a challenge or a puzzle.
 * @param {Sort} game
 * @param {string} [difficulty]
 */
export function gameLabel(game, difficulty) {
  const applies = !game.puzzle && (game.cells === 4 || difficulty === "unwinnable");
  const parts = [kindName(game), applies && difficulty && difficultyName(difficulty)];
  return parts.filter(Boolean).join(" · ") || t("FreeCell");
}

/** @param {string} difficulty as the server names it */
export function difficultyName(difficulty) {
  return DIFFICULTIES[difficulty];
}

/** @param {Summary} game */
export function progressOf({ moves, seconds, begun }) {
  const count =
    begun && !moves ? t("Back at the start") : tn("{count} move", "{count} moves", moves);
  return count + (settings.hide_clock ? "" : ` · ${clockTime(seconds)}`);
}
