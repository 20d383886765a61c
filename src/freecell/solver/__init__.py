"""The solver: three honest verdicts, and short winning lines. docs/solver.md has the method."""

from freecell.solver.budget import Cancel
from freecell.solver.solving import HINT_BEAM, Result, Verdict, judge, solve

__all__ = ["HINT_BEAM", "Cancel", "Result", "Verdict", "judge", "solve"]
