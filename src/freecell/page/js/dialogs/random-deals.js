/** The kinds of random deal, and which of them the player chose last. */

/** @import {NewGame} from "#api" */
/** @import {TableName} from "../state/variants.js" */
import { kept } from "../base/kept.js";
import { t, tc } from "../language/messages.js";
import { startGame } from "../navigation/start-game.js";
import { isPlain, usualTable, variantNamed } from "../state/variants.js";
import { difficultyName } from "../words/games.js";
import { tableName } from "../words/tables.js";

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

/**
 * @param {TableName} table
 * @returns {RandomDeal}
 */
export function dealOn(table) {
  if (isPlain(table)) return ANY_DEAL;
  const { variant, columns, cells } = table;
  const name = tableName(table);
  // not translated: it is stored
  return { id: `${cells} cells ${variant} ${columns}`, name, about: name, request: table };
}

const lastId = kept("localStorage", "last-random-deal", ANY_DEAL.id);

export function lastChoice() {
  const last = lastId.read();
  const [cells, , name, columns] = last.split(" ");
  if (!/^\d$/.test(cells)) return DIFFICULTIES.find(({ id }) => id === last) ?? ANY_DEAL;
  const usual = usualTable(variantNamed(name));
  return dealOn({ ...usual, columns: Number(columns ?? usual.columns), cells: Number(cells) });
}

/**
 * @param {RandomDeal} choice
 * @param {AbortSignal} [signal]
 */
export function startRandom({ id, request }, signal) {
  lastId.write(id);
  return startGame({ kind: "random", ...request }, signal);
}
