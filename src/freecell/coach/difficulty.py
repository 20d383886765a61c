"""How hard a deal is: the fewest free cells that win it."""

from typing import Final, Literal, NamedTuple

from freecell.coach.searcher import Searcher
from freecell.rules import DEFAULT_CELLS, Position

Difficulty = Literal["easy", "medium", "hard", "expert"]

FEWEST_CELLS: Final[dict[Difficulty, range]] = {
    "easy": range(2),
    "medium": range(2, 3),
    "hard": range(3, 4),
    "expert": range(4, 5),
}


class Rating(NamedTuple):
    difficulty: Difficulty | Literal["unwinnable", "unknown"]
    fewest_cells: int | None


def rate(start: Position, searcher: Searcher) -> Rating:
    """The difficulty of a board of plain FreeCell."""
    parked = len(start.cells) - start.cells.count(None)
    # Downwards, since a win is quicker found than a loss is proved: this needs one proof.
    at_least, at_most = parked, None
    for cells in range(DEFAULT_CELLS, parked - 1, -1):
        verdict = searcher.verdict(start.with_cells(cells))
        if verdict == "winnable":
            at_most = cells
        elif verdict == "unwinnable":
            if cells == DEFAULT_CELLS:
                return Rating("unwinnable", None)
            at_least = cells + 1
            break
    for difficulty, counts in FEWEST_CELLS.items():
        if at_least in counts and at_most in counts:
            return Rating(difficulty, at_most if at_most == at_least else None)
    return Rating("unknown", None)
