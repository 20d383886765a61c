"""The names of places on the table, and moves to them."""

from typing import Final, NamedTuple

from freecell.cards import Card

COLUMN_NAMES: Final = tuple("12345678")
CELL_NAMES: Final = tuple("abcdefg")
HOME: Final = "h"
DEFAULT_CELLS: Final = 4
MAX_CELLS: Final = len(CELL_NAMES)
MAX_MOVES: Final = 10_000
"""The most that a game or a record may have."""


class Move(NamedTuple):
    """A card and the place it goes to. The cards that lie on it go with it."""

    card: Card
    to: str
