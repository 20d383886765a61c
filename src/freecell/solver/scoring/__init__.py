"""Scores, which decide the order in which a search tries positions, and their tuned weights."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

WEIGHTS: Final = Path(__file__).parent / "weights"


@cache
def load_weights(name: str) -> dict[str, Any]:
    """The set `quick`, which is tuned to find wins, or `fine`, which is tuned to shorten them."""
    return dict(json.loads((WEIGHTS / f"{name}.json").read_bytes()))
