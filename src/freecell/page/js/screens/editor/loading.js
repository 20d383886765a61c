/** Putting a saved game's board, or a pasted one, into the editor. */

/** @import {Summary} from "#api" */
import { api } from "../../api/calls.js";
import { h } from "../../base/dom.js";
import { t } from "../../language/messages.js";
import { editorAddress } from "../../navigation/addresses.js";
import { tile } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { OUTCOMES, gameName, progressOf } from "../../words/games.js";

const GAMES_OFFERED = 30;

/**
 * The position that `?game=` or `?board=` asks for, if either does.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export async function positionAskedFor(query, signal) {
  const id = query.get("game");
  const text = id
    ? (await api.get("/api/games/{game_id}/export", { path: { game_id: id }, signal })).board
    : query.get("board");
  return text ? (await api.post("/api/preview", { body: { text }, signal })).position : null;
}

/** @param {AbortSignal} signal */
export async function chooseGame(signal) {
  const { games } = await api.get("/api/games", { query: { limit: GAMES_OFFERED }, signal });
  const about = games.length
    ? t(
        "You get a copy of the cards as they lie, or of a won game’s start. Undo brings back the board that is here now.",
      )
    : t("You have no games yet. Once you have, any of them can be copied here and changed.");
  openDialog(
    { title: t("Load a game") },
    h("p", { class: "soft" }, about),
    h("ul", { class: "plain-list" }, games.map(row)),
  );
}

/** @param {Summary} game */
function row(game) {
  const detail = `${OUTCOMES[game.status].words} · ${progressOf(game)}`;
  return h("li", {}, tile(gameName(game), detail, { href: editorAddress({ game: `${game.id}` }) }));
}
