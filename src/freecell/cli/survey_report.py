"""What a survey shows: a progress bar while it runs, then a summary or JSON."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, log10
from pathlib import Path

from freecell.cli.output import say
from freecell.cli.plurals import counted
from freecell.cli.table_names import on_table
from freecell.solver import Verdict
from freecell.surveys import GameList, Tally


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[Tally], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} of {task.total:,} deals"),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}"),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=5,
    ) as bar:
        task = bar.add_task("", total=total)

        def report(tally: Tally) -> None:
            if tally.deals == tally.carried_over:
                bar.reset(task, completed=tally.deals)
            found = f"{tally.counts['unwinnable']:,} unwinnable"
            bar.update(task, completed=tally.deals, description=found)

        yield report


def tally_as_json(tally: Tally, is_sample: bool) -> dict[str, object]:
    answer: dict[str, object] = {
        "deals": tally.deals,
        **{str(verdict): count for verdict, count in tally.counts.items()},
        "unwinnable_deals": tally.named("unwinnable"),
        "unknown_deals": tally.named("unknown"),
        "positions": tally.positions,
    }
    if tally.measure != "verdict":
        answer["fewest_cells" if tally.measure == "cells" else "shortest"] = tally.figures
        answer |= {"unsettled": tally.unsettled, "unsettled_deals": tally.named(None)}
    if is_sample:
        answer |= {"win_rate": tally.win_rate, "interval": tally.interval}
    return answer


def print_summary(
    tally: Tally, games: GameList, is_sample: bool, seconds: float, out: Path | None
) -> None:
    noun = "shuffled deck" if is_sample else "game" if games.has_boards else "deal"
    earlier = f" ({tally.carried_over:,} done before)" if tally.carried_over else ""
    table = "" if games.has_boards else on_table(games.table, always_cells=True)
    say(f"{counted(tally.deals, noun)}{earlier}{table}, in {seconds:.2f} s")
    for verdict, count in tally.counts.items():
        _print_count(
            tally, count, verdict + ("" if verdict == "winnable" else _names(tally, verdict))
        )
    if is_sample:
        _print_win_rate(tally)
    if tally.measure == "cells":
        say("The fewest free cells that win:")
        for fewest, count in tally.figures.items():
            _print_count(tally, count, f"with {fewest}")
    elif tally.measure == "shortest":
        _print_lengths(tally.figures)
    if tally.unsettled:
        if tally.measure != "verdict":
            _print_count(tally, tally.unsettled, "not proved" + _names(tally, None))
        again = "Run it again with one: only those are tried." if out else ""
        kind = "unknown" if tally.measure == "verdict" else "rest"
        say(f"A higher --timeout or --memory may settle the {kind}. {again}".strip())


def _print_count(tally: Tally, count: int, words: str) -> None:
    say(f"  {count:>{len(f'{tally.deals:,}')},} {words}")


def _names(tally: Tally, kind: Verdict | None) -> str:
    named = tally.named(kind)
    return f": {', '.join(map(str, named))}" if named else ""


def _print_win_rate(tally: Tally) -> None:
    # Enough places that one lost deck does not round to 100 %.
    places = max(1, ceil(log10(tally.deals)) - 1)
    rate, low, high = (f"{100 * share:.{places}f}" for share in (tally.win_rate, *tally.interval))
    say(f"Win rate {rate} %; with 95 % confidence, between {low} and {high} %.")


def _print_lengths(lengths: dict[int, int]) -> None:
    proved = sum(lengths.values())
    if not proved:
        say("No win is proved shortest.")
        return
    mean = sum(moves * count for moves, count in lengths.items()) / proved
    span = f"from {min(lengths)} to {max(lengths)} moves, {mean:.2f} on average"
    moves = span if len(lengths) > 1 else counted(min(lengths), "move")
    say(f"{counted(proved, 'shortest win')} proved: {moves}.")
