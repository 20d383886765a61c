"""How wide the beams are that make a line shorter."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Final, Protocol

if TYPE_CHECKING:
    from freecell.solver.core.budget import Budget


FIRST_BEAM: Final = 50
"""Wide enough for a line that a person would want to follow, and takes a few milliseconds."""
_LONG_LINE: Final = 55
"""A line of more moves than this is worth another beam."""


class Shortener(Protocol):
    @property
    def budget(self) -> Budget: ...

    @property
    def best_length(self) -> int:
        """The moves in the best line so far."""

    def shorten(self, width: int) -> bool:
        """One beam. False if a limit was reached, or no other beam can do better."""


def shorten_at_width(search: Shortener, width: int) -> None:
    """In a hard deal one beam gains little, so repeat it while a long line still gets shorter."""
    before = search.best_length
    while search.shorten(width) and _LONG_LINE < search.best_length < before:
        before = search.best_length


def shorten_for_seconds(search: Shortener, width: int, seconds: float) -> None:
    """Run wider and wider beams for that long.

    A beam that runs out of time finds nothing, so each is sized from the speed of the last.
    """
    search.budget.stop_within(seconds)
    while True:
        began = time.perf_counter()
        if not search.shorten(width):
            return
        pace = width / max(time.perf_counter() - began, 1e-6)
        affordable = int(0.8 * pace * search.budget.seconds_left())
        if affordable < FIRST_BEAM:
            return
        width = affordable if affordable < 20 * width else 5 * width
