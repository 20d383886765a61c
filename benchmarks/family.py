"""The whole family: `python -m benchmarks.family [PART ...]`. It exits 1 if a target is missed.

The parts are `verdicts` beside fc-solve's library, `rates` beside the published ones, and `coach`.
"""

import argparse
import sys
import time
from array import array
from collections import Counter
from itertools import count, islice
from math import sqrt
from typing import Final

import freecell
from benchmarks.fc_solve_library import FcSolve, board_of
from benchmarks.measuring import Report, percentile, timed
from freecell.coach import (
    PROVING,
    QUICK,
    History,
    KeptLines,
    Searcher,
    find_par,
    hint_in_hand,
    search_for_hint,
)
from freecell.deals import deal_on
from freecell.rules import PLAIN_TABLE, VARIANTS, Table, play_step, write_labels
from freecell.solver import DEFAULT_MEMORY, DEFAULT_TIMEOUT, VERDICTS, judge, judge_deals

FIRST_DEAL: Final = 7_000_001
"""Far from the deals that the weights were tuned on."""
DEALS: Final = 20_000
PEERS_DEALS: Final = 1_000
DECKS: Final = 100_000

NAMED: Final = [Table.of(variant) for variant in VARIANTS]
WIDTHS: Final = [Table.of(columns=columns) for columns in (4, 5, 6, 7, 9, 10)]
PUBLISHED: Final = {
    Table.of("bakers-game"): (75.053, 0.028),
    Table.of("eight-off"): (99.8805, 0.0022),
    Table.of("seahaven"): (89.332, 0.020),
    Table.of("forecell"): (85.617, 0.024),
    Table.of(columns=4): (0.00866, 0.00058),
    Table.of(columns=5): (3.859, 0.040),
    Table.of(columns=6): (61.421, 0.098),
    Table.of(columns=7): (98.857, 0.023),
    Table.of(cells=0): (0.2137, 0.0031),
    Table.of(cells=1): (19.348, 0.093),
    Table.of(cells=2): (79.544, 0.091),
    Table.of(cells=3): (99.3583, 0.0162),
}
"""Blake and Gent's percentages (JAIR 85, 2026), each with half of its 95 % interval."""


def verdicts(report: Report) -> None:
    for table in (*NAMED, *WIDTHS):
        numbers = array("Q", range(FIRST_DEAL, FIRST_DEAL + DEALS))
        began = time.process_time()
        codes, _ = judge_deals(
            numbers, table, timeout=DEFAULT_TIMEOUT, memory=DEFAULT_MEMORY, cancel=None
        )
        ours = (time.process_time() - began) / DEALS
        boards = [board_of(deal_on(table, number)) for number in numbers[:PEERS_DEALS]]
        with FcSolve(table, "-mi", "200000") as peer:
            began = time.process_time()
            found = [peer.judge(board) for board in boards]
            theirs = (time.process_time() - began) / PEERS_DEALS
        target = 10 if table.columns == 4 else 20
        report.at_least(f"{name_of(table)}, beside fc-solve", theirs / ours, "times", target)
        report.note(
            f"  {1000 * ours:.3f} ms a deal to its {1000 * theirs:.2f}; unknown: "
            f"{codes.count(VERDICTS.index('unknown'))} to its {found.count('unknown')}"
        )
        # Its default search misses wins, so only its own wins can contradict us.
        pairs = zip(found, codes, strict=False)
        denied = sum(it == "winnable" and VERDICTS[code] == "unwinnable" for it, code in pairs)
        report.figure("  its wins that we call unwinnable", denied, "deals", 0)


def rates(report: Report) -> None:
    """The same decks as `freecell survey --sample 100000 --seed 1`."""
    for table in dict.fromkeys([*NAMED, *WIDTHS, *PUBLISHED]):
        decks = (f"seed1-{number}" for number in range(1, DECKS + 1))
        rows = freecell.survey(
            decks, variant=table.variant, columns=table.columns, cells=table.cells
        )
        found = Counter(row.verdict for row in rows)
        rate = found["winnable"] / DECKS
        report.figure(f"{name_of(table)}: {rate:.3%} won; unknown", found["unknown"], "decks", 10)
        if table in PUBLISHED:
            published, margin = (figure / 100 for figure in PUBLISHED[table])
            error = sqrt(published * (1 - published) / DECKS + (margin / 1.96) ** 2)
            off = abs(rate - published) / error
            report.figure(f"  off the published {published:.4%}", off, "errors", 3.5)
        if table.is_usual:
            off = 100 * abs(rate - table.variant.win_rate)
            report.figure("  off the rate that New game quotes", off, "points", 0.3)


def coach(report: Report) -> None:
    for table in NAMED:
        starts = (deal_on(table, number) for number in count(FIRST_DEAL))
        milliseconds: list[float] = []
        for start in islice((each for each in starts if judge(each) == "winnable"), 20):
            _follow_hints(History(start, "safe", ()), milliseconds)
        report.figure(
            f"{name_of(table)}: a hint, 99th percentile of {len(milliseconds)}",
            percentile(milliseconds, 99),
            "ms",
            250,
        )
        if table == PLAIN_TABLE:
            continue  # benchmarks.coach has its par.
        settled = 0
        for start in (deal_on(table, number) for number in range(FIRST_DEAL, FIRST_DEAL + 40)):
            par = find_par(start, "safe", Searcher(PROVING))
            settled += par.is_shortest if par else judge(start) == "unwinnable"
        report.at_least("  par of 40 deals proved, or unwinnable", settled, "deals", 36)


def _follow_hints(history: History, milliseconds: list[float]) -> None:
    kept = KeptLines()
    while not history.position.is_won:
        with timed(milliseconds):
            hint, kept = hint_in_hand(history, kept, None) or search_for_hint(
                history, kept, None, Searcher(QUICK)
            )
        assert hint.move
        step = play_step(history.position, hint.move, "safe")
        history = History(history.start, "safe", (*history.steps, step))


def name_of(table: Table) -> str:
    return ", ".join(write_labels(table)) or "FreeCell"


def main() -> None:
    parts = {part.__name__: part for part in (verdicts, rates, coach)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.family", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=[*parts])
    names = parser.parse_args().parts
    if unknown := set(names) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    report = Report()
    for name in names:
        parts[name](report)
    sys.exit(report.missed)


if __name__ == "__main__":
    main()
