"""The coach's one door to the solver: bounded, cancellable, and never asking twice."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final, Generic, TypeVar

from freecell.coach.lines import Line
from freecell.rules import Autoplay, Position
from freecell.solver import HINT_BEAM, Cancel, Verdict, judge, solve

T = TypeVar("T")


@dataclass(frozen=True)
class Effort:
    """The limits of one question put to the coach."""

    seconds: float
    """For all of its searches together."""
    positions: int | None
    """For each search."""
    memory: int
    """Megabytes for each search."""
    beam: int = HINT_BEAM
    """How wide the search for a hint's line is. Par and reviews scale theirs from it."""


QUICK: Final = Effort(seconds=5, positions=4_000_000, memory=256)
"""For a player who is waiting to move."""
THOROUGH: Final = Effort(seconds=15, positions=4_000_000, memory=256)
"""For questions that take many searches: a review, a difficulty."""
BROWSING: Final = Effort(seconds=15, positions=100_000, memory=128)
"""For choosing among deals, where one that is slow to judge is best passed over."""
LONGER: Final = Effort(seconds=20, positions=None, memory=768)
"""For a player who has asked for a longer search."""


class _Recent(Generic[T]):
    """The most recently used values of a mapping that threads share."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Hashable, value: T) -> None:
        with self._lock:
            self._values[key] = value
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)


class Proofs:
    """What recent searches proved. `unknown` is never kept: more effort may settle it."""

    def __init__(self) -> None:
        self.verdicts: _Recent[Verdict] = _Recent(4096)
        self.lines: _Recent[Line] = _Recent(400)


@dataclass(eq=False)
class Searcher:
    """Answers within one `Effort`. Once that is spent, or it is cancelled, nothing is known."""

    effort: Effort = QUICK
    proofs: Proofs = field(default_factory=Proofs)
    slots: threading.Semaphore = field(default_factory=threading.Semaphore)
    """Shared by searchers that must not all run at once."""
    give_way: Callable[[], None] = field(default=lambda: None)
    """Called between pieces of work. It returns when nothing more urgent is under way."""

    def __post_init__(self) -> None:
        self._deadline = time.monotonic() + self.effort.seconds
        self._cancel = Cancel()

    def cancel(self) -> None:
        """Stop the running search and refuse further ones. Any thread may call this."""
        self._deadline = 0
        self._cancel.set()

    def stand_aside(self) -> None:
        """Have the running search give way too. Any thread may call this."""
        self._cancel.pause(self.give_way)

    @property
    def is_spent(self) -> bool:
        return time.monotonic() >= self._deadline

    def known_verdict(self, position: Position, autoplay: Autoplay) -> Verdict:
        """The verdict as far as it is known without a search."""
        if position.is_won:
            return "winnable"
        return self.proofs.verdicts.get(_verdict_key(position, autoplay)) or "unknown"

    def verdict(self, position: Position, autoplay: Autoplay = "off") -> Verdict:
        """Whether the position can be won."""
        verdict = self.known_verdict(position, autoplay)
        if verdict != "unknown":
            return verdict
        with self._turn() as seconds:
            if seconds:
                verdict = judge(
                    position,
                    autoplay=autoplay,
                    timeout=seconds,
                    memory=self.effort.memory,
                    max_positions=self.effort.positions,
                    cancel=self._cancel,
                )
        self._remember(position, autoplay, verdict)
        return verdict

    def line(self, position: Position, autoplay: Autoplay, width: float = 1) -> Line | None:
        """A short winning line, if one is found. `width` scales the effort's beam."""
        if position.is_won:
            return Line(position, autoplay, ())
        beam = max(1, round(self.effort.beam * width))
        line = self.proofs.lines.get((position, autoplay, beam))
        if line or self.known_verdict(position, autoplay) == "unwinnable":
            return line
        with self._turn() as seconds:
            if not seconds:
                return None
            result = solve(
                position,
                autoplay=autoplay,
                beam=beam,
                timeout=seconds,
                memory=self.effort.memory,
                max_positions=self.effort.positions,
                cancel=self._cancel,
            )
        self._remember(position, autoplay, result.verdict)
        if result.verdict != "winnable":
            return None
        line = Line(position, autoplay, result.steps)
        if not self.is_spent:  # A search that was cut short may have a long line.
            self.proofs.lines.put((position, autoplay, beam), line)
        return line

    def _remember(self, position: Position, autoplay: Autoplay, verdict: Verdict) -> None:
        if verdict != "unknown":
            self.proofs.verdicts.put(_verdict_key(position, autoplay), verdict)

    @contextmanager
    def _turn(self) -> Iterator[float]:
        """Wait for a slot, and give the seconds that are then left; 0 if there are none."""
        self.give_way()
        if self.is_spent or not self.slots.acquire(timeout=self._deadline - time.monotonic()):
            yield 0
            return
        try:
            yield max(0, self._deadline - time.monotonic())
        finally:
            self.slots.release()
        self.give_way()


def _verdict_key(position: Position, autoplay: Autoplay) -> Hashable:
    # Safe autoplay never loses a game, so `off` and `safe` share their verdicts.
    return position, autoplay == "all"
