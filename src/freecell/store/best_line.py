"""Which line counts, of a game that was played on in two places and so has several."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from freecell.game import Puzzle

Line = Mapping[str, Any]
"""A row of `games` with its row of `lines`."""


class Merit(NamedTuple):
    """The greater, the better."""

    is_won: bool
    is_unaided_win: bool
    length: int
    """Negative for a win, where the shorter line is the better."""


def lines_of(connection: sqlite3.Connection, uid: str) -> list[dict[str, Any]]:
    query = "SELECT * FROM games JOIN lines ON game = id WHERE uid = ? ORDER BY id"
    return [dict(row) for row in connection.execute(query, (uid,))]


def merit(line: Line) -> Merit:
    length = len(line["steps"].split())
    if line["status"] == "won" or _is_solved(line["puzzle"]):
        return Merit(True, not line["helped"], -length)
    return Merit(False, False, length)


def counting_once(lines: Sequence[Line], copies: Sequence[Line]) -> list[dict[str, Any]]:
    """Those lines, the best first and the others set apart. It counts if any of the copies did."""
    best, *others = sorted(lines, key=_standing, reverse=True)
    as_the_game = {
        "set_apart": min(copy["set_apart"] for copy in copies),
        "in_statistics": max(copy["in_statistics"] for copy in copies),
    }
    return [
        {**best, **as_the_game},
        *({**line, "set_apart": 1, "in_statistics": 0} for line in others),
    ]


def count_best_line(connection: sqlite3.Connection, uid: str, without: int | None = None) -> None:
    """Choose again, since a line has changed or the one with that id is about to be deleted."""
    copies = lines_of(connection, uid)
    if lines := [line for line in copies if line["id"] != without]:
        connection.executemany(
            """UPDATE games SET set_apart = :set_apart, in_statistics = :in_statistics
            WHERE id = :id""",
            counting_once(lines, copies),
        )


def _standing(line: Line) -> tuple[object, ...]:
    """The moves themselves settle a tie, so that every device chooses the same line."""
    quickness = -line["seconds"] if line["status"] == "won" else 0
    return merit(line), quickness, line["status"] == "playing", line["steps"]


def _is_solved(puzzle: str | None) -> bool:
    try:
        return bool(puzzle and Puzzle.from_text(puzzle).is_solved)
    except (ValueError, TypeError, RecursionError):
        return False
