"""Looking at a database before anything writes to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import Final
from urllib.parse import quote

from freecell.store import schema
from freecell.store.errors import StorageError, is_damage
from freecell.store.opening.migration import format_of, tables_in, tables_of_format
from freecell.words import msg

_SMALLEST_PAGE: Final = 512


def is_damaged(path: Path, reads_every_page: bool) -> bool:
    """Whether the file is no sound database of any format of ours.

    Raises if it cannot be opened, which is never damage, or if it is newer.
    """
    if _size(path) < _SMALLEST_PAGE:
        # SQLite may take such a file for a new one, and would then delete the games in its log.
        return _size(path) + _size(beside(path, "-wal")) > 0
    if beside(path, "-wal").exists() and not _has_header(path):
        return True
    with closing(look_at(path)) as database:
        try:
            return not (
                _has_tables(database, path) and (not reads_every_page or _is_whole(database))
            )
        except UnicodeDecodeError:
            return True
        except sqlite3.Error as error:
            # A plain SQLITE_ERROR from these fixed queries means a header that makes no sense.
            if is_damage(error) or getattr(error, "sqlite_errorname", "") in ("SQLITE_ERROR", ""):
                return True
            raise


def look_at(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing."""
    # Without a log to read, `immutable` keeps SQLite from making files beside this one.
    how = "mode=ro" if beside(path, "-wal").exists() else "immutable=1"
    return sqlite3.connect(uri_of(path, how), uri=True)


def uri_of(path: PurePath, how: str) -> str:
    """Not `as_uri`, which makes a network path's server a host, and SQLite takes none."""
    plain = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if plain.startswith('/') else '/'}{plain}?{how}"


def check_format(version: int, path: Path) -> None:
    if version > schema.VERSION:
        raise StorageError(
            msg(
                "The saved games in {path} are from a newer release of FreeCell Coach (format "
                "{theirs}; this one reads {ours}). They were left untouched: upgrade, "
                "or, on a computer, choose another folder with --data-dir.",
                path=str(path),
                theirs=str(version),
                ours=str(schema.VERSION),
            )
        )


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _has_header(path: Path) -> bool:
    """A log can hide a file that is no database at all, and would then be written over it."""
    with closing(sqlite3.connect(uri_of(path, "immutable=1"), uri=True)) as database:
        try:
            format_of(database)
        except sqlite3.DatabaseError as error:
            # Any other fault may be a checkpoint that was cut short, which the log makes good.
            return error.sqlite_errorcode != sqlite3.SQLITE_NOTADB
    return True


def _has_tables(database: sqlite3.Connection, path: Path) -> bool:
    version = format_of(database)
    check_format(version, path)
    if version <= 0:
        return version == 0 and not database.execute("SELECT 1 FROM sqlite_master").fetchall()
    return tables_in(database) >= tables_of_format(version)


def _is_whole(database: sqlite3.Connection) -> bool:
    # Not `quick_check`, which does not compare the indexes with their tables.
    return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
