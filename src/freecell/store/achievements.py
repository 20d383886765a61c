"""The deeds that achievements count, read from the saved games, and the achievements earned."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from freecell.store.conditions import BEGUN, RANKED_WIN
from freecell.store.database import Database

DeedKind = Literal[
    "win",
    "unaided_win",
    "win_without_undo",
    "win_in_a_row",
    "accurate_win",
    "win_near_par",
    "perfect_win",
    "hard_win",
    "expert_win_without_undo",
    "win_with_two_cells",
    "win_with_no_cells",
    "variant_won",
    "daily_win",
    "daily_win_in_a_row",
    "first_try",
    "daily_first_try",
    "hard_first_try",
    "mistake_solved",
    "mistake_mastered",
    "shortcut_found",
]

_WON: Final = f"{RANKED_WIN} AND in_statistics"
_UNAIDED: Final = f"{_WON} AND NOT helped"
_AGAINST_PAR: Final = f"{_UNAIDED} AND par_proved AND one_autoplay"


def _games(which: str, each: str = "uid") -> str:
    return f"SELECT uid, min(played_at) AS at FROM games WHERE {which} GROUP BY {each}"


def _tries(which: str) -> str:
    return f"SELECT game_uid AS uid, tried_at AS at FROM tries WHERE solved AND {which}"


def _puzzles(field: str, least: int) -> str:
    return f"""
        SELECT uid, played_at AS at FROM games JOIN lines ON game = id
        WHERE kind = 'puzzle' AND json_valid(puzzle) AND json_extract(puzzle, '$.is_solved')
            AND json_extract(puzzle, '$.{field}') >= {least}
    """


def _best_run(deeds: str) -> str:
    """Deeds in a row share a `run`. This is the first run that is long enough, or the longest."""
    return f"""
        WITH deeds AS MATERIALIZED ({deeds}) SELECT uid, at FROM deeds WHERE run = (
            SELECT run FROM deeds GROUP BY run ORDER BY min(count(*), :total) DESC, run LIMIT 1
        )
    """


_DEEDS: Final[Mapping[DeedKind, str]] = {
    "win": _games(_WON),
    "unaided_win": _games(_UNAIDED),
    "win_without_undo": _games(f"{_UNAIDED} AND NOT has_undone"),
    "win_in_a_row": _best_run(f"""
        SELECT uid, played_at AS at, run FROM (
            SELECT uid, played_at, status, sum(status != 'won') OVER (ORDER BY begun_order) AS run
            FROM games WHERE in_statistics AND deal IS NOT NULL AND {BEGUN}
        ) WHERE status = 'won'
    """),
    "accurate_win": _games(f"{_UNAIDED} AND accuracy >= 90"),
    "win_near_par": _games(f"{_AGAINST_PAR} AND moves <= par + 5"),
    "perfect_win": _games(f"{_AGAINST_PAR} AND moves <= par"),
    "hard_win": _games(f"{_UNAIDED} AND difficulty IN ('hard', 'expert')"),
    "expert_win_without_undo": _games(f"{_UNAIDED} AND difficulty = 'expert' AND NOT has_undone"),
    "win_with_two_cells": _games(f"{_UNAIDED} AND cells <= 2 AND columns <= 8"),
    "win_with_no_cells": _games(f"{_UNAIDED} AND cells = 0"),
    "variant_won": _games(_WON, each="variant"),
    "daily_win": _games(f"{_WON} AND date IS NOT NULL", each="date"),
    "daily_win_in_a_row": _best_run(f"""
        SELECT uid, min(played_at) AS at, julianday(date) - row_number() OVER (ORDER BY date) AS run
        FROM games WHERE {_WON} AND date IS NOT NULL GROUP BY date
    """),
    "first_try": _tries("TRUE"),
    "daily_first_try": _tries("key != game_uid"),
    "hard_first_try": _tries("rating >= 1400"),
    "mistake_solved": _puzzles("back_in_days", 1),
    "mistake_mastered": _puzzles("back_in_days", 7),
    "shortcut_found": _puzzles("to_beat", 1),
}


class Deed(NamedTuple):
    game_uid: str
    at: float


class Achievements:
    def __init__(self, database: Database) -> None:
        self._database = database

    def deeds(self, kind: DeedKind, total: int) -> list[Deed]:
        """The earliest of that kind, and no more than `total`."""
        query = f"SELECT uid, at + 0 FROM ({_DEEDS[kind]}) ORDER BY at, uid LIMIT :total"
        with self._database.reading() as connection:
            return [Deed(*row) for row in connection.execute(query, {"total": total})]

    def earned(self) -> dict[str, float]:
        """When each was earned."""
        with self._database.reading() as connection:
            return dict(connection.execute("SELECT name, earned_at + 0 FROM unlocked").fetchall())

    def earned_by(self, game_id: int) -> list[str]:
        query = "SELECT name FROM unlocked JOIN games ON uid = game_uid WHERE id = ?"
        with self._database.reading() as connection:
            return [name for (name,) in connection.execute(query, (game_id,))]

    def unlock(self, name: str, last_deed: Deed) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO unlocked VALUES (?, ?, ?)", (name, *last_deed)
            )
