/** Typed questions about the table. The page reads them in the player's language, and the host answers. */

/** @import {Session} from "../../../state/session.js" */
import { api } from "../../../api/calls.js";
import { messageOf } from "../../../api/errors.js";
import { DECK, cardLabel, spokenCard } from "../../../cards/names.js";
import { t, tc } from "../../../language/messages.js";

/** Words that a question may have besides its subject, as in "Where is the 10 of spades?" */
const FILLERS = new Set(
  wordsOf(tc("words to skip in a question", "where what is in the are of column cell free")),
);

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
  if (/^(10|[1-9a-hk])$/.test(asked)) return asked;
  return SUBJECTS.find(([, names]) => names.some((name) => gist(name) === asked))?.[0];
}

/** @param {string} card */
function spellings(card) {
  const label = cardLabel(card);
  return [card, label, label.slice(0, -1) + card[1], spokenCard(card)];
}

/** @param {string} text */
function gist(text) {
  return wordsOf(text)
    .filter((word) => !FILLERS.has(word))
    .join("");
}

/**
 * U+FE0F follows a suit that was typed as an emoji.
 * @param {string} text
 */
function wordsOf(text) {
  return text.toLowerCase().split(/['’]s\b|[\s?.,]|\ufe0f/);
}
