/** The letters that aces and courts are shown with. Notation and files always have A, J, Q and K. */

import { kept } from "../base/kept.js";
import { tc } from "../language/messages.js";

const USUAL = [..."AJQK"];
const LANGUAGES = tc("the letters on an ace, a jack, a queen and a king", "A J Q K").split(" ");

/** Empty if the language has the usual ones. */
export const OWN_LETTERS = LANGUAGES.some((own, at) => own !== USUAL[at]) ? LANGUAGES : [];

export const showsOwnLetters = kept("localStorage", "freecell-own-letters", false);

const SHOWN = showsOwnLetters.read() ? OWN_LETTERS : [];

/**
 * "10" for "T", and "D" for "Q" if the player has chosen the German letters.
 * @param {string} rank as notation has it
 */
export function rankAsShown(rank) {
  return SHOWN[USUAL.indexOf(rank)] ?? rank.replace("T", "10");
}
