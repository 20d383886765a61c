"""Many positions on one engine, for surveys. The limits are for each position."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from freecell.rules import Position
from freecell.solver.builds import engine_within
from freecell.solver.cancel import Cancel
from freecell.solver.cells import find_fewest_cells
from freecell.solver.limits import start_budget
from freecell.solver.verdict import VERDICTS, Verdict

if TYPE_CHECKING:
    from freecell.solver.builds import Engine
    from freecell.solver.core.budget import Budget


def judge_positions(
    positions: Iterable[Position], *, timeout: float, memory: float, cancel: Cancel | None
) -> tuple[bytes, int]:
    """For each position a byte that indexes `VERDICTS`, and the positions searched in all."""
    verdicts, searched = bytearray(), 0
    for engine, position in _with_engines(positions, start_budget(timeout, memory, None, cancel)):
        engine.set_up(position, "safe")
        verdicts.append(engine.judge())
        searched += engine.budget.positions
    return bytes(verdicts), searched


def count_cells(
    positions: Iterable[Position], *, timeout: float, memory: float, cancel: Cancel | None
) -> tuple[list[tuple[Verdict, int | None]], int]:
    """Each position's verdict with its own cells and its fewest, and the positions searched."""
    answers: list[tuple[Verdict, int | None]] = []
    searched = 0
    for engine, position in _with_engines(positions, start_budget(timeout, memory, None, cancel)):
        fewest = find_fewest_cells(engine, position, "safe")
        if fewest is None:
            searched += engine.budget.positions
            engine.budget.restart()
            engine.set_up(position, "safe")
            answers.append((VERDICTS[engine.judge()], None))
        else:
            answers.append(("winnable" if fewest <= len(position.cells) else "unwinnable", fewest))
        searched += engine.budget.positions
    return answers, searched


def _with_engines(
    positions: Iterable[Position], budget: Budget
) -> Iterator[tuple[Engine, Position]]:
    """Each position with an engine for its variant, and the whole of the budget again."""
    # An engine keeps its memory, so only one is kept at a time.
    for variant, alike in groupby(positions, key=lambda position: position.variant):
        engine = engine_within(budget, variant)
        for position in alike:
            budget.restart()
            yield engine, position
