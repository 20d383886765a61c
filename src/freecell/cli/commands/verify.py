"""`freecell verify`."""

from typing import Annotated

import typer

from freecell.cli.exit_status import NOT_WON
from freecell.cli.options import (
    CellsOption,
    ColumnsOption,
    JsonOption,
    SourceArgument,
    VariantOption,
)
from freecell.cli.output import print_board, print_json, say
from freecell.cli.plurals import counted
from freecell.cli.source import read_solution
from freecell.formats import Replay
from freecell.rules import TableChoice

MovesArgument = Annotated[
    str,
    typer.Argument(
        metavar="MOVES", help="A file of moves in standard notation, or - for standard input."
    ),
]


def verify(
    source: SourceArgument,
    moves: MovesArgument,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replay a solution, and say whether it wins or which move is illegal."""
    start, solution = read_solution(source, moves, TableChoice.of(variant, columns, cells))
    readings = solution.replays(start)
    reading = readings[0]
    remarks = [str(remark) for remark in solution.remarks_on(readings)]
    remarks += [str(doubt.remark) for doubt in solution.cell_doubts(start)]
    if any(other.dialect != reading.dialect for other in readings):
        remarks.append(
            "The moves fit both dialects and end differently; they were read as classic."
        )
    if not solution.is_about(start):
        remarks.append("The moves are headed by a different deal or board from SOURCE.")
    if as_json:
        print_json(_as_json(reading) | {"remarks": remarks})
    else:
        _report(reading, remarks)
    if reading.outcome != "won":
        raise typer.Exit(NOT_WON)


def _as_json(reading: Replay) -> dict[str, object]:
    played = len(reading.steps)
    answer = {"outcome": reading.outcome, "played": played, "dialect": reading.dialect}
    return answer | ({"at": played + 1, "reason": str(reading.reason)} if reading.reason else {})


def _report(reading: Replay, remarks: list[str]) -> None:
    played = f"{counted(len(reading.steps), 'move')} ({reading.dialect} dialect)"
    if reading.outcome == "won":
        say(f"Won in {played}.")
    else:
        print_board(reading.end)
        say()
        say(str(reading.illegal_move()) if reading.reason else f"Unfinished after {played}.")
    for remark in remarks:
        say(remark)
