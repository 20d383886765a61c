"""Everything that a player has, as one file that another folder or device can take in."""

from freecell.store.backups.file import MOST_BYTES, begins_like_one
from freecell.store.backups.restoring import Restored, restore
from freecell.store.backups.taking import count_games, take_backup

__all__ = [
    "MOST_BYTES",
    "Restored",
    "begins_like_one",
    "count_games",
    "restore",
    "take_backup",
]
