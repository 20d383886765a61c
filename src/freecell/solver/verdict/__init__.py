"""The searches that decide whether a position can be won. `engine.pyx` runs them in turn."""

from typing import Final, Literal

Verdict = Literal["winnable", "unwinnable", "unknown"]

VERDICTS: Final[tuple[Verdict, ...]] = ("winnable", "unwinnable", "unknown")
"""An engine answers with an index of these."""
