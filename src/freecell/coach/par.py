"""Par: the fewest moves that win from a game's start."""

from typing import Final, NamedTuple

from typing_extensions import TypedDict

from freecell.coach.lines import Line
from freecell.coach.searcher import Searcher
from freecell.rules import Autoplay, Position

PAR_WIDTH: Final = 4
"""The beam for par, in hint beams."""


class Par(TypedDict):
    par: int | None
    shortest: bool
    """Whether it is proved that no win is shorter."""
    comparable: bool
    """Whether every move was played under the autoplay that par is for."""


class ParLine(NamedTuple):
    line: Line
    is_shortest: bool
    """Whether it is proved that no win is shorter."""


def find_par(start: Position, autoplay: Autoplay, searcher: Searcher) -> ParLine | None:
    """The shortest win that the effort finds, if it finds any."""
    line = searcher.line(start, autoplay, PAR_WIDTH)
    if line is None:
        return None
    bound = searcher.prove(line)
    return ParLine(bound.line, bound.is_shortest)
