"""`freecell solve`."""

from functools import partial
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
from freecell.rules import Autoplay, Position, Step, TableChoice, write_move
from freecell.solver.reports import report_solution


def solve(
    source: SourceArgument,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    autoplay: Annotated[
        Autoplay | None,
        typer.Option(help="What goes home by itself after each move: safe, unless you say."),
    ] = None,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Search until no win can be shorter.")
    ] = False,
    single_cards: Annotated[
        bool,
        typer.Option("--single-cards", help="No runs and no autoplay: each card moved counts one."),
    ] = False,
    shorten: Annotated[
        float, typer.Option(metavar="SECONDS", help="Spend this long looking for a shorter line.")
    ] = 0,
    timeout: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Give up after this long: 30, besides --shorten."),
    ] = None,
    memory: MemoryOption = solver.DEFAULT_MEMORY,
    jobs: JobsOption = 1,
    as_json: JsonOption = False,
) -> None:
    """Find a winning line, or prove that there is none."""
    board = read_source(source, TableChoice.of(variant, columns, cells))
    run = partial(
        solver.solve,
        board.position,
        autoplay=autoplay,
        single_cards=single_cards,
        shorten=shorten,
        timeout=timeout,
        memory=memory,
        jobs=jobs,
        beam=solver.FIRST_BEAM,
    )
    interrupted = False
    if shortest:
        with long_search() as search:
            result = run(
                shortest=True,
                cancel=search.cancel,
                progress=lambda at_least, moves: search.show(
                    f"The shortest win has {at_least} to {moves} moves"
                ),
            )
        interrupted = search.interrupted
    else:
        result = run()
    if as_json:
        print_json(report_solution(result))
    else:
        print_board(board.position, board.title)
        say()
        _print_steps(board.position, result.steps)
        counting = "single cards" if single_cards else f"autoplay {autoplay or 'safe'}"
        say(_summary(result, counting, interrupted))
        if shortest and result.verdict == "winnable":
            say(_how_short(result, interrupted))
    if interrupted:
        raise KeyboardInterrupt
    if result.verdict != "winnable":
        raise typer.Exit(NOT_WON if result.verdict == "unwinnable" else UNKNOWN)


def _print_steps(position: Position, steps: tuple[Step, ...]) -> None:
    for number, step in enumerate(steps, 1):
        notation = write_move(position, step.move)
        line = f"{number:>3}. {notation:<5} {name_move(position, step.move)}"
        if step.automatic:
            cards = " ".join(move.card.label for move in step.automatic)
            line = line.ljust(48) + typer.style(f" then home: {cards}", dim=True)
        say(line)
        position = step.after
    if steps:
        say()


def _summary(result: solver.Result, counting: str, interrupted: bool) -> str:
    effort = f"{counted(result.positions, 'position')} in {result.seconds:.3f} s"
    if result.verdict == "winnable":
        return f"Winnable in {counted(result.player_moves, 'move')}, with {counting} ({effort})."
    if result.verdict == "unwinnable":
        under = " with autoplay all" if counting == "autoplay all" else ""
        return f"Unwinnable{under}: every position was tried ({effort})."
    if interrupted:
        return f"Unknown: the search was stopped ({effort})."
    return f"Unknown: a limit was reached ({effort}). Try a higher --timeout or --memory."


def _how_short(result: solver.Result, interrupted: bool) -> str:
    if result.shortest:
        return "No win is shorter."
    advice = "" if interrupted else " Try a higher --timeout."
    return f"Not proved shortest: a win needs at least {counted(result.at_least, 'move')}.{advice}"
