"""A clock that counts only the time in which someone is known to be at the table."""

from __future__ import annotations

from typing import Final, NamedTuple

HEARTBEAT_SECONDS: Final = 5.0
"""How often a table that is on show says so."""
_LONGEST_SILENCE: Final = 3 * HEARTBEAT_SECONDS


class Clock(NamedTuple):
    """Time is added from one heartbeat to the next, so a closed tab or a kill stops it."""

    seconds: float = 0.0
    last_beat: float | None = None
    """In seconds since the epoch. None while the clock is stopped."""

    def is_running(self, now: float) -> bool:
        return self.last_beat is not None and abs(now - self.last_beat) <= _LONGEST_SILENCE

    def beat(self, now: float) -> Clock:
        """The clock brought up to date, and running."""
        return Clock(self.stop(now).seconds, now)

    def stop(self, now: float) -> Clock:
        """The clock brought up to date, and stopped."""
        if self.last_beat is None or not self.is_running(now):
            return Clock(self.seconds)
        # The system's time can be set back.
        return Clock(self.seconds + max(0.0, now - self.last_beat))
