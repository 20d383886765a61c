"""`freecell show`."""

from typing import Annotated

import typer

from freecell.cli.options import (
    CellsOption,
    ColumnsOption,
    JsonOption,
    SourceArgument,
    VariantOption,
)
from freecell.cli.output import print_board, print_json, say
from freecell.cli.source import read_source
from freecell.errors import BadInput
from freecell.rules import TableChoice


def show(
    source: SourceArgument,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    as_json: JsonOption = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="Print a line for each column, as fc-solve reads it.")
    ] = False,
) -> None:
    """Print a deal or a board."""
    if as_json and plain:
        raise BadInput("Give either --json or --plain.")
    board = read_source(source, TableChoice.of(variant, columns, cells))
    if as_json:
        print_json(board.position.to_json())
    elif plain:
        say(str(board.position))
    else:
        print_board(board.position, board.title)
