"""How soon a puzzle comes, whether it is sound, and how hard: `python -m benchmarks.puzzles`.

It exits 1 if a target is missed.
"""

import random
import sys
from statistics import geometric_mean, mean
from typing import Final

from support.playing import start
from support.puzzles import check_puzzle
from support.server import Server

from benchmarks.measuring import Report, percentile, timed, workspace
from freecell.coach import Searcher
from freecell.coach.puzzles import COMPOSING, LEVELS, Problem, compose, odds_against
from freecell.solver import judge

EACH_LEVEL: Final = 100
FIRST_SEED: Final = 1_000
TRIES: Final = 20


def main() -> None:
    report = Report()
    with workspace() as folder, Server(folder) as server, server.client() as api:
        for level in (*LEVELS, None):
            times: list[float] = []
            for _ in range(60):
                with timed(times):
                    start(api, kind="puzzle", level=level)
            which = f"of level {level}" if level else "that suits a newcomer's rating"
            name = f"A puzzle {which}, 95th percentile of {len(times)}"
            report.figure(name, percentile(times, 95), "ms", 1000)
    survivals = [hardness(level) for level in LEVELS]
    assert survivals == sorted(survivals, reverse=True)
    sys.exit(report.missed)


def hardness(level: int) -> float:
    """Check the level's puzzles, and give the share of blind tries that survive."""
    problems = []
    for seed in range(FIRST_SEED, FIRST_SEED + EACH_LEVEL):
        problem = compose(random.Random(seed), level, Searcher(COMPOSING))
        assert problem
        problems.append(problem)
    hints = mean(map(check_puzzle, problems))
    odds = geometric_mean(odds_against(each, Searcher()) or 0 for each in problems)
    chance = random.Random(level)
    survival = mean(survives(each, chance) for each in problems for _ in range(TRIES))
    print(
        f"Level {level}: {len(problems)} sound, {hints:.1f} hints to solve, odds 1 in {odds:.0f}; "
        f"random play keeps the win for that many moves in {survival:.1%} of tries"
    )
    return survival


def survives(problem: Problem, chance: random.Random) -> bool:
    position = problem.line.start
    for _ in range(problem.moves_to_aim):
        if moves := position.distinct_moves():
            position = position.play(chance.choice(moves), autoplay="safe")
    return judge(position) == "winnable"


if __name__ == "__main__":
    main()
