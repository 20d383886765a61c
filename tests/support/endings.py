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
