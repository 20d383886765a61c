"""From a database to a backup."""

import sqlite3
from collections.abc import Iterator
from typing import IO, Final

from freecell.store.backups.file import write_rows
from freecell.store.backups.rows import LISTS, Row, fields_of, is_portable, is_row_of
from freecell.store.database import Database

# A game's lines stand together, since they were begun at one moment.
_SOURCES: Final = {
    "games": "games JOIN lines ON game = id ORDER BY begun_order, created_at, uid",
    "mistakes": "mistakes ORDER BY key",
    "settings": "settings ORDER BY name",
    "tries": "tries ORDER BY key",
    "unlocked": "unlocked ORDER BY name",
}


def take_backup(database: Database, file: IO[bytes]) -> None:
    """Write everything as of one moment, while play goes on."""
    with database.reading() as connection:
        lists = {name: _rows(connection, name) for name in LISTS}
        write_rows(file, lists | {"settings": filter(is_portable, lists["settings"])})


def count_games(database: Database) -> int:
    """As a player counts them: a puzzle is saved as a game, but is in no list of games."""
    with database.reading() as connection:
        query = "SELECT count(DISTINCT uid) FROM games WHERE kind != 'puzzle'"
        return int(connection.execute(query).fetchone()[0])


def _rows(connection: sqlite3.Connection, name: str) -> Iterator[Row]:
    query = f"SELECT {', '.join(fields_of(LISTS[name]))} FROM {_SOURCES[name]}"
    for row in map(_plain, connection.execute(query)):
        # A row that damage has made senseless would have the whole file refused.
        if is_row_of(LISTS[name], row):
            yield row


def _plain(row: sqlite3.Row) -> Row:
    """JavaScript writes 3.0 as 3, which must not change the checksum."""
    return {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in dict(row).items()
    }
