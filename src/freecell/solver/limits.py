"""Checks a caller's limits on time, memory and positions, and starts searches within them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from freecell.errors import BadInput
from freecell.rules import AUTOPLAY_SETTINGS, Autoplay, Position, Variant
from freecell.solver.builds import engine_within
from freecell.solver.cancel import Cancel
from freecell.words import msg, quoted

if TYPE_CHECKING:
    from freecell.solver.builds import Engine
    from freecell.solver.core.budget import Budget

DEFAULT_TIMEOUT: Final = 30.0
DEFAULT_MEMORY: Final = 1024
MOST_JOBS: Final = 1024

_NO_LIMIT: Final = 2**62


def check_limits(timeout: float, memory: float) -> None:
    """Raise `BadInput` unless a search can be held to these seconds and megabytes."""
    if not (isinstance(timeout, int | float) and timeout > 0):
        raise BadInput(
            msg("The timeout must be more than 0 seconds, not {value}.", value=quoted(timeout, 20))
        )
    if not (isinstance(memory, int | float) and memory >= 1):
        raise BadInput(
            msg("The memory must be 1 MB or more, not {value}.", value=quoted(memory, 20))
        )


def check_jobs(jobs: int) -> None:
    """Raise `BadInput` unless that many cores can be asked for."""
    if type(jobs) is not int or not 1 <= jobs <= MOST_JOBS:
        # not translated: only a programmer can pass something else
        raise BadInput(f"The number of jobs is from 1 to {MOST_JOBS}, not {jobs!r:.20}.")


def check_game(position: Position, autoplay: Autoplay) -> None:
    """Raise `BadInput` unless these are a position and a setting of autoplay."""
    if not isinstance(position, Position):
        # not translated: only a programmer can pass something else
        raise BadInput(f"Expected a position, such as deal(617), not {position!r:.40}.")
    if autoplay not in AUTOPLAY_SETTINGS:
        raise BadInput(
            msg("Autoplay is off, safe or all, not {value}.", value=quoted(autoplay, 20))
        )


def start_engine(
    variant: Variant,
    timeout: float,
    memory: float,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> Engine:
    """An engine for that variant, held to these limits, whose clock starts now."""
    return engine_within(start_budget(timeout, memory, max_positions, cancel), variant)


def start_budget(
    timeout: float, memory: float, max_positions: int | None, cancel: Cancel | None
) -> Budget:
    """These limits, for several searches to share. The clock starts now."""
    from freecell.solver.core.budget import Budget

    check_limits(timeout, memory)
    positions = _NO_LIMIT if max_positions is None else min(max_positions, _NO_LIMIT)
    return Budget(min(timeout, _NO_LIMIT), int(min(memory * 2**20, _NO_LIMIT)), positions, cancel)
