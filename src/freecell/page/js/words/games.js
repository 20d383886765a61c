/** A game in words: its name, its kind and how it stands. */

/** @import {PuzzleView, Summary} from "#api" */
import { t, tc, tn } from "../language/messages.js";
import { settings } from "../state/settings.js";
import { isPlain } from "../state/variants.js";
import { clockTime, noonOf, shortDate } from "./format.js";
import { tableName } from "./tables.js";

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
 * @typedef {Pick<Summary, "variant" | "columns" | "cells" | "date"> & {kind: string, puzzle?: Pick<PuzzleView, "level" | "mine" | "rated" | "rating" | "to_beat"> | null}} Sort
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
export function kindName(game) {
  return [occasionOf(game), !isPlain(game) && tableName(game)].filter(Boolean).join(" · ");
}

/** @param {Sort} game */
function occasionOf({ kind, date, puzzle }) {
  if (puzzle?.mine) return puzzle.to_beat ? t("Your detour") : t("Your mistake");
  if (puzzle && date) return t("Daily puzzle, {date}", { date: shortDate(noonOf(date)) });
  if (puzzle?.rated) return t("Rated {rating}", { rating: `${puzzle.rating}` });
  if (puzzle) return t("Level {level}", { level: `${puzzle.level}` });
  if (kind === "daily" && date) return t("Daily, {date}", { date: shortDate(noonOf(date)) });
  if (kind === "warm-up") return t("Warm-up");
  return kind === "retry" && tc("a kind of game", "Retry");
}

/**
 * The line under a game's name.
 * @param {Sort} game
 * @param {string | null} [difficulty]
 */
export function gameLabel(game, difficulty) {
  const parts = [kindName(game), difficulty && difficultyName(difficulty)];
  return parts.filter(Boolean).join(" · ") || tableName(game);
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
