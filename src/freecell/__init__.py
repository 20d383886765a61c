"""FreeCell: the rules, numbered deals and a solver. What `__all__` lists is public."""

from freecell.cards import Card
from freecell.deals import deal
from freecell.errors import BadInput, FreeCellError, IllegalMove
from freecell.formats import read_board
from freecell.rules import Move, Position
from freecell.solver import Result, solve

__all__ = [
    "BadInput",
    "Card",
    "FreeCellError",
    "IllegalMove",
    "Move",
    "Position",
    "Result",
    "deal",
    "read_board",
    "solve",
]
