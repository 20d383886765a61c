/** The kinds of random deal, and which of them the player chose last. */

/** @import {NewGame} from "#api" */
import { kept } from "../base/kept.js";
import { t, tc, tn } from "../language/messages.js";
import { startGame } from "../navigation/start-game.js";
import { difficultyName } from "../words/games.js";

/**
 * @typedef {object} RandomDeal
 * @property {string} id what the browser keeps of the last choice, in any language
 * @property {string} name
 * @property {string} about
 * @property {NewGame} request
 */

/** @type {RandomDeal} */
export const ANY_DEAL = {
  id: "Random deal", // not translated: it is stored
  name: t("Random deal"),
  about: t("A random deal"),
  request: {},
};

/** @type {(RandomDeal & {feel: string})[]} */
export const DIFFICULTIES = [
  {
    id: "Easy", // not translated: it is stored
    name: difficultyName("easy"),
    feel: tc("difficulty", "Relaxed"),
    about: t("An easy deal"),
    request: { difficulty: "easy" },
  },
  {
    id: "Medium", // not translated: it is stored
    name: difficultyName("medium"),
    feel: tc("difficulty", "Typical"),
    about: t("A medium deal"),
    request: { difficulty: "medium" },
  },
  {
    id: "Hard", // not translated: it is stored
    name: difficultyName("hard"),
    feel: tc("difficulty", "Tricky"),
    about: t("A hard deal"),
    request: { difficulty: "hard" },
  },
  {
    id: "Expert", // not translated: it is stored
    name: difficultyName("expert"),
    feel: tc("difficulty", "Toughest"),
    about: t("An expert deal"),
    request: { difficulty: "expert" },
  },
];

/** @type {RandomDeal[]} */
export const CHALLENGES = [
  { id: "3 cells", cells: 3 },
  { id: "2 cells", cells: 2 },
  { id: "1 cell", cells: 1 },
  { id: "0 cells", cells: 0 },
].map(({ id, cells }) => ({
  id,
  name: tn("{count} cell", "{count} cells", cells),
  about: tn("A {count}-cell challenge", "A {count}-cell challenge", cells),
  request: { cells },
}));

const lastId = kept("localStorage", "last-random-deal", ANY_DEAL.id);

export function lastChoice() {
  const last = lastId.read();
  return [...DIFFICULTIES, ...CHALLENGES].find(({ id }) => id === last) ?? ANY_DEAL;
}

/**
 * @param {RandomDeal} choice
 * @param {AbortSignal} [signal]
 */
export function startRandom({ id, request }, signal) {
  lastId.write(id);
  return startGame({ kind: "random", ...request }, signal);
}
