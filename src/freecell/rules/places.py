"""The names of places on the table, and moves to them."""

from typing import Final, NamedTuple

from freecell.cards import Card

COLUMN_NAMES: Final = (*"123456789", "10")
"""Those of the widest table. A position's own are its `column_names`."""
CELL_NAMES: Final = tuple("abcdefgk")
"""The eighth is k, as in fc-solve and FreeCell Pro, because h is home."""
HOME: Final = "h"
DEFAULT_CELLS: Final = 4
MIN_COLUMNS: Final = 4
MAX_COLUMNS: Final = len(COLUMN_NAMES)
MAX_CELLS: Final = len(CELL_NAMES)
MAX_MOVES: Final = 10_000
"""The most that a game or a record may have."""


class Move(NamedTuple):
    """A card and the place it goes to. The cards that lie on it go with it."""

    card: Card
    to: str
