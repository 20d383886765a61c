"""The player's own losing moves, when each is next due as a puzzle, and the puzzles tried."""

import json
from contextlib import suppress
from typing import Final, NamedTuple

from freecell.game import Puzzle
from freecell.rules import Position
from freecell.store.conditions import AFRESH_AT, OWN
from freecell.store.database import Database

_NOTE: Final = """
    INSERT OR IGNORE INTO mistakes
    SELECT uid || ' ' || :move, uid, :position, :cause, played_at, 0, 0, played_at
    FROM games WHERE id = :game
"""
# One that has been opened is due as of then, and waits behind those that fall due later today.
_DUE: Final = """
    SELECT key, id, position FROM mistakes JOIN games ON uid = game_uid
    WHERE due_at < :midnight ORDER BY due_at <= :now, due_at, made_at DESC, set_apart
"""
_ONE_PUZZLE: Final = (
    "(game_uid, position) = (SELECT game_uid, position FROM mistakes WHERE key = ?)"
)


class Mistake(NamedTuple):
    key: str
    game: int
    position: Position
    """The table just before the losing move."""


class Backlog(NamedTuple):
    due: int
    in_all: int
    next_due: str | None


class TriedPuzzle(NamedTuple):
    game: int
    puzzle: Puzzle
    begun: bool
    helped: bool
    given_up: bool


class Training:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, game_id: int, move: str, before: Position, cause: str) -> None:
        """Keep a losing move, unless that game has one of that name already. It is due at once."""
        position = json.dumps(before.to_json(), separators=(",", ":"))
        values = {"game": game_id, "move": move, "position": position, "cause": cause}
        with self._database.writing() as connection:
            connection.execute(_NOTE, values)

    def unexamined(self, limit: int) -> list[int]:
        """The player's games that are not won, and were played since they were last examined."""
        query = f"""
            SELECT id FROM games
            WHERE {OWN} AND status != 'won' AND examined_at_revision IS NOT revision
            ORDER BY begun_order DESC LIMIT ?
        """
        with self._database.reading() as connection:
            return [game_id for (game_id,) in connection.execute(query, (limit,))]

    def mark_examined(self, game_id: int, revision: int) -> None:
        query = "UPDATE games SET examined_at_revision = ? WHERE id = ?"
        with self._database.writing() as connection:
            connection.execute(query, (revision, game_id))

    def backlog(self, midnight: float) -> Backlog:
        """As of the day that ends then. A game's losing moves from one position are one puzzle."""
        query = """
            SELECT count(*) FILTER (WHERE due_at < :midnight), count(*), strftime(
                '%Y-%m-%dT%H:%M:%SZ', min(due_at) FILTER (WHERE due_at >= :midnight), 'unixepoch'
            ) FROM (SELECT min(due_at) AS due_at FROM mistakes GROUP BY game_uid, position)
        """
        with self._database.reading() as connection:
            return Backlog(*connection.execute(query, {"midnight": midnight}).fetchone())

    def next_due(self, now: float, midnight: float) -> Mistake | None:
        times = {"now": now, "midnight": midnight}
        with self._database.reading() as connection:
            row = connection.execute(f"{_DUE} LIMIT 1", times).fetchone()
        return Mistake(row[0], row[1], Position.from_json(json.loads(row[2]))) if row else None

    def times_solved(self, key: str, now: float) -> int | None:
        """How many times in a row it has been solved. None if it is solved since it was opened."""
        query = "SELECT max(solved) FROM mistakes WHERE key = ? AND due_at <= ?"
        with self._database.reading() as connection:
            times: int | None = connection.execute(query, (key, now)).fetchone()[0]
        return times

    def schedule(self, key: str, solved: int, now: float, wait: float) -> None:
        # A restore keeps the later change, and this is later even if the clock is behind.
        changed_at = "max(?, changed_at + 0.001)"
        query = f"""
            UPDATE mistakes SET solved = ?, due_at = ?, changed_at = {changed_at}
            WHERE {_ONE_PUZZLE}
        """
        with self._database.writing() as connection:
            connection.execute(query, (solved, now + wait, now, key))

    def note_opened(self, key: str, now: float) -> None:
        """It goes behind the others that are due. A restore does not carry that elsewhere."""
        with self._database.writing() as connection:
            connection.execute(f"UPDATE mistakes SET due_at = ? WHERE {_ONE_PUZZLE}", (now, key))

    def latest_causes(self, limit: int) -> list[str]:
        """The kinds of cause of the latest mistakes since the statistics were begun afresh."""
        query = f"SELECT cause FROM mistakes WHERE made_at >= {AFRESH_AT} ORDER BY made_at DESC"
        with self._database.reading() as connection:
            return [cause for (cause,) in connection.execute(f"{query} LIMIT ?", (limit,))]

    def latest_puzzles(self, limit: int) -> list[TriedPuzzle]:
        """The one last played first. One that is damaged is left out."""
        query = """
            SELECT id, puzzle, begun_order, helped, status = 'given_up'
            FROM games JOIN lines ON game = id WHERE kind = 'puzzle' AND puzzle IS NOT NULL
            ORDER BY played_at DESC, id DESC LIMIT ?
        """
        with self._database.reading() as connection:
            rows = connection.execute(query, (limit,)).fetchall()
        tried = []
        for game_id, puzzle, *flags in rows:
            with suppress(ValueError, TypeError):
                tried.append(TriedPuzzle(game_id, Puzzle.from_text(puzzle), *map(bool, flags)))
        return tried

    def solved_by_level(self) -> dict[int | None, int]:
        """None stands for the player's own mistakes."""
        query = """
            SELECT json_extract(puzzle, '$.level'), count(*) FROM games JOIN lines ON game = id
            WHERE kind = 'puzzle' AND json_valid(puzzle) AND json_extract(puzzle, '$.is_solved')
            GROUP BY 1
        """
        with self._database.reading() as connection:
            return dict(connection.execute(query).fetchall())
