/** Typed questions about the table. The page reads them in the player's language, and the host answers. */

/** @import {Session} from "../../../state/session.js" */
import { api } from "../../../api/calls.js";
import { messageOf } from "../../../api/errors.js";
import { rankAsShown } from "../../../cards/letters.js";
import { DECK, cardLabel, spokenCard } from "../../../cards/names.js";
import { t, tc } from "../../../language/messages.js";

const SUITS_AND_WORDS = /[♣♦♥♠]|[\p{L}\p{N}]+/gu;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** Words that a question may have besides its subject, as in "Where is the 10 of spades?" */
const FILLERS = wordsOf(
  tc("words to skip in a question", "where what is in the are of column cell free"),
).sort((one, other) => other.length - one.length);

const LATIN_KEYS = "abcdefghijklmnopqrstuvwxyz";
const OWN_KEYS = tc("what the keys a to z type", "abcdefghijklmnopqrstuvwxyz");

/** What the host calls each subject, and the ways to type it. @type {[string, string[]][]} */
const SUBJECTS = [
  [
    "h",
    [tc("a question", "home"), tc("a question", "foundations"), tc("a question", "foundation")],
  ],
  ["cells", [tc("a question", "cells")]],
  ["moves", [tc("a question", "moves")]],
  ["table", [tc("a question", "table")]],
  ...DECK.map((card) => /** @type {[string, string[]]} */ ([card, spellings(card)])),
];

/**
 * The answer to a question about a place, a card, "cells", "moves" or "table".
 * @param {Session} session
 * @param {string} question
 */
export async function answer({ path }, question) {
  const about = subjectOf(question);
  if (!about)
    return t("Ask for a column (3), a cell (a), a card (7h), or home, cells, moves or table.");
  try {
    return (await api.get("/api/games/{game_id}/description", { path, query: { about } })).text;
  } catch (error) {
    return messageOf(error);
  }
}

/** @param {string} question */
function subjectOf(question) {
  const asked = gist(question);
  // A cell's letter or a suit's may have been typed without changing the keyboard's layout.
  const inLatin = [...asked].map((letter) => LATIN_KEYS[OWN_KEYS.indexOf(letter)] ?? letter);
  return subjectNamed(asked) ?? subjectNamed(inLatin.join(""));
}

/** @param {string} asked */
function subjectNamed(asked) {
  if (/^(10|[1-9a-hk])$/.test(asked)) return asked;
  return asked ? SUBJECTS.find(([, names]) => names.map(gist).includes(asked))?.[0] : undefined;
}

/** @param {string} card */
function spellings(card) {
  const label = cardLabel(card);
  const shown = rankAsShown(card[0]) + label.slice(-1);
  return [card, label, label.slice(0, -1) + card[1], shown, spokenCard(card)];
}

/**
 * Japanese and Chinese have no spaces, so their fillers are found inside a word. If nothing else is
 * left, the last word is the subject: "a" is an article in Portuguese, and a cell too.
 * @param {string} text
 */
function gist(text) {
  const words = wordsOf(text).filter((word) => !FILLERS.includes(word));
  const unspaced = FILLERS.filter((filler) => UNSPACED.test(filler));
  const rest = unspaced.reduce((left, filler) => left.replaceAll(filler, ""), words.join(""));
  return rest || (wordsOf(text).at(-1) ?? "");
}

/**
 * Letter case, accents and full-width forms make no difference.
 * @param {string} text
 * @returns {string[]}
 */
function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}|['’]s\b/giu, "");
  return plain.toLowerCase().replaceAll("œ", "oe").match(SUITS_AND_WORDS) ?? [];
}
