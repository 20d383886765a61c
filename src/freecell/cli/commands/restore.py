"""`freecell restore`."""

from pathlib import Path
from typing import Annotated

import typer

from freecell.cli.options import DataDirOption, JsonOption
from freecell.cli.output import print_json, say, warn
from freecell.cli.plurals import counted


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, from here or the app.")],
    data_dir: DataDirOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a backup's games to yours. A game that both have is merged, and loses no move."""
    from freecell.service import Service, backups

    with file.open("rb") as opened, Service(data_dir) as service:
        if service.notice:
            warn(str(service.notice))
        restored = backups.restore(service, opened)
    if as_json:
        print_json(restored)
        return
    games, added, updated = restored["games"], restored["added"], restored["updated"]
    say(
        f"The backup has {counted(games, 'game')}: {added:,} added, "
        f"{updated:,} brought up to date, {games - added - updated:,} already here."
    )
    if set_apart := restored.get("set_apart"):
        say(
            f"The backup had other moves for {counted(set_apart, 'game')}, so both lines are kept. "
            'The better one counts, and the title of the other ends "before a restore".'
        )
