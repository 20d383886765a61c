"""Puzzles: a moment of danger, and an aim a few moves off."""

import math
import random
from collections.abc import Iterator
from typing import Final, NamedTuple

from freecell.coach.lines import Line
from freecell.coach.planning import next_leg
from freecell.coach.random_deals import LAST_CHOSEN
from freecell.coach.searcher import Effort, Searcher
from freecell.deals import deal
from freecell.game import Aim
from freecell.rules import CELL_NAMES, Position

COMPOSING: Final = Effort(seconds=15, positions=4_000, memory=128, shares_proofs=False)
"""A position that takes long to judge is passed over, so every first move is judged at once."""

LEAST_CHOICES: Final = 4
_LONGEST_WANDER: Final = 20
FURTHEST_AIM: Final = 9
_POSING_WIDTHS: Final = (1, 0.3, 0.1, 0.03, 0.01, 0.001)
"""A short line may put every gain off; a narrower beam takes what it can get sooner."""
_NEAR_ENOUGH: Final = (60, 120, math.inf)
"""How far off the wanted rating the best of the first puzzle, two and three may be."""


class Level(NamedTuple):
    moves: range
    """How far off the aim is."""
    least_odds: float
    most_odds: float
    usual_rating: int


LEVELS: Final = {
    1: Level(range(2, 5), 2, 5, 860),
    2: Level(range(3, 7), 6, 15, 1050),
    3: Level(range(4, FURTHEST_AIM + 1), 20, math.inf, 1390),
}


class Problem(NamedTuple):
    line: Line
    """It wins from the puzzle's position, and makes for the aim first."""
    aim: Aim
    rating: int | None = None
    """How hard it is, if it was composed."""

    @property
    def moves_to_aim(self) -> int:
        return self.aim.moves_to_reach(self.line.steps)


def compose(chance: random.Random, level: int, searcher: Searcher) -> Problem | None:
    """A puzzle of that level, if time allows. The same seed gives the same one on any machine."""
    return next(_problems(chance, level, searcher), None)


def compose_near(chance: random.Random, rating: int, searcher: Searcher) -> Problem | None:
    """A puzzle of about that rating, and of the level that goes with it."""

    def distance(problem: Problem) -> int:
        return abs((problem.rating or 0) - rating)

    best = None
    problems = _problems(chance, level_near(rating), searcher)
    for near_enough, problem in zip(_NEAR_ENOUGH, problems, strict=False):
        best = min(best or problem, problem, key=distance)
        if distance(best) <= near_enough:
            break
    return best


def level_near(rating: int) -> int:
    """The level whose puzzles are nearest to that rating."""
    return min(LEVELS, key=lambda level: abs(LEVELS[level].usual_rating - rating))


def pose(position: Position, searcher: Searcher) -> Problem | None:
    """A puzzle made of the table before a player's losing move, with a near aim if one is found."""
    far_off = []
    for width in _POSING_WIDTHS:
        if problem := _problem(searcher.line(position, "safe", width)):
            if problem.moves_to_aim <= FURTHEST_AIM:
                return problem
            far_off.append(problem)
    return min(far_off, key=lambda problem: problem.moves_to_aim, default=None)


def odds_against(problem: Problem, searcher: Searcher) -> float | None:
    """One in how many random choices of move keeps the win, multiplied along the way to the aim."""
    odds = 1.0
    for index in range(problem.moves_to_aim):
        position = problem.line.before(index)
        verdicts = searcher.judge_moves(position, position.distinct_moves(), "safe")
        if "unknown" in verdicts:
            return None
        odds *= len(verdicts) / verdicts.count("winnable")
    return odds


def _problems(chance: random.Random, level: int, searcher: Searcher) -> Iterator[Problem]:
    moves, least_odds, most_odds, _ = LEVELS[level]
    while not searcher.is_spent:
        for position in _moments_of_danger(chance, searcher):
            problem = _problem(searcher.win(position))
            if not problem or problem.moves_to_aim not in moves:
                continue
            if least_odds <= (odds := odds_against(problem, searcher) or 0) <= most_odds:
                rating = 600 + 300 * math.log10(odds) + 40 * problem.moves_to_aim
                yield problem._replace(rating=round(rating))


def _problem(line: Line | None) -> Problem | None:
    return Problem(*next_leg(line)) if line else None


def _moments_of_danger(chance: random.Random, searcher: Searcher) -> Iterator[Position]:
    """Play a deal with the careless but sound moves that bring a player into trouble."""
    position = deal(chance.randint(1, LAST_CHOSEN))
    seen = {position.key}
    for _ in range(_LONGEST_WANDER):
        moves = position.distinct_moves()
        chance.shuffle(moves)
        # Danger comes with the last cell, so until then cards are parked first.
        is_roomy = position.cells.count(None) > 1 or () in position.columns
        if is_roomy:
            moves.sort(key=lambda move: move.to not in CELL_NAMES)
        onward, keeping, losing = None, 0, 0
        for move in moves:
            after = position.play(move, "safe")
            verdict = searcher.verdict(after, "safe")
            keeping += verdict == "winnable"
            losing += verdict == "unwinnable"
            if verdict == "winnable" and not onward and after.key not in seen:
                onward = after
            # Judging is most of the work, so a position that looks safe is left at once.
            if onward and (is_roomy or keeping > losing):
                break
        if keeping and keeping + losing == len(moves) >= max(LEAST_CHOICES, 2 * keeping):
            yield position
        if onward is None:
            return
        position = onward
        seen.add(position.key)
