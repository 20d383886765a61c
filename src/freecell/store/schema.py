"""The database's format, as the migrations that build it.

A new database runs them all, and an older one those that it lacks. To change the format, append a
migration. Never edit one that was released.
"""

import hashlib
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Final

from freecell.store.conditions import NOTE_TRIES
from freecell.store.conversions import changes_for_format_3, was_autoplays_loss

Migration = tuple[str | Callable[[sqlite3.Connection], None], ...]
"""SQL statements, and functions for what SQL cannot do. They share one transaction, so a function
must not commit or call `executescript`."""

LINE_COLUMNS: Final = ("start", "steps", "hints", "puzzle")
"""The parts of a game that are in `lines`. The rest are in `games`."""

# `status`, the table and `cards_home` repeat what `lines` implies, so that lists and statistics
# replay nothing. The long texts are kept apart so that those scans stay short.
_FORMAT_1: Final[Migration] = (
    """CREATE TABLE games (
        id            INTEGER PRIMARY KEY AUTOINCREMENT,
        revision      INTEGER NOT NULL,
        kind          TEXT NOT NULL,
        deal          INTEGER,
        title         TEXT,
        date          TEXT,
        cells         INTEGER NOT NULL,
        autoplay      TEXT NOT NULL,
        status        TEXT NOT NULL,
        moves         INTEGER NOT NULL,
        cards_home    INTEGER NOT NULL,
        seconds       REAL NOT NULL,
        last_beat     REAL,
        helped        INTEGER NOT NULL,
        in_statistics INTEGER NOT NULL,
        begun_order   INTEGER UNIQUE,
        difficulty    TEXT,
        par           INTEGER,
        created_at    REAL NOT NULL,
        updated_at    REAL NOT NULL
    )""",
    """CREATE TABLE lines (
        game  INTEGER PRIMARY KEY REFERENCES games,
        start TEXT NOT NULL,
        steps TEXT NOT NULL,
        hints TEXT
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE INDEX unfinished_games ON games (updated_at) WHERE status = 'playing'",
    "CREATE INDEX daily_games ON games (date) WHERE date IS NOT NULL",
)


def _describe_old_games(connection: sqlite3.Connection) -> None:
    """Copies of one folder give a game one uid, so that a restore does not double it."""
    # The casts keep one damaged game from stopping the conversion of the rest.
    query = """
        SELECT id, created_at, CAST(autoplay AS BLOB), CAST(moves AS INTEGER), CAST(steps AS BLOB)
        FROM games JOIN lines ON game = id
    """
    rows = []
    for game_id, created_at, autoplay, moves, steps in connection.execute(query):
        uid = hashlib.sha256(f"{game_id} {created_at!r}".encode()).hexdigest()[:32]
        settings = {word[3:4] for word in steps.split()[:moves]}
        rows.append((uid, settings <= {autoplay[:1]}, len(steps.split()), game_id))
    connection.executemany(
        """UPDATE games SET uid = ?, one_autoplay = ?,
        given_steps = CASE WHEN in_statistics THEN 0 ELSE ? END WHERE id = ?""",
        rows,
    )


_FORMAT_2: Final[Migration] = (
    "ALTER TABLE games ADD COLUMN uid TEXT",
    "ALTER TABLE games ADD COLUMN begun_at REAL",
    "ALTER TABLE games ADD COLUMN played_at REAL NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN given_steps INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN has_undone INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN one_autoplay INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE games ADD COLUMN par_proved INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN par_searched INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN examined_at_revision INTEGER",
    "ALTER TABLE lines ADD COLUMN puzzle TEXT",
    "ALTER TABLE settings ADD COLUMN changed_at REAL NOT NULL DEFAULT 0",
    """CREATE TABLE mistakes (
        key        TEXT PRIMARY KEY,
        game_uid   TEXT NOT NULL,
        position   TEXT NOT NULL,
        cause      TEXT NOT NULL,
        made_at    REAL NOT NULL,
        solved     INTEGER NOT NULL,
        due_at     REAL NOT NULL,
        changed_at REAL NOT NULL
    )""",
    _describe_old_games,
    # Format 1 did not record undos, so no game that has a move may claim to have had none.
    "UPDATE games SET played_at = updated_at, has_undone = revision > 0",
    # Nor when a game was begun: this is the earliest time that keeps the order.
    """UPDATE games SET begun_at = begun.at FROM (
        SELECT id, max(created_at) OVER (ORDER BY begun_order) AS at
        FROM games WHERE begun_order IS NOT NULL
    ) AS begun WHERE begun.id = games.id""",
    "CREATE UNIQUE INDEX games_by_uid ON games (uid)",
    "CREATE INDEX games_by_age ON games (created_at)",
    "CREATE INDEX untouched_games ON games (deal) WHERE begun_order IS NULL",
    "CREATE INDEX fastest_wins ON games (helped, seconds) WHERE status = 'won'",
    "CREATE INDEX puzzles ON games (played_at) WHERE kind = 'puzzle'",
)


def _convert_games_to_format_3(connection: sqlite3.Connection) -> None:
    # One damaged text must not stop the conversion of the rest.
    connection.text_factory = partial(bytes.decode, errors="replace")
    connection.row_factory = sqlite3.Row
    for game in connection.execute("SELECT * FROM games JOIN lines ON game = id ORDER BY id"):
        for name, value in changes_for_format_3(dict(game)).items():
            table, key = ("lines", "game") if name in LINE_COLUMNS else ("games", "id")
            update = f"UPDATE {table} SET {name} = ? WHERE {key} = ?"
            connection.execute(update, (value, game["id"]))
    for mistake in connection.execute("SELECT * FROM mistakes").fetchall():
        if was_autoplays_loss(dict(mistake)):
            connection.execute("DELETE FROM mistakes WHERE key = :key", dict(mistake))
    connection.text_factory, connection.row_factory = str, None


# A game that was played on in two places has a row for each line, and they share its `uid`.
_FORMAT_3: Final[Migration] = (
    "ALTER TABLE games ADD COLUMN set_apart INTEGER NOT NULL DEFAULT 0",
    "DROP INDEX games_by_uid",
    "CREATE INDEX games_by_uid ON games (uid)",
    "ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'freecell'",
    "ALTER TABLE games ADD COLUMN columns INTEGER NOT NULL DEFAULT 8",
    # Until now a mere look at a game made it the one to continue.
    "UPDATE games SET updated_at = played_at WHERE status = 'playing'",
    # What a review found. `habit` is null until then, and empty if it named no pattern.
    "ALTER TABLE games ADD COLUMN accuracy INTEGER",
    "ALTER TABLE games ADD COLUMN habit TEXT",
    # A detour's puzzle is made by the review that proves it.
    "ALTER TABLE mistakes ADD COLUMN puzzle TEXT",
    "ALTER TABLE mistakes ADD COLUMN hints TEXT",
    """CREATE TABLE tries (
        key      TEXT PRIMARY KEY,
        game_uid TEXT NOT NULL,
        rating   INTEGER NOT NULL,
        solved   INTEGER NOT NULL,
        tried_at REAL NOT NULL
    )""",
    """CREATE TABLE unlocked (
        name      TEXT PRIMARY KEY,
        game_uid  TEXT NOT NULL,
        earned_at REAL NOT NULL
    )""",
    _convert_games_to_format_3,
    NOTE_TRIES,
)

MIGRATIONS: Final[tuple[Migration, ...]] = (_FORMAT_1, _FORMAT_2, _FORMAT_3)
VERSION: Final = len(MIGRATIONS)
