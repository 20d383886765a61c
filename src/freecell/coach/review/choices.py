"""The moves that the player had at each turn, and how many of them lose."""

from dataclasses import replace
from functools import cache
from typing import Final, NamedTuple

from freecell.coach.lines import History
from freecell.coach.searcher import THOROUGH, Searcher
from freecell.coach.verdicts import find_bounds
from freecell.rules import Position
from freecell.solver import Verdict

COUNTING: Final = replace(THOROUGH, seconds=5)
_POSITIONS: Final = 200_000
"""For all the moves of one turn. A move that takes more is not counted as losing."""


class Choices(NamedTuple):
    """The distinct moves before one of the player's."""

    in_all: int
    losing: int
    """How many are proved to lose."""
    is_one_played: bool
    """False if the player's move changed nothing, as one from cell to cell does."""


def count_choices(history: History, searcher: Searcher) -> tuple[Choices | None, ...]:
    """For each move of the game. None once the game is lost."""

    @cache
    def verdicts(position: Position) -> list[Verdict]:
        moves = position.distinct_moves()
        return searcher.judge_moves(position, moves, history.autoplay, _POSITIONS)

    def choices(index: int) -> Choices:
        before = history.before(index)
        found, after = verdicts(before), before.play(history.steps[index].move)
        return Choices(len(found), found.count("unwinnable"), after.key != before.key)

    first_lost = find_bounds(history, searcher).first_lost
    return tuple(
        choices(index) if first_lost is None or index < first_lost else None
        for index in range(len(history.steps))
    )
