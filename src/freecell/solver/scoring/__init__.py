"""Scores, which decide the order in which a search tries positions, and their tuned weights."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

_WEIGHTS: Final = Path(__file__).parent / "weights"


def weights_file(name: str) -> Path:
    """The set `quick` is tuned to find wins, and `fine` to shorten them.

    Both were tuned on FreeCell, and serve every variant.
    """
    return _WEIGHTS / f"{name}.json"


@cache
def load_weights(name: str) -> dict[str, Any]:
    return dict(json.loads(weights_file(name).read_bytes()))
