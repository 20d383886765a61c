"""What the benchmarks share: timing, percentiles, and a report that holds figures to targets."""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Final

MEGABYTE: Final = 1_000_000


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


def earlier_release() -> Path | None:
    """A checkout to measure beside, in which `make test app` has been run."""
    folder = os.environ.get("EARLIER_RELEASE")
    return Path(folder).resolve() if folder else None


def wait_for_peak_memory(process: subprocess.Popen[str] | subprocess.Popen[bytes]) -> float:
    """In MB. Linux counts this process's own size at the fork too, so it can only be too high."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE


class Report:
    """Prints each figure as it comes."""

    def __init__(self) -> None:
        self.missed = False

    def figure(self, name: str, value: float, unit: str, target: float) -> None:
        self._print(name, value, unit, f"at most {target:,g}", value > target)

    def at_least(self, name: str, value: float, unit: str, target: float) -> None:
        self._print(name, value, unit, f"at least {target:,g}", value < target)

    def note(self, text: str) -> None:
        print(text, flush=True)

    def _print(self, name: str, value: float, unit: str, target: str, missed: bool) -> None:
        self.missed |= missed
        self.note(f"{name:64}{value:9,.2f} {unit:6}({target}){'  MISSED' if missed else ''}")
