"""What the benchmarks share: timing, percentiles, and a report that holds figures to targets."""

import math
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def timed(milliseconds: list[float]) -> Iterator[None]:
    """Add the time that the block takes to that list."""
    began = time.perf_counter()
    yield
    milliseconds.append(1000 * (time.perf_counter() - began))


def percentile(samples: Sequence[float], percent: int) -> float:
    """The smallest sample that is no less than that share of them."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


@contextmanager
def workspace() -> Iterator[Path]:
    """A temporary folder. Processes started meanwhile cache their bytecode, as a user's do."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        try:
            yield Path(folder)
        finally:
            del os.environ["PYTHONPYCACHEPREFIX"]


class Report:
    """Prints each figure as it comes."""

    def __init__(self) -> None:
        self.missed = False
        print(f"{'':64}{'measured':>12}{'at most':>12}")

    def figure(self, name: str, value: float, unit: str, target: float) -> None:
        remark = "  MISSED" if value > target else ""
        self.missed |= value > target
        print(f"{name:64}{value:9,.1f} {unit}{target:9,.0f} {unit}{remark}", flush=True)
