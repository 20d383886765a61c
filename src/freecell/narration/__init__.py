"""Moves and the table in words, for the coach, the terminal and screen readers."""

from freecell.narration.moves import instruct, name_move, narrate_step
from freecell.narration.rules import state_rules
from freecell.narration.table import (
    describe_card,
    describe_cells,
    describe_legal_moves,
    describe_place,
    describe_whole_table,
)

__all__ = [
    "describe_card",
    "describe_cells",
    "describe_legal_moves",
    "describe_place",
    "describe_whole_table",
    "instruct",
    "name_move",
    "narrate_step",
    "state_rules",
]
