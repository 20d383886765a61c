"""Choosing a deal at random, and proving that it is what was asked for."""

import random
from typing import Final

from freecell.coach import BROWSING, FEWEST_CELLS, Difficulty, Searcher
from freecell.deals import deal
from freecell.errors import BadInput, FreeCellError
from freecell.rules import Autoplay, Position
from freecell.service.core import Service

LAST_CHOSEN: Final = 1_000_000
"""Deals are drawn from the first million, whose numbers most other apps accept."""


class NoDealFound(FreeCellError):
    """The search for a deal was cut short."""

    code = "no_deal_found"


def proved_deal(
    service: Service,
    *,
    difficulty: Difficulty | None,
    cells: int,
    autoplay: Autoplay,
    chance: random.Random | None = None,
) -> int:
    """A deal of that difficulty that is proved winnable with those cells and that autoplay."""
    chance = chance or random.Random()
    if difficulty and cells < (needed := FEWEST_CELLS[difficulty][0]):
        raise BadInput(
            f"No {difficulty} deal can be won with {cells} free cell{'' if cells == 1 else 's'}: "
            f"it needs {needed}. Choose more cells or an easier deal."
        )
    with service.searches.searcher(BROWSING) as searcher:
        while not searcher.is_spent:
            number = chance.randint(1, LAST_CHOSEN)
            if _is_suitable(deal(number, cells), difficulty, autoplay, searcher):
                return number
    raise NoDealFound("No such deal could be proved winnable in time. Please try again.")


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
