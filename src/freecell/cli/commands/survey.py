"""`freecell survey`."""

import os
import re
import time
from pathlib import Path
from typing import Annotated, Final

import typer

from freecell.cli.exit_status import BAD_INPUT, UNKNOWN
from freecell.cli.options import CellsOption, ColumnsOption, JsonOption, MemoryOption, VariantOption
from freecell.cli.output import print_json, warn
from freecell.cli.plurals import counted
from freecell.cli.source import standard_input
from freecell.cli.survey_report import print_summary, progress_bar, tally_as_json
from freecell.errors import BadInput
from freecell.rules import TableChoice
from freecell.solver import DEFAULT_MEMORY, DEFAULT_TIMEOUT, MOST_JOBS, check_limits
from freecell.surveys import (
    MAX_LIST_BYTES,
    DealList,
    GameList,
    ListFile,
    Measure,
    Question,
    Survey,
    cluster_workers,
    local_workers,
)

_DEFAULT_SEED: Final = 1


def survey(
    deals: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DEALS...",
            help="Deal numbers and ranges (617 1-32000), shuffled decks (seed7-12), files that "
            "hold a board or a list of deals, folders of boards, or - for a list on "
            "standard input.",
        ),
    ] = None,
    measure: Annotated[
        Measure,
        typer.Option(help="Whether each can be won, with how few cells, or in how few moves."),
    ] = "verdict",
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Survey N shuffled decks, not DEALS.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Which decks --sample draws; 1 by default.")
    ] = None,
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_JOBS, help="How many cores to use, if not all of them."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write each result as CSV. The same command carries on from it."
        ),
    ] = None,
    solutions: Annotated[
        bool, typer.Option("--solutions", help="Add each win's moves to the CSV of --out.")
    ] = False,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Give up on a deal after this long.")
    ] = DEFAULT_TIMEOUT,
    memory: MemoryOption = DEFAULT_MEMORY,
    as_json: JsonOption = False,
) -> None:
    """Find which of many deals can be won, with how few cells, or in how few moves."""
    began = time.monotonic()
    check_limits(timeout, memory)
    choice = TableChoice.of(variant, columns, cells)
    games = GameList(choice.table)
    if solutions and not out:
        raise BadInput("--solutions goes with --out, which names the file for them.")
    unreadable: list[str] = []
    if sample and deals:
        raise BadInput("--sample takes the place of DEALS: give one or the other.")
    if sample:
        games.add_sample(sample, _DEFAULT_SEED if seed is None else seed)
    elif seed is not None:
        raise BadInput("--seed goes with --sample.")
    for argument in deals or []:
        if argument == "-":
            _add_standard_input(games)
        elif _is_path(argument):
            unreadable += _add_files(games, Path(argument), choice, out)
        else:
            games.deals_at_end().add(argument)
    if not games.count:
        raise BadInput("There are no deals to survey: give numbers, board files or --sample.")
    if games.has_deals:
        games.table.check_deal()

    pool = local_workers(jobs) if scheduler is None else cluster_workers(scheduler, warn)
    try:
        with pool as workers, progress_bar(games.count) as report:
            question = Question(measure, timeout, memory, solutions)
            tally = Survey(games, question).run(workers, out, report, warn)
    except KeyboardInterrupt:
        if out:
            warn(f"Stopped. The same command carries on from {out}.")
        raise
    seconds = time.monotonic() - began
    if as_json:
        answer = tally_as_json(tally, bool(sample)) | {"seconds": round(seconds, 3)}
        print_json(answer | ({"unreadable": unreadable} if unreadable else {}))
    else:
        print_summary(tally, games, bool(sample), seconds, out)
    if unreadable:
        warn(f"freecell: {counted(len(unreadable), 'file')} could not be read, as said above.")
        raise typer.Exit(BAD_INPUT)
    # A win that is not proved shortest is still an answer, as it is for `solve --shortest`.
    if tally.counts["unknown"] or (measure == "cells" and tally.unsettled):
        raise typer.Exit(UNKNOWN)


def _is_path(argument: str) -> bool:
    """`617` is a deal even beside a file of that name, and `gone.txt` is a file that is missing."""
    try:
        DealList().add(argument)
    except BadInput:
        return os.path.lexists(argument) or bool(re.search(r"[/\\]|\.[a-z]+$", argument))
    return False


def _add_standard_input(games: GameList) -> None:
    listed = ListFile(standard_input().read(MAX_LIST_BYTES + 1))
    listed.read()
    for remark in listed.remarks:
        warn(remark)
    games.deals_at_end().extend(listed.deals)


def _add_files(games: GameList, path: Path, choice: TableChoice, out: Path | None) -> list[str]:
    """Add a file's or a folder's games, and give the names of the files that had none."""
    # Imported here, so that a survey of numbers does not wait for the reader.
    from freecell.surveys.game_files import read_games

    unreadable = []

    def remark(name: str, text: str) -> None:
        warn(f"{name}: {text}")

    def refuse(name: str, cause: str) -> None:
        remark(name, cause)
        unreadable.append(name)

    for found in read_games(path, choice, out, remark, refuse):
        if isinstance(found, DealList):
            games.deals_at_end().extend(found)
        else:
            games.add_board(found)
    return unreadable
