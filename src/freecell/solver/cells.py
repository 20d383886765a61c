"""The fewest free cells with which a position can be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from freecell.rules import MAX_CELLS, Autoplay, Position
from freecell.solver.cancel import Cancel
from freecell.solver.limits import DEFAULT_MEMORY, DEFAULT_TIMEOUT, check_game, start_engine
from freecell.solver.verdict import VERDICTS

if TYPE_CHECKING:
    from freecell.solver.builds import Engine


def fewest_cells(
    position: Position,
    *,
    autoplay: Autoplay = "safe",
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> int | None:
    """The fewest free cells with which these cards can be won, those in use included.

    None if a limit came first, or if even eight do not win. The limits are for the whole call.
    """
    check_game(position, autoplay)
    return find_fewest_cells(
        start_engine(position.variant, timeout, memory, max_positions, cancel), position, autoplay
    )


def find_fewest_cells(engine: Engine, position: Position, autoplay: Autoplay) -> int | None:
    # From none upwards, since a proof with few cells costs a fraction of one with more.
    engine.set_up(position, autoplay)
    for cells in range(len(position.cells) - position.cells.count(None), MAX_CELLS + 1):
        engine.set_cells(cells)
        verdict = VERDICTS[engine.judge()]
        if verdict != "unwinnable":
            return cells if verdict == "winnable" else None
    return None
