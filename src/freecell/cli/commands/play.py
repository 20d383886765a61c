"""`freecell play`."""

from typing import Annotated

import typer

from freecell.cli.options import CellsOption, ColumnsOption, DataDirOption, VariantOption
from freecell.cli.output import warn
from freecell.deals import read_deal_number
from freecell.errors import BadInput
from freecell.rules import TableChoice


def play(
    deal: Annotated[
        str | None, typer.Argument(metavar="[DEAL]", help="The number of a deal to open.")
    ] = None,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help="The port to listen on; 0 picks one. It is remembered."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let a phone on this network play, by a QR code.")
    ] = False,
    new_key: Annotated[
        bool,
        typer.Option("--new-key", help="Renew the key of --lan, shutting out the old links."),
    ] = False,
    text: Annotated[bool, typer.Option("--text", help="Play in this terminal.")] = False,
    data_dir: DataDirOption = None,
) -> None:
    """Play in the browser, or in the terminal."""
    number = None if deal is None else read_deal_number(deal)
    if deal is not None and number is None:
        raise BadInput(f"{deal!r:.40} is not a deal number: write one like 617.")
    choice = TableChoice.of(variant, columns, cells)
    choice.table.check_deal()
    if text and (lan or new_key):
        raise BadInput("--text plays in this terminal, so it does not go with --lan or --new-key.")

    from freecell.service import Service

    with Service(data_dir) as service:
        if service.notice:
            warn(str(service.notice))
        if text:
            from freecell.cli.terminal_game import play_in_terminal

            play_in_terminal(service, number, choice)
        else:
            from freecell.cli.browser_game import play_in_browser

            wanted = {
                "deal": number,
                **choice._asdict(),
                "variant": variant and choice.table.variant.name,
            }
            play_in_browser(
                service, wanted, port=port, lan=lan, new_key=new_key, open_browser=not no_browser
            )
