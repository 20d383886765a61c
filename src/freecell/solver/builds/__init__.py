"""The searches as compiled modules: one source, built once for each way of building columns.

That choice decides how cards are laid out as bits, so it is a constant, and costs a search no time.
The rest of a table's rules are data. `Engine` finds verdicts and `Deepening` shortest wins.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from freecell.rules import Autoplay, Position, Variant
from freecell.solver.scoring import load_weights

if TYPE_CHECKING:
    from freecell.solver.builds.by_colour import Deepening as Deepening
    from freecell.solver.builds.by_colour import Engine as Engine
    from freecell.solver.builds.by_colour import Score
    from freecell.solver.core.budget import Budget


def engine_within(
    budget: Budget, variant: Variant, weights: dict[str, Any] | None = None
) -> Engine:
    """An engine for that variant's positions. Only the tuner brings weights of its own."""
    build = _build_for(variant)
    scores = [build.Score(weights)] * 2 if weights else _tuned_scores(build)
    engine: Engine = build.Engine(budget, *scores)
    return engine


def deepening_within(
    budget: Budget, position: Position, autoplay: Autoplay, single_cards: bool, jobs: int
) -> Deepening:
    """A search for the shortest wins from that position and those that follow it."""
    build, weights = _build_for(position.variant), load_weights("fine")
    search: Deepening = build.Deepening(position, autoplay, single_cards, budget, weights, jobs)
    return search


def _build_for(variant: Variant) -> ModuleType:
    return import_module(f"{__name__}.{'by_suit' if variant.builds_by_suit else 'by_colour'}")


@cache
def _tuned_scores(build: ModuleType) -> list[Score]:
    return [build.Score(load_weights(name)) for name in ("quick", "fine")]
