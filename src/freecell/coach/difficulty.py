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
    """The difficulty of a board, however many cells its game has."""
    parked = len(start.cells) - start.cells.count(None)
    enough = parked  # Every count below this one is proved too few.
    for cells in range(parked, DEFAULT_CELLS + 1):
        verdict = searcher.verdict(start.with_cells(cells))
        if verdict == "unwinnable":
            enough = cells + 1
        elif verdict == "winnable":
            for difficulty, counts in FEWEST_CELLS.items():
                if enough in counts and cells in counts:
                    return Rating(difficulty, cells if cells == enough else None)
            break
    return Rating("unwinnable" if enough > max(parked, DEFAULT_CELLS) else "unknown", None)
