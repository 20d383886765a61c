/** The name of a command's key. */

/** @import {PositionJson} from "#api" */
import { t } from "../../../language/messages.js";
import { placeOfKey } from "../../../table/typing.js";

/**
 * "F", or "Shift+F" on a table that has a cell f.
 * @param {string} letter
 * @param {PositionJson} position
 */
export function keyName(letter, position) {
  return placeOfKey(letter.toLowerCase(), position) ? t("Shift+{key}", { key: letter }) : letter;
}
