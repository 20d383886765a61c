"""The player's rating: Elo's system, in which each first try is a game against its puzzle.

The scale is our own. tests/coach/test_simulated_players.py checks it against simulated players.
"""

from collections.abc import Iterable
from typing import Final

FIRST_RATING: Final = 1000
_LOWEST: Final = 400
_LEAD: Final = 150
"""A player who is rated this far above a puzzle is expected to solve it seven times in ten."""
_SETTLED_STEP: Final = 32


def ratings_after(tries: Iterable[tuple[int, bool]]) -> list[int]:
    """The first rating, and the one after each try: its puzzle's rating, and whether it was solved.

    Early tries move it further, so that a strong newcomer soon meets hard puzzles.
    """
    ratings = [FIRST_RATING]
    for earlier, (puzzle, solved) in enumerate(tries):
        expected = 1 / (1 + 10 ** (min(puzzle - ratings[-1], 4000) / 400))
        step = max(_SETTLED_STEP, 1200 / (earlier + 10))
        ratings.append(max(_LOWEST, ratings[-1] + round(step * (solved - expected))))
    return ratings


def suitable_puzzle(rating: int) -> int:
    """The rating of the puzzle that suits that player best."""
    return rating - _LEAD
