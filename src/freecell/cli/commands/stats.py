"""`freecell stats`."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import typer

from freecell.cli.options import (
    CellsOption,
    ColumnsOption,
    DataDirOption,
    JsonOption,
    VariantOption,
)
from freecell.cli.output import print_json, say, warn
from freecell.game import clock_face

if TYPE_CHECKING:
    from freecell.service.statistics import Statistics


def stats(
    variant: VariantOption = None,
    columns: ColumnsOption = None,
    cells: CellsOption = None,
    data_dir: DataDirOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how you have done: wins, streaks, best times and moves against par."""
    from freecell.service import Service
    from freecell.service.statistics import statistics

    with Service(data_dir) as service:
        if service.notice:
            warn(str(service.notice))
        figures = statistics(service, variant, columns, cells)
    if as_json:
        print_json(figures)
    elif not figures["played"]:
        say("No games played yet. A game counts from its first move: start one with `freecell`.")
    else:
        _print_totals(figures)
        _print_tables(figures)
        say("\nA game is played from its first move, and lost only when it is given up.")


def _percentage(share: int, whole: int) -> int:
    """The nearest, as on the page, but 0 only for none and 100 only for all."""
    rounded = (200 * share + whole) // (2 * whole)
    return min(99 if share < whole else 100, max(1 if share else 0, rounded))


def _print_totals(figures: "Statistics") -> None:
    won = figures["won"]
    say(f"Played      {figures['played']:,}")
    say(
        f"Won         {won:,} ({_percentage(won, figures['played'])}%): "
        f"{figures['won_unaided']:,} unaided, {figures['won_with_help']:,} with help"
    )
    say(f"Lost        {figures['lost']:,}")
    say(f"Unfinished  {figures['unfinished']:,}")
    say(f"Streak      {figures['current_streak']:,} now, {figures['best_streak']:,} at best")
    say(f"Time        {_time(figures['total_seconds'])} in all")
    if figures["average_moves"]:
        time, moves = _time(figures["average_seconds"]), figures["average_moves"]
        say(f"A win       {time} and {moves:g} moves on average")
    if since := figures["since"]:
        say(f"Since       {since[:10]}")
    if latest := [game["accuracy"] for game in figures["accuracies"][:10]]:
        say(f"Accuracy    {' '.join(map(str, latest))} (the latest first)")
    for habit in filter(None, [*figures["habits"], figures["wasteful_habit"]]):
        say(f"Habit       {habit['message']}")


def _print_tables(figures: "Statistics") -> None:
    tables = [
        (r["variant"], r["columns"], r["cells"], r["played"], r["won"], r["current_streak"])
        for r in figures["by_table"]
    ]
    heads = ("Variant", "Columns", "Cells", "Played", "Won", "Streak")
    _print_table("By table", heads, tables if len(tables) > 1 else [])
    _print_table(
        "By difficulty",
        ("Difficulty", "Played", "Won", "With help", "Best time"),
        [
            (r["difficulty"], r["played"], r["won"], r["won_with_help"], _time(r["best_seconds"]))
            for r in figures["by_difficulty"]
            if r["played"]
        ],
    )
    for title, wins in (
        ("Best times", figures["best_times"]),
        ("Best times with help", figures["best_helped_times"]),
    ):
        rows = [(w["deal"], _time(w["seconds"]), w["moves"]) for w in wins]
        _print_table(title, ("Deal", "Time", "Moves"), rows)
    _print_table(
        "Latest wins against par",
        ("Deal", "Moves", "Par", "Over", ""),
        [
            (w["deal"] or "board", w["moves"], w["par"], w["moves"] - w["par"], _help(w["helped"]))
            for w in figures["against_par"][:10]
        ],
    )


def _print_table(title: str, heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if not rows:
        return
    widths = [max(len(str(cell)) for cell in column) for column in zip(heads, *rows, strict=True)]

    def line(cells: Iterable[object]) -> str:
        return "  ".join(map(str.rjust, map(str, cells), widths)).rstrip()

    say("\n" + typer.style(title, bold=True))
    say(typer.style(line(heads), dim=True))
    say("\n".join(map(line, rows)))


def _time(seconds: float | None) -> str:
    return "-" if seconds is None else clock_face(seconds)


def _help(helped: bool) -> str:
    return "with help" if helped else ""
