"""The solver: three honest verdicts, and short winning lines. docs/solver.md has the method."""

from freecell.solver.budget import Cancel
from freecell.solver.engine import VERDICTS
from freecell.solver.limits import DEFAULT_MEMORY, DEFAULT_TIMEOUT, check_limits
from freecell.solver.solving import HINT_BEAM, Result, Verdict, judge, judge_deals, solve

__all__ = [
    "DEFAULT_MEMORY",
    "DEFAULT_TIMEOUT",
    "HINT_BEAM",
    "VERDICTS",
    "Cancel",
    "Result",
    "Verdict",
    "check_limits",
    "judge",
    "judge_deals",
    "solve",
]
