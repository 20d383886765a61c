"""Bringing a database from the format that it has to the present one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Final

from freecell.store import schema
from freecell.store.errors import StorageError, cause_of, is_busy
from freecell.words import msg, sentences

_SECONDS_TO_WAIT: Final = 1.0
"""Long enough for a command such as `stats` to finish with the file."""


def format_of(connection: sqlite3.Connection) -> int:
    """The format's number, which is 0 for a database with nothing in it yet."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def tables_in(connection: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return {name for (name,) in connection.execute(query)}


def tables_of_format(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
        create_format(version, empty)
        return tables_in(empty)


def create_format(version: int, empty: sqlite3.Connection) -> None:
    for each in range(1, version + 1):
        _migrate_to(each, empty)


def migrate(path: Path) -> None:
    """Run each migration that the file lacks. The caller must have no connection to it open."""
    with closing(sqlite3.connect(path, _SECONDS_TO_WAIT, isolation_level=None)) as connection:
        _shut_others_out(connection, path)
        connection.execute("PRAGMA synchronous = FULL")
        for version in range(format_of(connection) + 1, schema.VERSION + 1):
            try:
                _migrate_to(version, connection)
            except Exception as error:
                # A new database has no games to reassure anyone about.
                if version == 1:
                    raise
                raise _not_converted(path, version, error) from error


def _not_converted(path: Path, version: int, error: Exception) -> StorageError:
    failure = msg(
        "The saved games in {path} cannot be converted to format {format}.",
        path=str(path),
        format=str(version),
    )
    comfort = msg(
        "They are whole, in format {format}, and the next start will try again.",
        format=str(version - 1),
    )
    return StorageError(sentences(failure, cause_of(error), comfort))


def _shut_others_out(connection: sqlite3.Connection, path: Path) -> None:
    """An older release that is still running would go on writing rows of its own format.

    It always keeps a connection open, and SQLite grants this lock only when there is no other.
    """
    try:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("BEGIN EXCLUSIVE")
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        if not is_busy(error):
            raise
        raise StorageError(
            msg(
                "The saved games in {path} must be converted for this release, but an older "
                "FreeCell Coach or another program has them open. Stop it, and try again. "
                "Nothing was changed.",
                path=str(path),
            )
        ) from error


def _migrate_to(version: int, connection: sqlite3.Connection) -> None:
    # The format's number is part of the transaction, so it always describes the tables.
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change in schema.MIGRATIONS[version - 1]:
            if isinstance(change, str):
                connection.execute(change)
            else:
                change(connection)
        connection.execute(f"PRAGMA user_version = {version}")
