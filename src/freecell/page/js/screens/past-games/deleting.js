/** Deleting a game, once the player knows what goes with it. */

/** @import {Summary} from "#api" */
import { api } from "../../api/calls.js";
import { ApiError } from "../../api/errors.js";
import { sentences, t } from "../../language/messages.js";
import { confirmed } from "../../ui/dialog.js";
import { noonOf, shortDate } from "../../words/format.js";
import { gameName } from "../../words/games.js";

const NOT_FOUND = 404;

/**
 * @param {Summary} game
 * @returns {Promise<boolean>} whether it is gone
 */
export async function deleteGame(game) {
  const { id, status, kind, date, counts, begun } = game;
  const text = sentences(
    t("“{game}” and its moves will be deleted for good.", { game: gameName(game) }),
    status === "playing" && t("You cannot continue it, here or in another tab."),
    counts && begun && t("It will no longer count in your statistics."),
    begun && kind !== "retry" && t("Puzzles made from its mistakes will go too."),
    date && aboutCalendar(shortDate(noonOf(date)), status === "won"),
  );
  const question = { title: t("Delete this game?"), text, yes: t("Delete"), no: t("Keep it") };
  if (!(await confirmed(question))) return false;
  await api.delete("/api/games/{game_id}", { path: { game_id: id } }).catch((error) => {
    // Another tab has deleted it already.
    if (!(error instanceof ApiError && error.status === NOT_FOUND)) throw error;
  });
  return true;
}

/**
 * @param {string} date
 * @param {boolean} wasWon
 */
function aboutCalendar(date, wasWon) {
  return wasWon
    ? t("It will be taken off the calendar for {date}, which can end a streak.", { date })
    : t("It will be taken off the calendar for {date}.", { date });
}
