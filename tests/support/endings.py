"""Boards near the end of a game, on which the coach has every proof at once."""

from freecell.rules import Position, write_board

_ENDING = (
    "8H 9H 9C TD",
    "QH JH KS JD",
    "8S KC 9S JC",
    "TS TC QC",
    "QD JS QS",
    "KD 8D 9D",
    "KH 8C TH",
)

SHORT_ENDING = write_board(Position([*map(str.split, _ENDING), []], [None] * 4, [7] * 4))
"""The last 24 cards, with an empty column."""

_NARROW = ("6H 8D TC QH JC QD", "TD 9C 9H KS KH", "JD JH 7D 9D", "8H TH QS KC", "7H QC KD")

DETOUR_BOARD = str(Position(map(str.split, _NARROW), [None] * 3, (8, 6, 5, 11)))
DETOUR = ("4a",)
"""It keeps the win on that board, and wastes three moves or more."""
