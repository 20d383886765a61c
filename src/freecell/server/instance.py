"""One server to a data folder: a second start finds the first."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

from filelock import FileLock, Timeout

from freecell.errors import FreeCellError
from freecell.server.network import is_listening

_PATIENCE_SECONDS: Final = 20
_POLL_SECONDS: Final = 0.05


class Running(NamedTuple):
    port: int
    lan: bool


class Instance:
    """The system frees the lock however its holder ends, so a kill leaves nothing to clear up."""

    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / "server.lock")
        self._note = folder / "server.json"

    @contextmanager
    def claim(self) -> Iterator[Running | None]:
        """Gives the server that is running; or None, and the block is then the one server."""
        if running := self._lock_or_find():
            yield running
            return
        try:
            self._note.unlink(missing_ok=True)
            yield None
        finally:
            with suppress(OSError):
                self._note.unlink()
            self._lock.release()

    def publish(self, running: Running) -> None:
        """Tell later starts where this server is."""
        # A full disk must not keep the player from looking at their games.
        with suppress(OSError):
            self._note.write_text(json.dumps(running._asdict()))

    def _lock_or_find(self) -> Running | None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(Timeout):
                self._lock.acquire(timeout=_POLL_SECONDS)
                return None
            # The holder may be starting, with no note yet, or stopping, with no port any more.
            with suppress(OSError, ValueError, TypeError):
                running = Running(**json.loads(self._note.read_text()))
                if is_listening(running.port):
                    return running
        # not translated: only the command line shows it
        raise FreeCellError(
            f"FreeCell Coach is already running on {self._note.parent}, but does not answer. "
            "Stop it and try again."
        )
