/** How many free cells a board is played with, which the board itself need not say. */

/** @import {PositionJson} from "#api" */
import { t } from "../language/messages.js";
import { labelledChoice } from "./labelled-choice.js";

const MOST_CELLS = 4;

/**
 * @param {PositionJson} position its parked cards set the least on offer
 * @param {number} chosen
 * @param {(cells: number) => unknown} onChoose
 */
export function cellsChoice({ cells }, chosen, onChoose) {
  /** @type {Record<string, string>} */
  const counts = {};
  for (let count = cells.filter(Boolean).length; count <= MOST_CELLS; count++)
    counts[count] = `${count}`;
  return labelledChoice(t("Free cells"), counts, `${chosen}`, (count) => onChoose(Number(count)));
}
