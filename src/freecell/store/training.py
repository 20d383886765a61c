"""The player's own losing moves and detours, when each is due as a puzzle, and puzzles tried."""

import json
from contextlib import suppress
from typing import Final, NamedTuple

from freecell.game import Puzzle
from freecell.rules import Position
from freecell.store.conditions import AFRESH_AT, OWN
from freecell.store.database import Database

_NOTE: Final = """
    INSERT OR IGNORE INTO mistakes
    SELECT uid || ' ' || :move, uid, :position, :cause, played_at, 0, 0, played_at, :puzzle, :hints
    FROM games WHERE id = :game
"""
_OLD_DETOUR: Final = """cause = 'detour' AND key NOT IN (
    SELECT key FROM mistakes WHERE cause = 'detour' ORDER BY made_at DESC, key LIMIT 3
)"""
# A solved detour keeps its row for a while, or a restore would bring it back.
_WAITING: Final = f"NOT ({_OLD_DETOUR} OR cause = 'detour' AND solved)"
# One that has been opened is due as of then, and waits behind those that fall due later today.
_DUE: Final = f"""
    SELECT key, id, position, puzzle, hints FROM mistakes JOIN games ON uid = game_uid
    WHERE due_at < :midnight AND {_WAITING}
    ORDER BY due_at <= :now, due_at, made_at DESC, set_apart
"""
_PUZZLE: Final = "game_uid, position, cause = 'detour'"  # not translated: SQL
"""A game's losing moves from one position are one puzzle."""
_ONE_PUZZLE: Final = f"({_PUZZLE}) = (SELECT {_PUZZLE} FROM mistakes WHERE key = ?)"
_TRIED: Final = """
    SELECT id, puzzle, date, begun_order, helped, status = 'given_up'
    FROM games JOIN lines ON game = id WHERE kind = 'puzzle' AND puzzle IS NOT NULL
"""


class Mistake(NamedTuple):
    key: str
    game: int
    position: Position
    """The table just before the losing move or the detour."""
    puzzle: Puzzle | None
    """A detour's, which is made already."""
    hint_lines: str | None


class Backlog(NamedTuple):
    due: int
    in_all: int
    next_due: str | None


class TriedPuzzle(NamedTuple):
    game: int
    puzzle: Puzzle
    date: str | None
    begun: bool
    helped: bool
    given_up: bool


class Training:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, game_id: int, move: str, before: Position, cause: str) -> None:
        """Keep a losing move, unless that game has one of that name already. It is due at once."""
        values = {"game": game_id, "move": move, "position": _write(before), "cause": cause}
        with self._database.writing() as connection:
            connection.execute(_NOTE, values | {"puzzle": None, "hints": None})

    def note_detour(self, game_id: int, before: Position, puzzle: Puzzle, hint_lines: str) -> None:
        """Keep a game's one detour. Only the latest three games have theirs kept."""
        values = {"game": game_id, "move": "detour", "position": _write(before), "cause": "detour"}
        with self._database.writing() as connection:
            connection.execute(_NOTE, values | {"puzzle": puzzle.to_text(), "hints": hint_lines})
            connection.execute(f"DELETE FROM mistakes WHERE {_OLD_DETOUR}")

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
        """As of the day that ends then."""
        query = f"""
            SELECT count(*) FILTER (WHERE due_at < :midnight), count(*), strftime(
                '%Y-%m-%dT%H:%M:%SZ', min(due_at) FILTER (WHERE due_at >= :midnight), 'unixepoch'
            ) FROM (SELECT min(due_at) AS due_at FROM mistakes WHERE {_WAITING} GROUP BY {_PUZZLE})
        """
        with self._database.reading() as connection:
            return Backlog(*connection.execute(query, {"midnight": midnight}).fetchone())

    def next_due(self, now: float, midnight: float) -> Mistake | None:
        times = {"now": now, "midnight": midnight}
        with self._database.reading() as connection:
            row = connection.execute(f"{_DUE} LIMIT 1", times).fetchone()
        if row is None:
            return None
        key, game_id, position, puzzle, hints = row
        before = Position.from_json(json.loads(position))
        return Mistake(key, game_id, before, _read_puzzle(puzzle), hints)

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
        """The kinds of cause of the latest losses since the statistics were begun afresh."""
        query = f"""
            SELECT cause FROM mistakes WHERE made_at >= {AFRESH_AT} AND cause != 'detour'
            ORDER BY made_at DESC LIMIT ?
        """
        with self._database.reading() as connection:
            return [cause for (cause,) in connection.execute(query, (limit,))]

    def latest_puzzles(self, limit: int) -> list[TriedPuzzle]:
        """The one last played first."""
        return self._tried("ORDER BY played_at DESC, id DESC LIMIT ?", limit)

    def daily_puzzle(self, date: str) -> TriedPuzzle | None:
        """Two devices may each have made it. The one that got furthest stands for the day."""
        return max(
            self._tried("AND date = ? ORDER BY played_at, uid", date),
            key=lambda each: (each.puzzle.is_solved, each.puzzle.slips, each.helped, each.begun),
            default=None,
        )

    def solved_by_level(self) -> dict[int | None, int]:
        """None stands for the player's own mistakes."""
        query = """
            SELECT json_extract(puzzle, '$.level'), count(*) FROM games JOIN lines ON game = id
            WHERE kind = 'puzzle' AND json_valid(puzzle) AND json_extract(puzzle, '$.is_solved')
            GROUP BY 1
        """
        with self._database.reading() as connection:
            return dict(connection.execute(query).fetchall())

    def _tried(self, clauses: str, value: object) -> list[TriedPuzzle]:
        """One that is damaged is left out."""
        with self._database.reading() as connection:
            rows = connection.execute(_TRIED + clauses, (value,)).fetchall()
        return [
            TriedPuzzle(game_id, puzzle, date, *map(bool, flags))
            for game_id, text, date, *flags in rows
            if (puzzle := _read_puzzle(text))
        ]


def _write(position: Position) -> str:
    return json.dumps(position.to_json(), separators=(",", ":"))


def _read_puzzle(text: str) -> Puzzle | None:
    with suppress(ValueError, TypeError):
        return Puzzle.from_text(text)
    return None
