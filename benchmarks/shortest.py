"""Shortest wins, as whole processes: `python -m benchmarks.shortest`.

The peer is `solver2`, of Sukegawa and Hoki's FreeCell_Solver. Give its path, or the comparison is
left out. So is the one with an earlier release, unless EARLIER_RELEASE names a checkout of it.
It exits 1 if a target is missed.
"""

import argparse
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from statistics import median
from typing import Final

from benchmarks.measuring import Report, earlier_release, workspace
from benchmarks.solver import Run, ours, run

DEALS: Final = range(1, 101)
WITH_RUNS: Final = (81, 73, 70, 79, 85, 75, 76, 74, 81, 80)
"""Paul and Helmert's lengths from deal 1 on, but for their 82 for that deal: docs/shortest.md."""
SINGLE_CARDS: Final = (
    *(87, 75, 73, 85, 90, 79, 76, 75, 92, 85, 79, 85, 77, 81, 79),
    *(78, 75, 76, 80, 74, 79, 80, 84, 84, 84, 77, 91, 76, 80, 81),
)
"""Sukegawa and Hoki's."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.shortest", description=__doc__)
    parser.add_argument("--solver2", default=os.environ.get("SOLVER2"), help="or set SOLVER2")
    peer = parser.parse_args().solver2
    if peer and not shutil.which(peer):
        sys.exit(f"{peer} is not a program.")
    with workspace():
        # The first run compiles the bytecode, as installing does.
        shortest(8)
        report = Report()
        players_moves(report)
        with_runs(report)
        single_cards(report, peer)
    sys.exit(report.missed)


def players_moves(report: Report) -> None:
    runs, shared, before = [], [], []
    earlier = earlier_release()
    for number in DEALS:
        runs.append(shortest(number))
        shared.append(ours("solve", number, "--shortest", "--json", "--jobs", 2, cores=2))
        if earlier:
            command = [str(earlier / ".venv" / "bin" / "freecell"), "solve", str(number)]
            before.append(run([*command, "--shortest", "--json"]))
    check(report, f"Deals {DEALS[0]:,} to {DEALS[-1]:,}, autoplay safe", runs)
    report.note(f"  median {median(each.seconds for each in runs):.2f} s")
    check(report, "The same with --jobs 2", shared)
    lengths = [each.answer["player_moves"] for each in runs]
    report.figure("  not as on one core", differing(shared, lengths), "deals", 0)
    if earlier:
        report.note(f"The earlier release: {effort(before)}")
        report.at_least("  one core beside it", total(before) / total(runs), "times", 0.95)
        report.at_least("  --jobs 2 beside it", total(before) / total(shared), "times", 2)


def with_runs(report: Report) -> None:
    runs = [shortest(number, "--autoplay", "off") for number in range(1, len(WITH_RUNS) + 1)]
    check(report, "Deals 1 to 10, autoplay off", runs)
    report.figure("  not as published", differing(runs, WITH_RUNS), "deals", 0)


def single_cards(report: Report, peer: str | None) -> None:
    runs, peers = [], []
    # In turns, so that a busy spell falls on both.
    for number in range(1, len(SINGLE_CARDS) + 1):
        runs.append(shortest(number, "--single-cards"))
        if peer:
            peers.append(run([peer, str(number)]))
    check(report, "Deals 1 to 30, single cards", runs)
    report.figure("  not as published", differing(runs, SINGLE_CARDS), "deals", 0)
    if not peer:
        report.note("  Not compared with solver2: give its path in SOLVER2.")
        return
    lengths = [int(each.output.split(",")[1]) for each in peers]
    report.figure("  not as solver2 has them", differing(runs, lengths), "deals", 0)
    report.at_least("  beside solver2", total(peers) / total(runs), "times", 4.3)
    report.note(f"  solver2: {effort(peers)}")


def check(report: Report, work: str, runs: Sequence[Run]) -> None:
    unproved = sum(not each.answer["shortest"] for each in runs)
    report.figure(f"{work}, not proved", unproved, "deals", 0)
    moves, positions = (sum(each.answer[n] for each in runs) for n in ("player_moves", "positions"))
    report.note(f"  {effort(runs)}; {moves:,} moves; {positions:,} positions")


def effort(runs: Sequence[Run]) -> str:
    slowest, largest = max(each.seconds for each in runs), max(each.megabytes for each in runs)
    return f"{total(runs):.1f} s in all, the slowest {slowest:.1f} s; peak memory {largest:.0f} MB"


def total(runs: Iterable[Run]) -> float:
    return sum(each.seconds for each in runs)


def differing(runs: Iterable[Run], lengths: Iterable[int]) -> int:
    pairs = zip(runs, lengths, strict=True)
    return sum(each.answer["player_moves"] != length for each, length in pairs)


def shortest(number: int, *options: str) -> Run:
    return ours("solve", number, "--shortest", "--json", *options)


if __name__ == "__main__":
    main()
