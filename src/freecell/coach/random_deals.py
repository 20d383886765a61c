"""Drawing deals at random until one is proved to be what was asked for."""

import random
from typing import Final, NamedTuple

from freecell.coach.difficulty import FEWEST_CELLS, Difficulty
from freecell.coach.searcher import Searcher
from freecell.deals import deal_on
from freecell.rules import Autoplay, Position, Table

LAST_CHOSEN: Final = 1_000_000
"""Deals are drawn from the first million, whose numbers most other apps accept."""
MOST_DRAWN: Final = 100_000
"""Enough for FreeCell with four columns, of which one deal in 11,000 can be won."""
_LARGEST_BATCH: Final = 500


class Draw(NamedTuple):
    deal: int | None
    drawn: int
    """How many deals were looked at."""
    winnable: int
    """How many of those were proved winnable."""


def find_deal(
    chance: random.Random,
    table: Table,
    difficulty: Difficulty | None,
    autoplay: Autoplay,
    searcher: Searcher,
) -> Draw:
    """A deal of that difficulty that is proved winnable as it will be played, if one turns up."""
    drawn = winnable = 0
    while drawn < MOST_DRAWN and not searcher.is_spent:
        # Batches grow only while wins are rare, so an ordinary table costs one search.
        size = min(1 + drawn // (4 * winnable + 4), _LARGEST_BATCH)
        numbers = [chance.randint(1, LAST_CHOSEN) for _ in range(size)]
        drawn += size
        for number in searcher.winnable_deals(numbers, table):
            winnable += 1
            if _is_suitable(deal_on(table, number), difficulty, autoplay, searcher):
                return Draw(number, drawn, winnable)
    return Draw(None, drawn, winnable)


def _is_suitable(
    start: Position, difficulty: Difficulty | None, autoplay: Autoplay, searcher: Searcher
) -> bool:
    cells = len(start.cells)
    if difficulty:
        fewest = FEWEST_CELLS[difficulty]
        if fewest[0] and searcher.verdict(start.with_cells(fewest[0] - 1)) != "unwinnable":
            return False
        if fewest[-1] < cells and searcher.verdict(start.with_cells(fewest[-1])) != "winnable":
            return False
    return searcher.verdict(start, autoplay) == "winnable"
