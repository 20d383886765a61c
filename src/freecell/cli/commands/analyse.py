"""`freecell analyse`."""

from typing import Annotated

import typer

from freecell import solver
from freecell.cli.exit_status import NOT_WON, UNKNOWN
from freecell.cli.long_search import long_search
from freecell.cli.options import (
    CellsOption,
    ColumnsOption,
    JobsOption,
    JsonOption,
    MemoryOption,
    SourceArgument,
    VariantOption,
)
from freecell.cli.output import print_board, print_json, say
from freecell.cli.plurals import counted
from freecell.cli.source import read_source
from freecell.narration import name_move
from freecell.rules import Autoplay, Position, TableChoice, write_move
from freecell.solver import MoveAnalysis, Verdict
from freecell.solver.reports import report_analysis


def analyse(
    source: SourceArgument,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    autoplay: Annotated[
        Autoplay, typer.Option(help="What goes home by itself after each move.")
    ] = "safe",
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Stop after this long, with what is proved.")
    ] = solver.DEFAULT_TIMEOUT,
    memory: MemoryOption = solver.DEFAULT_MEMORY,
    jobs: JobsOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Judge every move: whether it keeps the win, and in how many moves."""
    board = read_source(source, TableChoice.of(variant, columns, cells))
    with long_search() as search:
        moves = solver.analyse(
            board.position,
            autoplay=autoplay,
            timeout=timeout,
            memory=memory,
            jobs=jobs,
            cancel=search.cancel,
            progress=lambda so_far: search.show(_progress(so_far)),
        )
    verdict = solver.verdict_from_moves(board.position, moves)
    if as_json:
        print_json(report_analysis(board.position, moves))
    else:
        print_board(board.position, board.title)
        say()
        for one in moves:
            notation, words = (
                write_move(board.position, one.move),
                name_move(board.position, one.move),
            )
            say(f"  {notation:<5} {words!s:<38} {_outcome(one)}")
        if moves:
            say()
        say(_summary(board.position, verdict, moves, autoplay))
    if search.interrupted:
        raise KeyboardInterrupt
    if verdict != "winnable":
        raise typer.Exit(NOT_WON if verdict == "unwinnable" else UNKNOWN)


def _progress(moves: list[MoveAnalysis]) -> str:
    proved = sum(one.shortest for one in moves)
    return f"{_keeping_the_win(moves)}; lengths proved: {proved}"


def _keeping_the_win(moves: list[MoveAnalysis]) -> str:
    winnable = sum(one.verdict == "winnable" for one in moves)
    return f"{winnable} of {counted(len(moves), 'move')} {'wins' if winnable == 1 else 'win'}"


def _outcome(one: MoveAnalysis) -> str:
    if one.verdict != "winnable":
        return "loses" if one.verdict == "unwinnable" else "unknown"
    if one.moves_needed is None:
        return "wins"
    return f"wins in {one.moves_needed}" + ("" if one.shortest else ", or perhaps fewer")


def _summary(
    position: Position, verdict: Verdict, moves: list[MoveAnalysis], autoplay: Autoplay
) -> str:
    if position.is_won:
        return "The game is won."
    if verdict == "unwinnable":
        under = " with autoplay all" if autoplay == "all" and moves else ""
        return f"Unwinnable{under}: {'every move loses' if moves else 'there is no move'}."
    if verdict == "unknown":
        return "Unknown: no move was shown to win. Try a higher --timeout or --memory."
    unknown = sum(one.verdict == "unknown" for one in moves)
    undecided = f", and {unknown} may" if unknown else ""
    return f"Winnable with autoplay {autoplay}: {_keeping_the_win(moves)}{undecided}."
