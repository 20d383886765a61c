"""The searches that are under way: bounded in number, and cancelled when no longer wanted."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from freecell.coach import BROWSING, LONGER, Effort, Proofs, Searcher
from freecell.game import Game
from freecell.solver import HINT_BEAM

SHORT_AT_ONCE: Final = 3
"""A hint, a verdict and a review may all run at once, and beside them one longer search."""
LONGEST_PAUSE_SECONDS: Final = 0.05


class Searches:
    """Hands out searchers, which share what they prove."""

    def __init__(
        self, on_change: list[Callable[[Game], None]], on_stop: list[Callable[[], None]]
    ) -> None:
        on_change.append(self._cancel_stale)
        on_stop.append(self.close)
        self.beam = HINT_BEAM
        """A narrower beam gives longer lines sooner."""
        self._proofs = Proofs()
        self._short_slots = threading.Semaphore(SHORT_AT_ONCE)
        self._longer_slot = threading.Semaphore(1)
        self._running: dict[Searcher, Game | None] = {}
        self._lock = threading.Lock()
        self._moves_under_way = 0
        self._no_move = threading.Event()
        self._no_move.set()
        self.is_closed = False

    @contextmanager
    def searcher(self, effort: Effort, about: Game | None = None) -> Iterator[Searcher]:
        """A searcher for one question. If that is `about` a game, its next revision cancels it."""
        slots = self._longer_slot if effort is LONGER else self._short_slots
        # Deals that were passed over would crowd out what is known of the games being played.
        proofs = Proofs() if effort is BROWSING else self._proofs
        searcher = Searcher(replace(effort, beam=self.beam), proofs, slots, self._give_way)
        with self._lock:
            self._running[searcher] = about
            if self.is_closed:
                searcher.cancel()
        try:
            yield searcher
        finally:
            with self._lock:
                del self._running[searcher]

    @contextmanager
    def standing_aside(self) -> Iterator[None]:
        """Pause the coach while a move is answered.

        Its searches would take turns with the move for the cores, and its Python for the GIL.
        """
        self._count_moves(+1)
        try:
            yield
        finally:
            self._count_moves(-1)

    def _count_moves(self, change: int) -> None:
        with self._lock:
            self._moves_under_way += change
            if self._moves_under_way:
                self._no_move.clear()
                for searcher in self._running:
                    searcher.stand_aside()
            else:
                self._no_move.set()

    def _give_way(self) -> None:
        self._no_move.wait(LONGEST_PAUSE_SECONDS)

    def _cancel_stale(self, game: Game) -> None:
        """Cancel the searches about earlier revisions of that game."""
        with self._lock:
            for searcher, about in self._running.items():
                if about and about.id == game.id and about.revision < game.revision:
                    searcher.cancel()

    def close(self) -> None:
        """Cancel every search, and any that is begun later."""
        with self._lock:
            self.is_closed = True
            for searcher in self._running:
                searcher.cancel()
