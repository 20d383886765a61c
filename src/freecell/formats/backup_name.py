"""Telling a backup from a board, so that whoever opens one by mistake is sent to Restore."""

from typing import Final

from freecell.errors import BadInput
from freecell.words import msg

BACKUP_NAME: Final = "freecell-coach-backup"
NAMED_WITHIN: Final = 100
"""Every backup, of every version, gives that name in quotes within so many bytes of its start."""


def refuse_backup(content: str | bytes) -> None:
    """Raise `BadInput` if this is a backup, or the beginning of one."""
    start = content[:NAMED_WITHIN]
    if f'"{BACKUP_NAME}"'.encode() in (
        start if isinstance(start, bytes) else start.encode(errors="replace")
    ):
        raise BadInput(
            msg("This is a backup of many games, not a board. Use Restore to bring them in.")
        )
