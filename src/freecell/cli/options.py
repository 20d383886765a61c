"""The arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from freecell.rules import MAX_CELLS, MAX_COLUMNS, MIN_COLUMNS, VARIANTS
from freecell.solver.limits import MOST_JOBS

SourceArgument = Annotated[
    str,
    typer.Argument(
        metavar="SOURCE",
        help="A deal number (617, '#617', ms617), a shuffled deck (seed7-12), a board file, "
        "or - for standard input.",
    ),
]
VariantOption = Annotated[
    str | None,
    typer.Option(
        "--variant",
        metavar="NAME",
        help=f"The game: {', '.join(variant.name for variant in VARIANTS)}.",
    ),
]
ColumnsOption = Annotated[
    int | None,
    typer.Option(
        "--columns",
        min=MIN_COLUMNS,
        max=MAX_COLUMNS,
        help="How many columns the game has: the variant's own number, unless a board says.",
    ),
]
CellsOption = Annotated[
    int | None,
    typer.Option(
        "--cells",
        min=0,
        max=MAX_CELLS,
        help="How many free cells the game has: the variant's own number, unless a board says.",
    ),
]
MemoryOption = Annotated[
    int, typer.Option("--memory", metavar="MB", min=1, help="The most that one search may use.")
]
JobsOption = Annotated[
    int,
    typer.Option(
        "--jobs", min=1, max=MOST_JOBS, help="How many cores share a shortest win's proof."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DataDirOption = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        envvar="FREECELL_DATA_DIR",
        help="The folder of saved games, if not the system's place for your data.",
    ),
]
