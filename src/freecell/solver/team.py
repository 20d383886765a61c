"""One proof of a shortest win on several cores. shortest/teamwork.pxd has the method."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from freecell.rules import Autoplay, Position
from freecell.solver.builds import deepening_within
from freecell.solver.intents import Intent

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from freecell.solver.builds import Deepening
    from freecell.solver.core.budget import Budget

Answer = list[Intent] | Literal[False] | None
"""A win, or False if there is none, or None if a limit came first."""


class Team:
    """A search that leads, in the caller's thread, and a helper for each further job."""

    def __init__(
        self,
        budget: Budget,
        position: Position,
        autoplay: Autoplay,
        single_cards: bool = False,
        jobs: int = 1,
    ) -> None:
        budgets = [budget, *(budget.for_helper() for _ in range(jobs - 1))]
        self.leader, *self._helpers = (
            deepening_within(each, position, autoplay, single_cards, jobs) for each in budgets
        )

    def win_within(self, moves: int, is_needed: Callable[[], bool]) -> Answer:
        """Search the leader's position for a win of no more moves.

        The leader calls `is_needed` first, while the helpers begin, so that may do work of its own.
        If it says no, the answer may be None.
        """
        if not self._helpers:
            return self.leader.win_within(moves) if is_needed() else None
        # The table grows only while nobody searches. To begin again costs little, because all
        # that was finished is in it.
        while True:
            self._grow_table()
            self.leader.gather(self._helpers)
            try:
                answers = self._search_together(moves, is_needed)
            finally:
                is_crowded = self.leader.disband(self._helpers)
            if answers or not is_crowded:
                return answers[0] if answers else None

    def _threads(self) -> Executor:
        from concurrent.futures import ThreadPoolExecutor  # The app has no threads.

        return ThreadPoolExecutor(len(self._helpers))

    def _grow_table(self) -> None:
        """Each job takes a part, since the system is slow to hand out new pages."""
        jobs = len(self._helpers) + 1
        while self.leader.begin_growing():
            with self._threads() as pool:
                others = [pool.submit(self.leader.split_table, n, jobs) for n in range(1, jobs)]
                self.leader.split_table(0, jobs)
            for other in others:
                other.result()

    def _search_together(self, moves: int, is_needed: Callable[[], bool]) -> list[Answer]:
        budget = self.leader.budget
        for helper in self._helpers:
            budget.lend(helper.budget, len(self._helpers) + 1)
        with self._threads() as pool:
            try:
                others = [pool.submit(_take_part, helper, moves) for helper in self._helpers]
                answers = [self.leader.win_within(moves) if is_needed() else None]
            finally:
                self.leader.call_off()
        for helper in self._helpers:
            budget.charge(helper.budget)
        answers += [other.result() for other in others]
        return [answer for answer in answers if answer is not None]


def _take_part(helper: Deepening, moves: int) -> Answer:
    try:
        return helper.win_within(moves)
    finally:
        helper.call_off()
