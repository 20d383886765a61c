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
    paused: bool = False
    """The player stopped it, and no table's heartbeat starts it again."""

    def is_running(self, now: float) -> bool:
        return self.last_beat is not None and abs(now - self.last_beat) <= _LONGEST_SILENCE

    def beat(self, now: float) -> Clock:
        """The clock brought up to date, and running, even if it was paused."""
        return Clock(self.stop(now).seconds, now)

    def stand_at(self, seconds: float) -> Clock:
        """The clock stopped at a table's own reading, but never set back or far ahead.

        The time since the last heartbeat is no limit: one that a hang held up arrives late.
        """
        if self.paused:
            return self
        return Clock(min(max(self.seconds, seconds), self.seconds + _LONGEST_SILENCE))

    def pause(self, now: float) -> Clock:
        return self.stop(now)._replace(paused=True)

    def stop(self, now: float) -> Clock:
        """The clock brought up to date, and stopped."""
        if self.last_beat is None or not self.is_running(now):
            return self._replace(last_beat=None)
        # The system's time can be set back.
        return Clock(self.seconds + max(0.0, now - self.last_beat))


def clock_face(seconds: float) -> str:
    """4:05, or 1:04:05."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
