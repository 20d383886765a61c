"""The solver, which says whether a position can be won, and in how few moves.

The files here are its Python interface. The searches are Cython, in folders that import downwards
only: `builds`, `verdict`, `shortest`, `scoring` and `core`. docs/solver.md explains the method.

No compiled module is loaded before the first search, because the app starts from a snapshot of
Python's memory, which cannot hold one.
"""

from freecell.solver.analysis import MoveAnalysis, analyse, verdict_from_moves
from freecell.solver.cancel import Cancel
from freecell.solver.cells import fewest_cells
from freecell.solver.limits import (
    DEFAULT_MEMORY,
    DEFAULT_TIMEOUT,
    MOST_JOBS,
    check_jobs,
    check_limits,
)
from freecell.solver.move_verdicts import judge_moves
from freecell.solver.shortest.beam_widths import FIRST_BEAM
from freecell.solver.solving import (
    HINT_BEAM,
    Result,
    judge,
    judge_deals,
    prove_shortest,
    solve,
)
from freecell.solver.trapped import trapped_cards
from freecell.solver.verdict import VERDICTS, Verdict

__all__ = [
    "DEFAULT_MEMORY",
    "DEFAULT_TIMEOUT",
    "FIRST_BEAM",
    "HINT_BEAM",
    "MOST_JOBS",
    "VERDICTS",
    "Cancel",
    "MoveAnalysis",
    "Result",
    "Verdict",
    "analyse",
    "check_jobs",
    "check_limits",
    "fewest_cells",
    "judge",
    "judge_deals",
    "judge_moves",
    "prove_shortest",
    "solve",
    "trapped_cards",
    "verdict_from_moves",
]
