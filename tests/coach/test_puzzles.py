"""A puzzle is what it claims to be. The benchmark holds 300 to the same checks."""

import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest
from support.coaching import new_searcher
from support.losses import seeded_losses
from support.puzzles import check_puzzle

from freecell.coach import Searcher
from freecell.coach.planning import next_leg
from freecell.coach.puzzles import COMPOSING, LEVELS, compose, pose
from freecell.solver import HINT_BEAM


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_is_a_proved_moment_of_danger_that_hints_solve(level):
    for seed in range(4):
        searcher = Searcher(replace(COMPOSING, seconds=600))
        problem = compose(random.Random(seed), level, searcher)
        moves = problem.moves_to_aim
        assert moves in LEVELS[level].moves and check_puzzle(problem) <= moves


def test_a_mistake_gets_a_near_aim_though_the_shortest_line_has_none():
    lost = next(islice(seeded_losses(), 25, None))
    position, searcher = lost.before(len(lost.steps) - 1), new_searcher(beam=HINT_BEAM)
    line, aim = next_leg(searcher.line(position, "safe"))
    assert aim.moves_to_reach(line.steps) > 9

    problem = pose(position, searcher)
    assert problem.moves_to_aim <= 9
    assert problem.line.start == position and problem.line.position.is_won


def test_a_seed_gives_the_same_puzzle_in_another_process():
    program = """
import random
from freecell.coach import Searcher
from freecell.coach.puzzles import COMPOSING, compose
line, aim, rating = compose(random.Random(739_986), 2, Searcher(COMPOSING))
print(line.start.key, aim, rating)
"""
    found = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}, timeout=60
        )
        for seed in "12"
    }
    assert len(found) == 1
