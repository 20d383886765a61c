"""`freecell backup`."""

import json
import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from freecell.cli.options import DataDirOption, JsonOption
from freecell.cli.output import print_json, say, warn
from freecell.errors import BadInput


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
        contents = backups.backup(service)
    games = backups.count_games(contents["games"])
    data = json.dumps(contents, separators=(",", ":")).encode()
    # A mistyped --data-dir must not cost the backup that was there.
    if not games and file.exists() and file.stat().st_size > len(data):
        raise BadInput(f"There is no game in {service.folder}, so {file} was left as it is.")
    _write_whole(file.resolve(), data)
    if len(data) > backups.MOST_BYTES:
        warn(f"It is more than `restore` reads. To move these games, copy {service.folder}.")
    if as_json:
        print_json({"games": games})
    else:
        say(f"Backed up {games:,} game{'' if games == 1 else 's'} and the settings to {file}")


def _write_whole(file: Path, data: bytes) -> None:
    """A full disk or a kill must not cost the backup that was there before."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            with (draft := Path(folder, "backup")).open("wb") as output:
                output.write(data)
                output.flush()
                os.fsync(output.fileno())
            draft.replace(file)
    except OSError as error:
        raise BadInput(f"Cannot write {file}: {error.strerror}.") from error
