"""The searches as compiled modules: one source, built once for each way of building columns.

That choice decides how cards are laid out as bits, so it is a constant, and costs a search no time.
The rest of a table's rules are data. `Engine` finds verdicts and `Deepening` shortest wins.
"""

from functools import cache
from typing import Any

from freecell.rules import Autoplay, Position, Variant
from freecell.solver.builds import by_colour, by_suit
from freecell.solver.builds.by_colour import Deepening, Engine, Score
from freecell.solver.core.budget import Budget
from freecell.solver.scoring import load_weights

__all__ = ["Deepening", "Engine", "deepening_within", "engine_within"]


def engine_within(
    budget: Budget, variant: Variant, weights: dict[str, Any] | None = None
) -> Engine:
    """An engine for that variant's positions. Only the tuner brings weights of its own."""
    build = by_suit if variant.builds_by_suit else by_colour
    scores = [build.Score(weights)] * 2 if weights else _tuned_scores(variant)
    engine: Engine = build.Engine(budget, *scores)
    return engine


def deepening_within(
    budget: Budget, position: Position, autoplay: Autoplay, single_cards: bool, jobs: int
) -> Deepening:
    """A search for the shortest wins from that position and those that follow it."""
    build = by_suit if position.variant.builds_by_suit else by_colour
    weights = load_weights("fine")
    search: Deepening = build.Deepening(position, autoplay, single_cards, budget, weights, jobs)
    return search


@cache
def _tuned_scores(variant: Variant) -> list[Score]:
    build = by_suit if variant.builds_by_suit else by_colour
    return [build.Score(load_weights(name)) for name in ("quick", "fine")]
