"""Many positions on one engine, for surveys. The limits are for each position."""

from collections.abc import Iterable

from freecell.rules import Position
from freecell.solver.cells import find_fewest_cells
from freecell.solver.core.budget import Cancel
from freecell.solver.limits import check_table, start_engine
from freecell.solver.solving import Verdict
from freecell.solver.verdict.engine import VERDICTS


def judge_positions(
    positions: Iterable[Position], *, timeout: float, memory: float, cancel: Cancel | None
) -> tuple[bytes, int]:
    """For each position a byte that indexes `VERDICTS`, and the positions searched in all."""
    engine = start_engine(timeout, memory, cancel=cancel)
    verdicts, searched = bytearray(), 0
    for position in positions:
        check_table(position.table)
        engine.budget.restart()
        engine.set_up(position, "safe")
        verdicts.append(engine.judge())
        searched += engine.budget.positions
    return bytes(verdicts), searched


def count_cells(
    positions: Iterable[Position], *, timeout: float, memory: float, cancel: Cancel | None
) -> tuple[list[tuple[Verdict, int | None]], int]:
    """Each position's verdict with its own cells and its fewest, and the positions searched."""
    engine = start_engine(timeout, memory, cancel=cancel)
    answers: list[tuple[Verdict, int | None]] = []
    searched = 0
    for position in positions:
        check_table(position.table)
        engine.budget.restart()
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
