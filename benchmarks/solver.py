"""The solver beside fc-solve, as whole processes in one run: `python -m benchmarks.solver`.

It takes about three minutes, or eight with `--long`, and exits 1 if a target is missed.
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Any, Final, NamedTuple

from support.command import COMMAND

import freecell
from benchmarks.measuring import Report, percentile, timed, wait_for_peak_memory, workspace
from benchmarks.unwinnable_deals import IN_THE_FIRST_MILLION, SPREAD
from freecell.rules import Position, write_board
from freecell.solver import judge_moves

RANGE_SOLVER: Final = "freecell-solver-range-parallel-solve"
ROUNDS: Final = 3
PATIENCE_SECONDS: Final = 600
CELLS_CHECKSUM: Final = 1_032_850_121
"""Each deal's number times its fewest cells, summed over Theodore Pringle's list of 32,000."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str

    @property
    def answer(self) -> Any:
        return json.loads(self.output)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--other", type=int, default=5_000_001, help="where the other deals start")
    parser.add_argument("--long", action="store_true", help="add --shorten and fewest cells")
    arguments = parser.parse_args()
    other = arguments.other
    if not (shutil.which("fc-solve") and shutil.which(RANGE_SOLVER)):
        sys.exit("The peer is missing: install fc-solve (on Debian, freecell-solver-bin).")
    with workspace() as folder:
        # The first runs compile the bytecode, as installing does.
        ours("survey", 1)
        ours("solve", 1)
        report = Report()
        verdicts(report, 1)
        verdicts(report, other)
        proofs(report, folder)
        every_move(report, other)
        first_million(report)
        start_to_exit = median(ours("solve", 617).seconds for _ in range(9))
        report.figure("freecell solve 617, start to exit", 1000 * start_to_exit, "ms", 300)
        if arguments.long:
            report.figure("Deals 1 to 100, --shorten 1", mean_moves(1), "moves", 34)
            report.note(f"The hundred from {other:,}: {mean_moves(other):.2f} moves")
            fewest_cells(report, folder)
    sys.exit(report.missed)


def verdicts(report: Report, first: int) -> None:
    last = first + 31_999
    survey, peer_seconds = in_turns(
        lambda: ours("survey", f"{first}-{last}", "--jobs", 1, "--json"),
        lambda: run([RANGE_SOLVER, str(first), str(last), "32000", "-l", "lg"]).seconds,
    )
    compare(report, f"Deals {first:,} to {last:,}", survey, peer_seconds, 8)
    report.figure("  left unknown", survey.answer["unknown"], "deals", 0)


def proofs(report: Report, folder: Path) -> None:
    boards = [folder / f"{number}.txt" for number in SPREAD]
    for number, board in zip(SPREAD, boards, strict=True):
        board.write_text(write_board(freecell.deal(number)))

    def peer() -> float:
        runs = [run(["fc-solve", "-sel", "-sp", "r:tf", str(board)]) for board in boards]
        if not all("I could not solve this game" in each.output for each in runs):
            sys.exit("fc-solve did not prove all the deals unwinnable.")
        return sum(each.seconds for each in runs)

    survey, peer_seconds = in_turns(lambda: ours("survey", *SPREAD, "--jobs", 1, "--json"), peer)
    compare(report, "Proving 200 spread deals unwinnable", survey, peer_seconds, 8)
    report.figure("  not proved", len(SPREAD) - survey.answer["unwinnable"], "deals", 0)


def every_move(report: Report, first: int) -> None:
    """In this process, since a player's question is answered in one that is already running.

    A fifth of the positions are early in an unwinnable deal, where proofs are largest.
    """
    milliseconds: list[float] = []
    found: Counter[str] = Counter()
    lost = 0
    for position in map(middle_game, [*range(first, first + 800), *SPREAD]):
        with timed(milliseconds):
            answers = judge_moves(position, position.distinct_moves())
        found.update(answers)
        lost += "winnable" not in answers
    report.figure(
        "Verdicts for all moves, 95th percentile", percentile(milliseconds, 95), "ms", 100
    )
    report.note(
        f"  1,000 positions, {lost} of them lost; {found.total():,} moves, "
        f"{found['unwinnable']:,} losing; the slowest {max(milliseconds):.0f} ms"
    )
    report.figure("  left unknown", found["unknown"], "moves", 0)


def middle_game(number: int) -> Position:
    """Up to 20 moves of a win, if the deal has one, and then up to 5 random ones."""
    random, position = Random(number), freecell.deal(number)
    for step in freecell.solve(position, beam=20).steps[: random.randint(1, 20)]:
        position = step.after
    for _ in range(random.randint(0, 5)):
        if moves := position.distinct_moves():
            position = position.play(random.choice(moves), "safe")
    return position


def fewest_cells(report: Report, folder: Path) -> None:
    out = folder / "cells.csv"
    survey = ours("survey", "1-32000", "--measure", "cells", "--jobs", 1, "--out", out, "--json")
    with out.open(encoding="utf-8", newline="") as file:
        cells = {int(row["deal"]): int(row["fewest_cells"] or -1) for row in csv.DictReader(file)}
    report.figure(
        "Fewest cells of deals 1 to 32,000, unknown", survey.answer["unsettled"], "deals", 0
    )
    report.note(f"  {survey.seconds:.0f} s; peak memory {survey.megabytes:.0f} MB")
    checksum = sum(number * count for number, count in cells.items())
    report.figure("  checksum, off the published", abs(checksum - CELLS_CHECKSUM), "", 0)


def first_million(report: Report) -> None:
    one, two = (ours("survey", "1-1000000", "--jobs", n, "--json", cores=n) for n in (1, 2))
    report.at_least(
        "Two cores beside one, a million deals", one.seconds / two.seconds, "times", 1.8
    )
    report.note(f"  {one.seconds:.2f} s and {two.seconds:.2f} s")
    report.figure("  peak memory on two", two.megabytes, "MB", 1000)
    differing = set(two.answer["unwinnable_deals"]) ^ set(IN_THE_FIRST_MILLION)
    report.figure(
        "  unknown, or not as published", two.answer["unknown"] + len(differing), "deals", 0
    )


def mean_moves(first: int) -> float:
    runs = (ours("solve", n, "--shorten", 1, "--json") for n in range(first, first + 100))
    return fmean(each.answer["player_moves"] for each in runs if each.answer["moves"])


def in_turns(survey: Callable[[], Run], peer: Callable[[], float]) -> tuple[Run, float]:
    """The median of each, taken alternately so that a busy spell falls on both."""
    surveys, peers = zip(*((survey(), peer()) for _ in range(ROUNDS)), strict=True)
    return sorted(surveys)[ROUNDS // 2], median(peers)


def compare(report: Report, work: str, survey: Run, peer_seconds: float, target: float) -> None:
    report.at_least(f"{work}, beside fc-solve", peer_seconds / survey.seconds, "times", target)
    report.note(
        f"  {survey.seconds:.2f} s to its {peer_seconds:.2f} s; "
        f"{survey.answer['positions']:,} positions; peak memory {survey.megabytes:.0f} MB"
    )


def ours(*arguments: object, cores: int = 1) -> Run:
    return run([*COMMAND, *map(str, arguments)], cores)


def run(command: Sequence[str], cores: int = 1) -> Run:
    """Time a process that is held to that many cores, where the system can do that."""
    pins = hasattr(os, "sched_setaffinity")
    if pins:
        allowed = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(allowed)[-cores:])
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        if pins:
            os.sched_setaffinity(0, allowed)
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        assert process.stdout
        output = process.stdout.read()
        megabytes = wait_for_peak_memory(process)
        seconds = time.perf_counter() - began
        watchdog.cancel()
    return Run(seconds, megabytes, output)


if __name__ == "__main__":
    main()
