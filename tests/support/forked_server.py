"""`freecell play` in a process that has its imports behind it, which saves half a second a test."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection

from freecell.cli import main
from support.server import PATIENCE_SECONDS, Server

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(
    [
        *("freecell.cli.commands.play", "freecell.cli.browser_game", "freecell.server.server"),
        *("httpx", "uvicorn.protocols.http.auto"),
    ]
)


class ForkedServer(Server):
    """It can be started, stopped and killed. Its output is not kept."""

    prepare: Callable[[], None] | None = None
    """Called in the new process, before it serves."""
    _forked = None

    def start(self) -> None:
        reading, writing = _FORKING.Pipe(duplex=False)
        self._forked = _FORKING.Process(target=_play, args=(self.arguments, writing, self.prepare))
        self._forked.start()
        writing.close()
        self._output = reading
        assert reading.poll(PATIENCE_SECONDS), "The server did not start."
        self.note_address(os.read(reading.fileno(), 1000).decode())

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int | None:
        process, self._forked = self._forked, None
        if not process:
            return None
        if process.is_alive():
            os.kill(process.pid, how)
        process.join(PATIENCE_SECONDS)
        status = process.exitcode
        process.kill()
        self._output.close()
        assert status is not None, "The server did not stop."
        return status


def _play(arguments: list[str], output: Connection, prepare: Callable[[], None] | None) -> None:
    if prepare:
        prepare()
    sys.stdout = os.fdopen(output.fileno(), "w", closefd=False)
    sys.argv[1:] = arguments
    main()
