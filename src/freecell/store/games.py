"""Saving and loading whole games."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from freecell.game import Clock, Game, Puzzle
from freecell.store.best_line import count_best_line
from freecell.store.conditions import FROM_BEFORE, NOTE_TRIES, table_values
from freecell.store.database import Database
from freecell.store.errors import NotFound, StorageError
from freecell.store.step_text import StepsCodec, StoredSteps
from freecell.words import msg

LAST_ID: Final = 2**63 - 1

_NEXT_BEGUN: Final = "(SELECT coalesce(max(begun_order), 0) + 1 FROM games)"
_LAST_PLAYED: Final = "(SELECT coalesce(max(updated_at), 0) FROM games WHERE status = 'playing')"
_INSERT: Final = """
    INSERT INTO games (uid, revision, kind, deal, title, date, variant, columns, cells,
        autoplay, status, moves, cards_home, seconds, helped, in_statistics, given_steps,
        one_autoplay, created_at, updated_at, played_at)
    VALUES (lower(hex(randomblob(16))), :revision, :kind, :deal, :title, :date, :variant,
        :columns, :cells, :autoplay, :status, :moves, :cards_home, :seconds, :helped,
        :in_statistics, :given_steps, :one_autoplay, :now, :now, :now)
"""
# `played_at` only ever grows, whatever the clock says: it tells which of two like copies is later.
# `updated_at` is the order of play that Continue follows, so it goes past every other game's.
_UPDATE: Final = f"""
    UPDATE games SET revision = :revision, autoplay = :autoplay, status = :status, moves = :moves,
        cards_home = :cards_home, seconds = :seconds, last_beat = :last_beat, helped = :helped,
        paused = :paused, given_steps = :given_steps, has_undone = :has_undone,
        one_autoplay = :one_autoplay,
        par = CASE WHEN autoplay = :autoplay THEN par END,
        par_proved = par_proved AND autoplay = :autoplay,
        par_searched = par_searched AND autoplay = :autoplay,
        begun_order = coalesce(begun_order, CASE WHEN :begun THEN {_NEXT_BEGUN} END),
        begun_at = coalesce(begun_at, CASE WHEN :begun THEN :now END),
        played_at = CASE revision WHEN :revision THEN played_at
            ELSE max(:now, played_at + 0.001) END,
        updated_at = CASE WHEN :was_played THEN max(:now, {_LAST_PLAYED} + 0.001)
            ELSE updated_at END
    WHERE id = :id
"""
_FETCH: Final = f"""
    SELECT *, {FROM_BEFORE} AS from_before,
        (SELECT count(*) > 1 FROM games AS other WHERE other.uid = games.uid) AS has_other_lines
    FROM games JOIN lines ON game = id WHERE id = ?
"""
_DELETE_MISTAKES_WITH_LAST_LINE: Final = """
    DELETE FROM mistakes WHERE game_uid = :uid AND NOT EXISTS (SELECT 1 FROM games WHERE uid = :uid)
"""
_UNTOUCHED_TWIN: Final = """
    SELECT max(id) FROM games INDEXED BY untouched_games JOIN lines ON game = id
    WHERE begun_order IS NULL AND deal IS :deal AND kind = :kind AND title IS :title
        AND date IS :date AND autoplay = :autoplay AND start = :start AND steps = :steps
        AND status != 'given_up' AND NOT paused AND NOT (helped AND in_statistics)
"""


class Games:
    """Each method is one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._steps = StepsCodec()

    def add(self, game: Game, hint_lines: str | None = None) -> Game:
        """Save a new game, and give it back with its id."""
        with self._database.writing() as connection:
            game_id = connection.execute(_INSERT, _columns(game)).lastrowid
            game = replace(game, id=game_id or 0)
            connection.execute(
                "INSERT INTO lines (game, start, steps, hints, puzzle) VALUES (?, ?, ?, ?, ?)",
                (game.id, *self._steps.write(game), hint_lines, _write_puzzle(game)),
            )
        return game

    def untouched_twin(self, game: Game) -> int | None:
        """The id of a game that was begun just like that new one, and never played."""
        with self._database.reading() as connection:
            likeness = _columns(game) | self._steps.write(game)._asdict()
            game_id: int | None = connection.execute(_UNTOUCHED_TWIN, likeness).fetchone()[0]
        return game_id

    def delete(self, game_id: int) -> None:
        """Remove the game, damaged or not, and the mistakes made in it. Raises `NotFound`."""
        with self._database.writing() as connection:
            uid = _fetch(connection, game_id)["uid"]
            count_best_line(connection, uid, without=game_id)
            connection.execute("DELETE FROM lines WHERE game = ?", (game_id,))
            connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
            connection.execute(_DELETE_MISTAKES_WITH_LAST_LINE, {"uid": uid})

    def load(self, game_id: int) -> Game:
        """Raises `NotFound`."""
        with self._database.reading() as connection:
            row = _fetch(connection, game_id)
        return self._game(row)

    def change(self, game_id: int, action: Callable[[Game], Game]) -> Game:
        """Save what `action` makes of the game. No other write comes between, so it must be quick.

        If it gives back the very game that it was given, nothing is written.
        """
        with self._database.writing() as connection:
            row = _fetch(connection, game_id)
            before = self._game(row)
            after = action(before)
            if after is not before:
                was_played = after.cursor != before.cursor
                connection.execute(_UPDATE, _columns(after) | {"was_played": was_played})
            if after.steps is not before.steps:
                steps = self._steps.write(after).steps
                connection.execute("UPDATE lines SET steps = ? WHERE game = ?", (steps, game_id))
            if after.puzzle != before.puzzle:
                query = "UPDATE lines SET puzzle = ? WHERE game = ?"
                connection.execute(query, (_write_puzzle(after), game_id))
            if after is not before and after.puzzle:
                connection.execute(f"{NOTE_TRIES} AND id = ?", (game_id,))
            if after is not before and row["has_other_lines"]:
                count_best_line(connection, row["uid"])
                after = replace(after, **_standing(_fetch(connection, game_id)))
        return after

    def hint_lines(self, game_id: int) -> str | None:
        """The text in which the coach keeps the lines that this game's hints follow."""
        with self._database.reading() as connection:
            text: str | None = _fetch(connection, game_id)["hints"]
        return text

    def change_hint_lines(self, game_id: int, action: Callable[[str | None], str]) -> None:
        """Save what `action` makes of that text. No other write comes between."""
        with self._database.writing() as connection:
            text = action(_fetch(connection, game_id)["hints"])
            connection.execute("UPDATE lines SET hints = ? WHERE game = ?", (text, game_id))

    def _game(self, row: sqlite3.Row) -> Game:
        try:
            replayed = self._steps.read(row["id"], StoredSteps(row["start"], row["steps"]))
            if not 0 <= row["moves"] <= len(replayed.steps):
                raise ValueError("its move count is past its last step")
            puzzle = Puzzle.from_text(row["puzzle"]) if row["puzzle"] else None
        except (ValueError, LookupError, TypeError) as error:
            raise StorageError(
                msg(
                    "Game {game} in {path} is damaged, and cannot be opened. It was left as it is.",
                    game=str(row["id"]),
                    path=str(self._database.path),
                )
            ) from error
        return Game(
            start=replayed.start,
            steps=replayed.steps,
            settings=replayed.settings,
            autoplay=row["autoplay"],
            cursor=row["moves"],
            clock=Clock(row["seconds"], row["last_beat"], bool(row["paused"])),
            begun=row["begun_order"] is not None,
            given_steps=row["given_steps"],
            has_undone=bool(row["has_undone"]),
            given_up=row["status"] == "given_up",
            helped=bool(row["helped"]),
            id=row["id"],
            revision=row["revision"],
            kind=row["kind"],
            deal=row["deal"],
            title=row["title"] if isinstance(row["title"], str) else None,
            date=row["date"],
            is_from_before=bool(row["from_before"]),
            puzzle=puzzle,
            **_standing(row),
        )


def _fetch(connection: sqlite3.Connection, game_id: int) -> sqlite3.Row:
    row: sqlite3.Row | None = None
    if 0 < game_id <= LAST_ID:
        row = connection.execute(_FETCH, (game_id,)).fetchone()
    if row is None:
        raise NotFound(msg("There is no game {game}.", game=str(game_id)[:30]))
    return row


def _standing(row: sqlite3.Row) -> dict[str, Any]:
    """What a move in this line or in another line of the game can change."""
    return {name: bool(row[name]) for name in ("in_statistics", "set_apart")}


def _columns(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "revision": game.revision,
        "kind": game.kind,
        "deal": game.deal,
        "title": game.title,
        "date": game.date,
        **table_values(game.start.table),
        "autoplay": game.autoplay,
        "status": game.status,
        "moves": game.cursor,
        "cards_home": sum(game.position.foundations),
        "seconds": game.clock.seconds,
        "last_beat": game.clock.last_beat,
        "paused": game.clock.paused,
        "helped": game.helped,
        "in_statistics": game.in_statistics,
        "begun": game.begun,
        "given_steps": game.given_steps,
        "has_undone": game.has_undone,
        "one_autoplay": game.has_one_autoplay,
        "now": time.time(),
    }


def _write_puzzle(game: Game) -> str | None:
    return game.puzzle.to_text() if game.puzzle else None
