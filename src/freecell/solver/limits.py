"""What a caller may ask of a search, checked once for every way in."""

import json
from functools import cache
from pathlib import Path
from typing import Final

from freecell.errors import BadInput
from freecell.solver.budget import Budget, Cancel
from freecell.solver.engine import Engine, Score

DEFAULT_TIMEOUT: Final = 30.0
DEFAULT_MEMORY: Final = 1024
WEIGHTS: Final = Path(__file__).parent / "weights"

_NO_LIMIT: Final = 2**62


def check_limits(timeout: float, memory: float) -> None:
    """Raise `BadInput` unless a search can be held to these seconds and megabytes."""
    if not (isinstance(timeout, int | float) and timeout > 0):
        raise BadInput(f"The timeout must be more than 0 seconds, not {timeout!r:.20}.")
    if not (isinstance(memory, int | float) and memory >= 1):
        raise BadInput(f"The memory must be 1 MB or more, not {memory!r:.20}.")


def start_engine(
    timeout: float, memory: float, max_positions: int | None = None, cancel: Cancel | None = None
) -> Engine:
    """An engine held to these limits, whose clock starts now."""
    check_limits(timeout, memory)
    positions = _NO_LIMIT if max_positions is None else min(max_positions, _NO_LIMIT)
    budget = Budget(min(timeout, _NO_LIMIT), int(min(memory * 2**20, _NO_LIMIT)), positions, cancel)
    return Engine(budget, _score("quick"), _score("fine"))


@cache
def _score(name: str) -> Score:
    return Score(json.loads((WEIGHTS / f"{name}.json").read_bytes()))
