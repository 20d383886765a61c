"""Boards that put the page in a particular spot, as text for a new game."""

from freecell.cards import DECK
from freecell.rules import Position, write_board


def board(*columns: str, cells: str = "- - - -", home: int = 0) -> str:
    """Those columns first, with every suit home up to that rank and the other cards dealt after."""
    named = [column.split() for column in columns]
    parked = [None if card == "-" else card for card in cells.split()]
    placed = {card for pile in (*named, parked) for card in pile}
    rest = [card for card in reversed(DECK) if card.rank > home and card not in placed]
    spare = 8 - len(named)
    dealt = [rest[index::spare] for index in range(spare)]
    return write_board(Position([*named, *dealt], parked, [home] * 4))


LONGEST_COLUMN = "AC TD 5C QD 8C TC KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
"""Seven dealt cards that end in a king, and his whole run."""

READY_TO_FINISH = board(home=9)

RUN_AND_EMPTY_COLUMN = board("KD 9S 8H 7C", "")
