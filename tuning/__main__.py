"""Improves a weights file in place by simultaneous perturbation.

Each step tries the weights moved both ways along a random direction, on the same fresh deals, and
goes a little towards the better side.
"""

import argparse
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from freecell.deals import deal
from freecell.rules import PLAIN_TABLE
from freecell.solver.builds import Engine, engine_within
from freecell.solver.core.budget import Budget
from freecell.solver.scoring import weights_file
from tuning.tables import Tables, Weights

# Far from every deal that the benchmarks and tests use.
_FIRST_DEAL: Final = 100_000_000
_LAST_DEAL: Final = 2_000_000_000
_LONGEST_LINE: Final = 70
"""What a deal counts for if the beam finds no shorter line."""


def _engine(weights: Weights, max_positions: int) -> Engine:
    return engine_within(Budget(60, 2**28, max_positions, None), PLAIN_TABLE.variant, weights)


def _positions_to_a_win(weights: Weights, deals: Sequence[int]) -> float:
    """Capped, or the rare hard deal would drown out the rest."""
    _, positions = _engine(weights, 800).judge_deals(deals, PLAIN_TABLE)
    return positions / len(deals)


def _moves_in_a_line(weights: Weights, deals: Sequence[int]) -> float:
    engine = _engine(weights, 10**9)
    lengths = []
    for number in deals:
        engine.set_up(deal(number), "safe")
        engine.begin_shortening(_LONGEST_LINE)
        engine.shorten(40)
        lengths.append(engine.best_length)
    return fmean(lengths)


class Aim(NamedTuple):
    cost: Callable[[Weights, Sequence[int]], float]
    deals_a_step: int
    spread: float
    """How far the weights are moved to try a direction."""


_AIMS: Final = {"quick": Aim(_positions_to_a_win, 250, 10), "fine": Aim(_moves_in_a_line, 3, 5)}


def tune(name: str, steps: int, rate: float, random: Random) -> None:
    aim, tables = _AIMS[name], Tables(weights_file(name))
    vector = tables.vector()
    costs = []
    variance = 0.0
    for step in range(steps):
        first = random.randrange(_FIRST_DEAL, _LAST_DEAL)
        deals = range(first, first + aim.deals_a_step)
        direction = tables.direction(random)
        ahead, behind = (
            aim.cost(tables.weights(_moved(vector, direction, way * aim.spread)), deals)
            for way in (1, -1)
        )
        variance += ((behind - ahead) ** 2 - variance) / min(step + 1, 50)
        advantage = max(-2, min(2, (behind - ahead) / (variance**0.5 or 1)))
        vector = _moved(vector, direction, advantage * aim.spread * rate * (1 - step / steps))
        costs += [ahead, behind]
        if (step + 1) % max(1, steps // 10) == 0:
            print(f"step {step + 1}: {fmean(costs):.2f}", flush=True)
            costs = []
    tables.save(vector)


def _moved(vector: list[float], direction: list[float], distance: float) -> list[float]:
    return [weight + distance * move for weight, move in zip(vector, direction, strict=True)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tuning", description=__doc__)
    parser.add_argument("weights", choices=_AIMS, help="quick finds wins, fine shortens them")
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--rate", type=float, default=0.03, help="the size of the first steps")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    tune(arguments.weights, arguments.steps, arguments.rate, Random(arguments.seed))
