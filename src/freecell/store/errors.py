"""What can go wrong with saved games, in words for the player."""

import sqlite3
from pathlib import Path
from typing import Final

from freecell.errors import FreeCellError
from freecell.words import Message, msg, sentences

_DAMAGE_CODES: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES: Final = {
    sqlite3.SQLITE_FULL: msg("The disk is full."),
    sqlite3.SQLITE_IOERR: msg("The disk is full, read-only or failing."),
    sqlite3.SQLITE_READONLY: msg("The disk or the file is read-only."),
    sqlite3.SQLITE_CANTOPEN: msg("The file cannot be opened, or its folder is read-only."),
    sqlite3.SQLITE_BUSY: msg("Another program has locked the file."),
} | dict.fromkeys(
    _DAMAGE_CODES,
    msg(
        "The file is damaged. Close FreeCell Coach everywhere; "
        "its next start keeps what can be read."
    ),
)


class NotFound(FreeCellError, LookupError):
    """No saved game has that number."""

    code = "not_found"


class StorageError(FreeCellError):
    """The database cannot be read or written. What was saved before is as it was."""

    code = "storage"


def is_damage(error: sqlite3.Error) -> bool:
    """Whether the fault is in the file's content, rather than in reaching it."""
    return _primary_code(error) in _DAMAGE_CODES


def is_busy(error: sqlite3.Error) -> bool:
    """Whether another connection holds a lock that was needed."""
    return _primary_code(error) == sqlite3.SQLITE_BUSY


def cause_of(error: Exception) -> Message:
    """A sentence. Where we have none of our own, it quotes the system's words."""
    if isinstance(error, FileExistsError):
        return msg("It is not a folder.")
    report = (isinstance(error, OSError) and error.strerror) or str(error).rstrip(".")
    return _CAUSES.get(_primary_code(error), msg("The system reports: {report}.", report=report))


def explain(error: sqlite3.Error, path: Path) -> StorageError:
    """SQLite's error in sentences that name the file and the cause."""
    failure = msg("The saved games in {path} cannot be used.", path=str(path))
    return StorageError(sentences(failure, cause_of(error), msg("Nothing was changed.")))


def _primary_code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF
