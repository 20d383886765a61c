"""Lists of games, read without replaying any."""

import sqlite3
from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, cast

from typing_extensions import TypedDict

from freecell.game import Kind, Status, title_of_set_apart
from freecell.rules import Table
from freecell.store.conditions import BEGUN, COUNTED, FROM_BEFORE, ON_TABLE, OWN, table_values
from freecell.store.database import Database
from freecell.words import Message

StatusFilter = Literal["playing", "won", "given_up", "ended"]

_SUMMARY: Final = f"""
    SELECT id, revision, deal, CAST(title AS TEXT) AS title, kind, variant, columns, cells,
        status, moves, round(seconds, 3) AS seconds, cards_home, helped, date, set_apart,
        {BEGUN} AS begun, in_statistics AND NOT {FROM_BEFORE} AS counts,
        strftime('%Y-%m-%dT%H:%M:%SZ', played_at, 'unixepoch') AS updated_at
    FROM games
"""
_FLAGS: Final = ("helped", "begun", "counts", "set_apart")
# Restored games have high ids but may be old. The game named may have been deleted since.
_OLDER: Final = """(created_at, id) < (coalesce(
    (SELECT created_at FROM games WHERE id >= :before ORDER BY id LIMIT 1),
    (SELECT created_at FROM games, sqlite_sequence WHERE seq >= :before ORDER BY id DESC LIMIT 1),
    9e99
), :before)"""


class Summary(TypedDict):
    id: int
    revision: int
    deal: int | None
    title: Message | str | None
    kind: Kind
    variant: str
    columns: int
    cells: int
    status: Status
    moves: int
    seconds: float
    cards_home: int
    helped: bool
    date: str | None
    begun: bool
    counts: bool
    set_apart: bool
    updated_at: str
    """When it was last played. Opening it changes nothing."""


class DailyGame(NamedTuple):
    date: str
    status: Status
    id: int
    begun_order: int
    """0 if it has had no move."""
    played_at: float


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def newest(
        self,
        status: StatusFilter | None,
        deal: int | None,
        table: Table | None,
        before: int | None,
        counted: bool,
        limit: int,
    ) -> list[Summary]:
        """The games that match each filter given, newest first. Puzzles are left out."""
        filters = {
            "status != 'playing'" if status == "ended" else "status = :status": status,
            "deal = :deal": deal,
            ON_TABLE: table,
            _OLDER: before,
            COUNTED: counted,
            "kind != 'puzzle'": True,
        }
        where = " AND ".join(test for test, given in filters.items() if given)
        return self._summaries(
            f"WHERE {where} ORDER BY created_at DESC, id DESC LIMIT :limit",
            {"status": status, "deal": deal, "before": before, "limit": limit}
            | (table_values(table) if table else {}),
        )

    def unfinished(self, limit: int) -> list[Summary]:
        """Games that were begun and left, and after them such retries."""
        games = self._last_played(f"{BEGUN} AND kind != 'puzzle'", {"limit": limit})
        return sorted(games, key=lambda game: game["kind"] == "retry")

    def to_continue(self) -> Summary | None:
        return next(iter(self._last_played(OWN, {"limit": 1})), None)

    def to_resume(self, deal: int, table: Table) -> Summary | None:
        """The player's own unfinished game of that deal, played from its start."""
        which = f"{OWN} AND in_statistics AND deal = :deal AND {ON_TABLE}"
        found = self._last_played(which, {"deal": deal, "limit": 1, **table_values(table)})
        return next(iter(found), None)

    def has_won(self, deal: int, table: Table) -> bool:
        """Whether the player has won that deal, and with no extra cells to help.

        An imported win or a retry is not theirs.
        """
        query = """
            SELECT 1 FROM games WHERE deal = :deal AND status = 'won' AND in_statistics
                AND variant = :variant AND columns = :columns AND cells <= max(:cells, :usual)
        """
        values = {"deal": deal, "usual": table.variant.cells, **table_values(table)}
        with self._database.reading() as connection:
            return connection.execute(query, values).fetchone() is not None

    def daily_games(self) -> list[DailyGame]:
        """A day's games in the order last played. Ids say nothing of that after a restore."""
        query = """
            SELECT date, status, id, coalesce(begun_order, 0), played_at FROM games
            WHERE date IS NOT NULL AND date = date(date, '+0 days') AND NOT set_apart
                AND kind != 'puzzle' AND status IN ('playing', 'won', 'given_up')
            ORDER BY date, played_at, id
        """
        with self._database.reading() as connection:
            return [DailyGame(*row) for row in connection.execute(query)]

    def count_begun(self, most: int) -> int:
        """How many games and puzzles have had a move, counting no further than `most`."""
        query = f"SELECT count(*) FROM (SELECT 1 FROM games WHERE {BEGUN} LIMIT ?)"
        with self._database.reading() as connection:
            return int(connection.execute(query, (most,)).fetchone()[0])

    def _last_played(self, which: str, values: Mapping[str, object]) -> list[Summary]:
        order = "ORDER BY games.updated_at DESC, id DESC LIMIT :limit"
        return self._summaries(f"WHERE status = 'playing' AND {which} {order}", values)

    def _summaries(self, clauses: str, values: Mapping[str, object]) -> list[Summary]:
        with self._database.reading() as connection:
            rows = connection.execute(_SUMMARY + clauses, values).fetchall()
        return [*map(_summary, rows)]


def _summary(row: sqlite3.Row) -> Summary:
    summary = cast(Summary, {**row} | {name: bool(row[name]) for name in _FLAGS})
    if summary["set_apart"]:
        summary["title"] = title_of_set_apart(row["title"], row["deal"])
    return summary
