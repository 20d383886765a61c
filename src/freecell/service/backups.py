"""Backup and restore: how games move between devices."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from typing_extensions import TypedDict

from freecell.errors import OutOfRoom
from freecell.formats.backup_name import NAMED_WITHIN
from freecell.service.core import Service
from freecell.service.training.achievements import unlock_achievements
from freecell.store import backups
from freecell.store.backups import MOST_BYTES as MOST_BYTES
from freecell.store.backups import Restored as Restored
from freecell.words import msg


class BackupSummary(TypedDict):
    games: int
    """How many a backup would hold now."""
    most_bytes: int
    """The size of the largest backup that this host writes or reads."""


def summary(service: Service) -> BackupSummary:
    return {"games": backups.count_games(service.store.database), "most_bytes": MOST_BYTES}


def write_backup(service: Service, file: IO[bytes]) -> None:
    """Every game, whole, with the progress and the settings, but never the network's key."""
    unlock_achievements(service)
    backups.take_backup(service.store.database, file)


def backup(service: Service) -> IO[bytes]:
    """A backup in a temporary file, so that none is sent in part. The caller closes it."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(SpooledTemporaryFile(2**20))
        try:
            write_backup(service, file)
            file.seek(0)
        except OSError as error:
            raise OutOfRoom(msg("There is no room on the disk to prepare a backup.")) from error
        on_failure.pop_all()
    return file


def restore(service: Service, body: IO[bytes]) -> Restored:
    """Take in a backup's file. A second time, it changes nothing."""
    # Games from elsewhere may break a run of wins that was made here.
    unlock_achievements(service)
    return backups.restore(service.store.database, body)


def may_replace(file: Path) -> bool:
    """Whether that file is empty or an earlier backup, and not, say, the database itself."""
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        beginning = opened.read(NAMED_WITHIN)
    return not beginning or backups.begins_like_one(beginning)
