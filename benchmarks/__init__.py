"""Benchmarks. Run one from the top of the checkout: `python -m benchmarks.server`."""

import sys
from pathlib import Path

# They start and drive the server as the tests do.
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
