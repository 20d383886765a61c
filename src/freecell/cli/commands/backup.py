"""`freecell backup`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from freecell.cli.options import DataDirOption, JsonOption
from freecell.cli.output import print_json, say, warn
from freecell.cli.plurals import counted
from freecell.errors import BadInput, TooLarge


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the backup.")],
    data_dir: DataDirOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write every game and the settings to one file, which `restore` or the app takes in."""
    from freecell.service import Service, backups

    with Service(data_dir) as service:
        if service.notice:
            warn(str(service.notice))
        if file.exists() and not backups.may_replace(file):
            raise BadInput(f"{file} exists and is not a backup, so it was left: name another file.")
        games = backups.summary(service)["games"]
        with _replacing(file.resolve()) as draft:
            try:
                backups.write_backup(service, draft)
            except TooLarge as error:
                advice = f"Nothing was written. To keep them safe, copy {service.folder}."
                raise TooLarge(f"{error} {advice}") from None
            # A mistyped --data-dir must not cost the backup that was there.
            if not games and file.exists() and file.stat().st_size > draft.tell():
                raise BadInput(
                    f"There is no game in {service.folder}, so {file} was left as it is."
                )
    if as_json:
        print_json({"games": games})
    else:
        say(f"Backed up {counted(games, 'game')} and the settings to {file}")


@contextmanager
def _replacing(file: Path) -> Iterator[IO[bytes]]:
    """A refusal, a full disk or a kill must not cost the backup that was there before."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            with (draft := Path(folder, "backup")).open("wb") as output:
                yield output
                output.flush()
                os.fsync(output.fileno())
            draft.replace(file)
    except OSError as error:
        raise BadInput(f"Cannot write {file}: {error.strerror}.") from error
