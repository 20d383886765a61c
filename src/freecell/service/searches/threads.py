"""Running jobs on threads, which is enough because a search releases the GIL."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from freecell.coach import Proofs, Searcher
from freecell.service.searches.runners import Run, Runner

LONGEST_PAUSE_SECONDS: Final = 0.05
HEAD_START_SECONDS: Final = 0.2
"""How long other runs wait for a hint. It is short, since their own time limits keep running."""


class ThreadRunner(Runner):
    """A thread for each run. They share what they prove."""

    slots = 4

    def __init__(self) -> None:
        self._proofs = Proofs()
        self._running: dict[Run, tuple[Searcher, threading.Thread]] = {}
        self._lock = threading.Lock()
        self._moves_under_way = 0
        self._no_move = threading.Event()
        self._no_move.set()
        self._head_start: tuple[threading.Thread, float] | None = None
        """The latest hint's thread, and when its head start ends."""

    def start(self, run: Run) -> None:
        pause = self._wait_for_moves if run.is_hint else self._wait_for_hint_and_moves
        searcher = Searcher(run.job.effort, self._proofs, run.on_progress, pause)
        thread = threading.Thread(target=self._work, args=(run, searcher), daemon=True)
        with self._lock:
            thread.start()
            self._running[run] = searcher, thread
            if run.is_hint:
                self._head_start = thread, time.monotonic() + HEAD_START_SECONDS

    def stop(self, run: Run) -> None:
        with self._lock:
            if run in self._running:
                self._running[run][0].cancel()

    @contextmanager
    def pausing_searches(self) -> Iterator[None]:
        """Searches would otherwise compete with the move for the cores and for the GIL."""
        self._count_moves(+1)
        try:
            yield
        finally:
            self._count_moves(-1)

    def close(self) -> None:
        with self._lock:
            threads = [thread for _, thread in self._running.values()]
        for thread in threads:
            thread.join()

    def _work(self, run: Run, searcher: Searcher) -> None:
        try:
            run.execute(searcher)
        finally:
            with self._lock:
                del self._running[run]

    def _count_moves(self, change: int) -> None:
        with self._lock:
            self._moves_under_way += change
            if self._moves_under_way:
                self._no_move.clear()
            else:
                self._no_move.set()

    def _wait_for_hint_and_moves(self) -> None:
        if self._head_start:
            thread, until = self._head_start
            thread.join(max(0, until - time.monotonic()))
        self._wait_for_moves()

    def _wait_for_moves(self) -> None:
        self._no_move.wait(LONGEST_PAUSE_SECONDS)
