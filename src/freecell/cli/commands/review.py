"""`freecell review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from freecell.cli.long_search import long_search
from freecell.cli.options import CellsOption, ColumnsOption, JsonOption, MemoryOption, VariantOption
from freecell.cli.output import print_json, say, warn
from freecell.cli.source import read_input, read_solution
from freecell.deals import is_deck_name, read_deal_number
from freecell.errors import BadInput
from freecell.rules import TableChoice
from freecell.solver import DEFAULT_MEMORY, DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from freecell.formats import Record


def review(
    source: Annotated[
        str,
        typer.Argument(
            metavar="RECORD",
            help="A file that holds a game, or - for standard input. "
            "Before MOVES, it is a deal or a board.",
        ),
    ],
    moves: Annotated[
        str | None, typer.Argument(metavar="[MOVES]", help="A file of moves, or -.")
    ] = None,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Stop after this long, with what is proved.")
    ] = DEFAULT_TIMEOUT,
    memory: MemoryOption = DEFAULT_MEMORY,
    as_json: JsonOption = False,
) -> None:
    """Review a game: its par, the move that lost it, and the moves that were wasted."""
    from freecell.cli.review_words import review_in_words
    from freecell.reviews import review_as_json, searcher_within

    record = _read(source, moves, TableChoice.of(variant, columns, cells))
    with long_search() as search:

        def show(done: int, total: int) -> None:
            search.show(f"Reviewing: {100 * done // total} %" if done < total else "Proving")

        searcher = searcher_within(timeout, memory, show)
        search.on_interrupt = searcher.cancel
        found = review_as_json(record, searcher)
    if as_json:
        print_json(found)
    else:
        say("\n".join(review_in_words(found)))
    if search.interrupted:
        raise KeyboardInterrupt


def _read(source: str, moves: str | None, choice: TableChoice) -> "Record":
    from freecell.formats import Document

    if moves is None:
        if read_deal_number(source) or is_deck_name(source):
            raise BadInput("A deal has no moves to review. Name a file of moves after it.")
        document = Document(read_input(source), choice, at_shell=True)
        start, doubts = document.start, document.doubts()
    else:
        start, document = read_solution(source, moves, choice)
        doubts = document.cell_doubts(start)
        if not document.is_about(start):
            warn("The moves are headed by a different deal or board from the one given.")
    record = document.record(start=start)
    for remark in (
        *(doubt.remark for doubt in doubts),
        *document.remarks_on(document.replays(start)),
    ):
        warn(str(remark))
    return record
