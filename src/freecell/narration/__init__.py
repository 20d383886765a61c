"""Moves and the table in words, for the coach, the terminal and screen readers."""

from freecell.narration.moves import instruct, name_move

__all__ = ["instruct", "name_move"]
