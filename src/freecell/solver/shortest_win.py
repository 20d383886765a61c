"""Narrows the gap between the best line, which beams shorten, and the proved lower bound."""

from collections.abc import Callable
from typing import Final

from freecell.solver.intents import Intent
from freecell.solver.team import Team

_POSITIONS_PER_WIDTH: Final = 1000
"""A beam's width is the last proof's positions divided by this, so it costs less than that did."""


class ShortestWin:
    """What is known of the shortest win after `opening`, a few moves from the search's start."""

    def __init__(
        self,
        team: Team,
        opening: list[Intent],
        line: list[Intent],
        moves: int,
        at_least: int = 0,
    ) -> None:
        self._team = team
        self._search = search = team.leader
        self._opening = opening
        self._width = self._next_width = 0
        self.budget = search.budget
        self.line = line
        self.best_length = moves
        """The player's moves in `line`."""
        search.go_to(opening)
        self.at_least = max(at_least, search.lower_bound())

    @property
    def is_proved(self) -> bool:
        return self.at_least >= self.best_length

    def prove(self, progress: Callable[[int, int], None] | None) -> None:
        """Search until the line is proved shortest, or a limit is reached."""
        while not self.is_proved:
            if progress:
                progress(self.at_least, self.best_length)
            if not self.narrow():
                return

    def narrow(self) -> bool:
        """Try to raise the lower bound by one, after a beam if one is due. False at a limit."""
        before = self.budget.positions

        def run_beam() -> bool:
            nonlocal before
            if self._next_width > 1.5 * self._width:
                self.shorten(self._next_width)
                before = self.budget.positions
            return not self.is_proved

        self._search.go_to(self._opening)
        line = self._team.win_within(self.at_least, run_beam)
        if line is None:
            return self.is_proved
        if line is False:
            self.at_least += 1
            self._next_width = (self.budget.positions - before) // _POSITIONS_PER_WIDTH
        else:
            self.line, self.best_length = line, self.at_least
        return True

    def shorten(self, width: int) -> bool:
        """One beam. False if a limit was reached, or no other beam can do better."""
        self._search.go_to(self._opening)
        self._width = width
        self.line, self.best_length, goes_on = self._search.shorten(
            self.line, self.best_length, width
        )
        return goes_on
