"""FreeCell: the rules, numbered deals and a solver. What `__all__` lists is public."""

from importlib import import_module
from typing import TYPE_CHECKING

from freecell.cards import Card
from freecell.deals import deal, shuffled
from freecell.errors import BadInput, FreeCellError, IllegalMove
from freecell.rules import Move, Position
from freecell.solver import MoveAnalysis, Result, analyse, fewest_cells, solve

if TYPE_CHECKING:
    from freecell.coach import hint
    from freecell.formats import Record, read_board, read_record
    from freecell.reviews import GameReview, MoveReview, review
    from freecell.surveys.rows import SurveyRow, survey
else:
    _MODULE_OF = {
        "hint": "coach",
        **dict.fromkeys(["Record", "read_board", "read_record"], "formats"),
        **dict.fromkeys(["GameReview", "MoveReview", "review"], "reviews"),
        **dict.fromkeys(["SurveyRow", "survey"], "surveys.rows"),
    }

    def __getattr__(name: str) -> object:
        """The coach and the reader would double the time that every command takes to start."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "BadInput",
    "Card",
    "FreeCellError",
    "GameReview",
    "IllegalMove",
    "Move",
    "MoveAnalysis",
    "MoveReview",
    "Position",
    "Record",
    "Result",
    "SurveyRow",
    "analyse",
    "deal",
    "fewest_cells",
    "hint",
    "read_board",
    "read_record",
    "review",
    "shuffled",
    "solve",
    "survey",
]
