"""Exit statuses other than 0, which is done, winnable or won."""

from typing import Final

NOT_WON: Final = 1
"""Unwinnable, illegal or unfinished."""
BAD_INPUT: Final = 2
UNKNOWN: Final = 3
BROKEN_PIPE: Final = 141
"""What a shell reports for a program whose reader went away. It is no verdict."""
