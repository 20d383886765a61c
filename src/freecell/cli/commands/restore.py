"""`freecell restore`."""

from pathlib import Path
from typing import Annotated

import typer

from freecell.cli.options import DataDirOption, JsonOption
from freecell.cli.output import print_json, say, warn


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, from here or the app.")],
    data_dir: DataDirOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a backup's games to yours. Of a game that both have, the later state is kept."""
    from freecell.service import Service, backups

    with file.open("rb") as opened:
        data = opened.read(backups.MOST_BYTES + 1)
    with Service(data_dir) as service:
        if service.notice:
            warn(str(service.notice))
        restored = backups.restore(service, data)
    if as_json:
        print_json(restored)
    else:
        games, added, updated = restored["games"], restored["added"], restored["updated"]
        say(
            f"The backup has {games:,} game{'' if games == 1 else 's'}: {added:,} added, "
            f"{updated:,} brought up to date, {games - added - updated:,} already here."
        )
        if set_apart := restored.get("set_apart"):
            say(
                f"{set_apart:,} had been played on here too. Those moves are kept, under a title "
                'that ends "before a restore".'
            )
