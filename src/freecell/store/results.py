"""What the statistics are made from: each played game's outcome, difficulty and par."""

import sqlite3
from contextlib import closing
from itertools import chain
from typing import Any, Final, NamedTuple

from typing_extensions import TypedDict

from freecell.rules import PLAIN_TABLE, Autoplay, Table
from freecell.store.conditions import BEGUN, COUNTED, ON_TABLE, RANKED_WIN, table_values
from freecell.store.database import Database

_TALLIES: Final = f"""
    SELECT variant, columns, cells, difficulty, count(*) AS played, sum(status = 'won') AS won,
        sum(status = 'won' AND helped) AS won_with_help, sum(status = 'given_up') AS lost,
        round(min(seconds) FILTER (WHERE {RANKED_WIN} AND NOT helped), 3) AS best_seconds,
        total(seconds) AS seconds, sum({RANKED_WIN}) AS ranked_wins,
        total(seconds) FILTER (WHERE {RANKED_WIN}) AS ranked_seconds,
        total(moves) FILTER (WHERE {RANKED_WIN}) AS ranked_moves
    FROM games NOT INDEXED WHERE {COUNTED} GROUP BY variant, columns, cells, difficulty
"""
# One text rather than a row for each game: 50,000 rows would hold the GIL for too long.
# The limit keeps SQLite from dropping the order.
_IN_ORDER: Final = f"""
    SELECT variant, columns, cells, substr(status, 1, 1) AS letter
    FROM games WHERE {COUNTED} ORDER BY begun_order LIMIT -1
"""
_OUTCOMES: Final = "group_concat(letter, '')"  # not translated: SQL
_OUTCOMES_ON_TABLE: Final = f"{_OUTCOMES} FILTER (WHERE (variant, columns, cells) = (?, ?, ?))"
_FASTEST: Final = f"""
    SELECT id AS game, deal, round(seconds, 3) AS seconds, moves, helped
    FROM games WHERE {COUNTED} AND {RANKED_WIN} AND {ON_TABLE} AND helped = :helped
    ORDER BY games.seconds, id
"""
_AGAINST_PAR: Final = f"""
    SELECT id AS game, deal, moves, min(par, moves) AS par, helped, par_proved AS shortest,
        strftime('%Y-%m-%dT%H:%M:%SZ', played_at, 'unixepoch') AS date
    FROM games WHERE {COUNTED} AND status = 'won' AND par IS NOT NULL AND one_autoplay
        AND {ON_TABLE}
    ORDER BY begun_order DESC LIMIT :limit
"""
_REVIEWED: Final = f"""
    SELECT id AS game, deal, accuracy, status = 'won' AS won, helped, habit,
        strftime('%Y-%m-%dT%H:%M:%SZ', played_at, 'unixepoch') AS date
    FROM games WHERE {COUNTED} AND accuracy IS NOT NULL AND ({ON_TABLE} OR :on_any_table)
    ORDER BY begun_order DESC LIMIT :limit
"""
_STREAK_UP_TO: Final = f"""
    WITH this AS (SELECT begun_order AS place FROM games WHERE id = ? AND {COUNTED})
    SELECT count(*) FROM games, this WHERE {COUNTED} AND begun_order <= place AND begun_order > (
        SELECT coalesce(max(begun_order), 0) FROM games
        WHERE {COUNTED} AND status != 'won' AND begun_order <= place
    )
"""
_IMPROVE_PAR: Final = """
    UPDATE games SET par = :par, par_proved = :proved
    WHERE id = :id AND autoplay = :autoplay
        AND (par IS NULL OR par > :par OR :proved > par_proved)
"""


class TableName(NamedTuple):
    """A table as it is stored."""

    variant: str
    columns: int
    cells: int

    @staticmethod
    def of(table: Table) -> "TableName":
        return TableName(table.variant.name, table.columns, table.cells)


class Tally(NamedTuple):
    table: TableName
    difficulty: str | None
    played: int = 0
    won: int = 0
    won_with_help: int = 0
    lost: int = 0
    best_seconds: float | None = None
    seconds: float = 0
    ranked_wins: int = 0
    """Wins of numbered deals, which the next two add up."""
    ranked_seconds: float = 0
    ranked_moves: float = 0


class Win(TypedDict):
    game: int
    deal: int | None
    moves: int
    helped: bool


class TimedWin(Win):
    seconds: float


class WinAgainstPar(Win):
    par: int
    shortest: bool
    date: str


class ReviewedGame(TypedDict):
    game: int
    deal: int | None
    accuracy: int
    won: bool
    helped: bool
    habit: str
    """The commonest pattern behind its wasted moves. It is empty if none was named."""
    date: str


class Totals(NamedTuple):
    tallies: list[Tally]
    """The counts for each table and difficulty, None among them."""
    outcomes: str
    """A letter for each played game in the order begun: `w`on, `g`iven up or `p`laying."""
    outcomes_by_table: dict[TableName, str]
    best_times: list[TimedWin]
    best_helped_times: list[TimedWin]
    against_par: list[WinAgainstPar]
    """The latest wins, newest first."""


class SavedPar(NamedTuple):
    moves: int | None = None
    is_proved: bool = False
    was_searched: bool = False
    """Whether the full search for a proof has been made."""


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def totals(self, table: Table, best_times: int, against_par: int) -> Totals:
        """Everything as of one moment. Each list has at most that many wins, on that table."""
        values = table_values(table)
        with self._database.reading() as connection:

            def fastest(helped: bool) -> list[TimedWin]:
                wins = connection.execute(_FASTEST, {"helped": helped, **values})
                return _best_of_each_deal(wins, best_times)

            tallies = [Tally(TableName(*row[:3]), *row[3:]) for row in connection.execute(_TALLIES)]
            tables = list(dict.fromkeys(tally.table for tally in tallies))
            texts = ", ".join([_OUTCOMES, *[_OUTCOMES_ON_TABLE] * len(tables)])
            in_all, *by_table = connection.execute(
                f"SELECT {texts} FROM ({_IN_ORDER})", [*chain(*tables)]
            ).fetchone()
            latest = connection.execute(_AGAINST_PAR, {"limit": against_par, **values})
            return Totals(
                tallies,
                in_all or "",
                dict(zip(tables, by_table, strict=True)),
                fastest(helped=False),
                fastest(helped=True),
                list(map(_with_flags, latest)),
            )

    def streak_up_to(self, game_id: int) -> int:
        """How many wins in a row end with that game; 0 if it is not a win that counts."""
        with self._database.reading() as connection:
            return int(connection.execute(_STREAK_UP_TO, (game_id,)).fetchone()[0])

    def is_best_time(self, game_id: int, table: Table) -> bool:
        """Whether that is the table's fastest unaided win, and there is another for it to beat."""
        values = {"helped": False, **table_values(table)}
        with self._database.reading() as connection:
            fastest = connection.execute(f"{_FASTEST} LIMIT 2", values).fetchall()
        return len(fastest) == 2 and fastest[0]["game"] == game_id

    def difficulty(self, game_id: int) -> str | None:
        with self._database.reading() as connection:
            query = "SELECT max(difficulty) FROM games WHERE id = ?"
            difficulty: str | None = connection.execute(query, (game_id,)).fetchone()[0]
        return difficulty

    def par(self, game_id: int, autoplay: Autoplay) -> SavedPar:
        """Nothing is known if the game's autoplay is another by now."""
        query = "SELECT par, par_proved, par_searched FROM games WHERE id = ? AND autoplay = ?"
        with self._database.reading() as connection:
            row = connection.execute(query, (game_id, autoplay)).fetchone()
        return SavedPar(row[0], bool(row[1]), bool(row[2])) if row else SavedPar()

    def unrated(self, limit: int) -> list[int]:
        """Played games that lack their difficulty, or are won and lack their par. Newest first."""
        query = f"""
            SELECT id FROM games WHERE in_statistics AND {BEGUN}
                AND (difficulty IS NULL AND {ON_TABLE} OR status = 'won' AND par IS NULL)
            ORDER BY id DESC LIMIT :limit
        """
        values = {"limit": limit, **table_values(PLAIN_TABLE)}
        with self._database.reading() as connection:
            return [game_id for (game_id,) in connection.execute(query, values)]

    def reviewed(self, table: Table | None, limit: int) -> list[ReviewedGame]:
        """The latest games that have an accuracy, on that table or on any. Newest first."""
        values = {"limit": limit, "on_any_table": not table, **table_values(table or PLAIN_TABLE)}
        with self._database.reading() as connection:
            return list(map(_with_flags, connection.execute(_REVIEWED, values)))

    def unreviewed(self, among: int) -> list[int]:
        """Those of the latest games to end that no review has judged."""
        query = f"""
            SELECT id FROM (
                SELECT id, habit FROM games WHERE in_statistics AND {BEGUN} AND status != 'playing'
                ORDER BY begun_order DESC LIMIT ?
            ) WHERE habit IS NULL
        """
        with self._database.reading() as connection:
            return [game_id for (game_id,) in connection.execute(query, (among,))]

    def set_review(self, game_id: int, revision: int, accuracy: int | None, habit: str) -> None:
        """Keep what a review found, unless a restore has changed the game since."""
        query = "UPDATE games SET accuracy = ?, habit = ? WHERE id = ? AND revision = ?"
        with self._database.writing() as connection:
            connection.execute(query, (accuracy, habit, game_id, revision))

    def set_difficulty(self, game_id: int, difficulty: str | None) -> None:
        with self._database.writing() as connection:
            query = "UPDATE games SET difficulty = ? WHERE id = ?"
            connection.execute(query, (difficulty, game_id))

    def note_par_searched(self, game_id: int, autoplay: Autoplay) -> None:
        query = "UPDATE games SET par_searched = TRUE WHERE id = ? AND autoplay = ?"
        with self._database.writing() as connection:
            connection.execute(query, (game_id, autoplay))

    def set_par(self, game_id: int, par: int, proved: bool, autoplay: Autoplay) -> None:
        """Keep that par if it is lower or newly proved, and the game still has that autoplay."""
        values = {"id": game_id, "par": par, "proved": proved, "autoplay": autoplay}
        with self._database.writing() as connection:
            connection.execute(_IMPROVE_PAR, values)


def _best_of_each_deal(fastest: sqlite3.Cursor, limit: int) -> list[TimedWin]:
    best: dict[int, TimedWin] = {}
    with closing(fastest):
        for row in fastest:
            if len(best) == limit:
                break
            best.setdefault(row["deal"], _with_flags(row))
    return list(best.values())


def _with_flags(row: sqlite3.Row) -> Any:
    flags = ("helped", "shortest", "won")
    return {name: bool(value) if name in flags else value for name, value in dict(row).items()}
