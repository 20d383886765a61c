"""Scores, which decide the order in which a search tries positions, and their tuned weights."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Final

from freecell.rules import Variant

_WEIGHTS: Final = Path(__file__).parent / "weights"


def weights_file(name: str, variant: Variant) -> Path:
    """The set `quick` is tuned to find wins, and `fine` to shorten them.

    Variants share their weights if they agree on how columns build and on what starts one.
    """
    building = "by-suit" if variant.builds_by_suit else "by-colour"
    return _WEIGHTS / f"{name}-{building}{'-kings' * variant.kings_only}.json"


@cache
def load_weights(name: str, variant: Variant) -> dict[str, Any]:
    return dict(json.loads(weights_file(name, variant).read_bytes()))
