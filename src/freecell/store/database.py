"""The SQLite file: opening it safely, and transactions from any thread."""

import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Final

from freecell.store import schema
from freecell.store.errors import StorageError, cause_of, explain, is_damage
from freecell.store.opening.inspection import beside, check_format, is_damaged
from freecell.store.opening.migration import format_of, migrate
from freecell.store.opening.presence import Presence
from freecell.store.opening.repair import Repair, finish_repair, repair
from freecell.words import msg, sentences

DATABASE_NAME: Final = "freecell.db"
_IS_IN_BROWSER: Final = sys.platform == "emscripten"
"""There one worker has the files, in memory, and saves what changed between transactions."""


class Database:
    """Readers never wait. Writers take turns, in this process and among processes."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / DATABASE_NAME
        self.repair: Repair | None = None
        """What was done about damage when it was opened."""
        self._presence: Presence | None = None
        self._suspicion = beside(self.path, "-suspect")
        self._idle: list[sqlite3.Connection] = []
        self._is_closed = False
        # SQLite's own lock would do, but it waits by sleeping, for longer than a move may take.
        self._write_turn = threading.Lock()
        try:
            with ExitStack() as on_failure:
                on_failure.callback(self.close)
                self._open()
                on_failure.pop_all()
        except sqlite3.Error as error:
            raise explain(error, self.path) from error
        except OSError as error:
            failure = msg("Saved games cannot be kept in {folder}.", folder=str(folder))
            raise StorageError(sentences(failure, cause_of(error))) from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A transaction that sees one state of the database."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on the disk when the block ends, or else changed nothing."""
        with self._write_turn, self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def fold_log(self) -> None:
        """Move what is in the log into the one file, unless someone is busy with it.

        After a kill, one bad bit in the log would cost all that follows it, and in silence.
        """
        with suppress(sqlite3.Error, OSError):
            if beside(self.path, "-wal").stat().st_size:
                with self._write_turn, closing(sqlite3.connect(self.path, timeout=0)) as folding:
                    folding.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Close every connection, which folds the log into the one file."""
        self._is_closed = True
        self.close_idle()
        if self._presence:
            self._presence.leave()

    def close_idle(self) -> None:
        while connection := self._take_idle():
            connection.close()

    def _open(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._presence = None if _IS_IN_BROWSER else Presence(self.path.parent)
        with self._presence.arriving() if self._presence else nullcontext(True) as is_alone:
            # A program that is running would go on writing to a file that was moved.
            if is_alone:
                finish_repair(self.path)
                # A browser checks its own storage, and reading every page would slow each start.
                if is_damaged(self.path, not _IS_IN_BROWSER or self._suspicion.exists()):
                    self.repair = repair(self.path)
                self._suspicion.unlink(missing_ok=True)
            # It holds the key to the network link, so it is for its owner's eyes only.
            if not self.path.exists():
                self.path.touch(mode=0o600)
            with self.reading() as connection:
                version = format_of(connection)
            check_format(version, self.path)
            if version < schema.VERSION:
                self.close_idle()
                migrate(self.path)
                # An open connection is what keeps a later release from migrating under this one.
                self._idle.append(self._connect())

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            connection = self._take_idle() or self._connect()
            try:
                with connection:
                    connection.execute(begin)
                    yield connection
            finally:
                if self._is_closed or connection.in_transaction:
                    connection.close()
                else:
                    self._idle.append(connection)
        except sqlite3.DatabaseError as error:
            if _IS_IN_BROWSER and is_damage(error):
                # not translated: only a file with something in it is saved
                self._suspicion.write_text("The next start is to check every page.")
            raise explain(error, self.path) from error

    def _take_idle(self) -> sqlite3.Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        connection.row_factory = sqlite3.Row
        # One bad byte in a title must not take down every list that has it.
        connection.text_factory = partial(bytes.decode, errors="replace")
        connection.execute(f"PRAGMA journal_mode = {'MEMORY' if _IS_IN_BROWSER else 'WAL'}")
        # A move that was answered survives a power cut too, not only a kill.
        connection.execute("PRAGMA synchronous = FULL")
        return connection
