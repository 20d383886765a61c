"""What the coach remembers of a game: its hints' lines and aims, par's line, the moves hinted.

A line is kept while the player follows it, and gives way only to a shorter one. So each hint that
is followed leaves fewer moves to go, whereas solving afresh at every move can go in circles.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Any, Final, NamedTuple

from freecell.cards import Card
from freecell.coach.lines import History, Line, replay, shortest
from freecell.errors import FreeCellError
from freecell.game import Aim
from freecell.rules import AUTOPLAY_SETTINGS, MAX_MOVES, Position
from freecell.solver.intents import Intent

MOST_LINES: Final = 3
"""More than one, so that a player who tries something else and undoes it finds the old line."""
LOOK_BACK: Final = 3
"""How many moves after leaving a line it is still worth trying to rejoin it."""
FORMAT_VERSION: Final = 1


class Course(NamedTuple):
    """A way on from the current position: a line, its aim, and the moves spent on that so far."""

    line: Line
    aim: Aim
    done: int = 0


class _Leg(NamedTuple):
    aim: Aim
    first: int
    """The step at which the line takes up the aim."""
    done: int
    """The moves spent on it before that."""


class _Plan(NamedTuple):
    line: Line
    legs: tuple[_Leg, ...] = ()


class _Spot(NamedTuple):
    """Where the player last stood on a plan."""

    plan: _Plan
    step: int
    moves_ago: int


@dataclass(frozen=True)
class KeptLines:
    plans: tuple[_Plan, ...] = ()
    """The newest first."""
    par: Line | None = None
    hinted: tuple[int, ...] = ()
    """A checksum of each move that a proved hint gave, with the position that it was for."""

    @property
    def lines(self) -> tuple[Line, ...]:
        return (*(plan.line for plan in self.plans), *filter(None, [self.par]))

    def lines_for(self, history: History) -> list[Line]:
        """The wins from the current position that the kept lines give."""
        spots = (_last_spot(_Plan(line), history) for line in self.lines)
        return [line for spot in spots if spot and (line := _rest(spot, history))]

    def line_for(self, history: History) -> Line | None:
        """The shortest of them."""
        return shortest(*self.lines_for(history))

    def course_for(self, history: History) -> Course | None:
        """The line and aim that hints had set, if the player is on that line."""
        spot = self._spot_on_plan(history)
        if spot and (under_way := _aim_at(spot, history)) and (line := _rest(spot, history)):
            return Course(line, *under_way)
        return None

    def aim_for(self, history: History) -> tuple[Aim, int] | None:
        """The aim that hints had set and the moves spent on it, even after a few other moves."""
        spot = next(self._spots(history), None)
        return _aim_at(spot, history) if spot else None

    def was_hinted(self, history: History, index: int) -> bool:
        return _checksum(history, index) in self.hinted

    def keeping(self, line: Line) -> KeptLines:
        """These lines with that one, which no hint has come from yet."""
        return replace(self, plans=(_Plan(line), *self.plans)[:MOST_LINES])

    def with_par(self, line: Line) -> KeptLines:
        """These lines with that win from the start, unless as short a one is kept."""
        rival = self.par if self.par and self.par.autoplay == line.autoplay else None
        return replace(self, par=shortest(rival, line))

    def hinting(self, history: History, course: Course) -> KeptLines:
        """These lines once the course's first move is hinted."""
        spot = self._spot_on_plan(history)
        plan = _Plan(course.line, (_Leg(course.aim, 0, course.done),))
        if spot:
            plan = spot.plan if course == self.course_for(history) else _branch(spot, plan)
        others = (other for other in self.plans if not spot or other is not spot.plan)
        hinted = tuple(dict.fromkeys((*self.hinted, _checksum(course.line, 0))))[-MAX_MOVES:]
        return replace(self, plans=(plan, *others)[:MOST_LINES], hinted=hinted)

    def to_text(self) -> str:
        stored = {
            "version": FORMAT_VERSION,
            "lines": [_write_plan(plan) for plan in self.plans],
            "par": self.par and _write_plan(_Plan(self.par)),
            "hinted": self.hinted,
        }
        return json.dumps(stored, separators=(",", ":"))

    @staticmethod
    def from_text(text: str | None) -> KeptLines:
        """The lines in what `to_text` wrote, each proved again by the rules.

        What cannot be read is dropped without complaint: it costs no more than a new search.
        """
        try:
            stored = json.loads(text or "")
            if stored["version"] != FORMAT_VERSION:
                return KeptLines()
            plans = tuple(filter(None, (_read_plan(json.dumps(each)) for each in stored["lines"])))
            par = _read_plan(json.dumps(stored["par"])) if stored["par"] else None
            hinted = [int(checksum) for checksum in stored["hinted"]]
        except (FreeCellError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
            return KeptLines()
        return KeptLines(plans, par.line if par else None, tuple(hinted))

    def _spots(self, history: History) -> Iterator[_Spot]:
        """The latest first; of two plans that meet, the one that the player came by."""
        spots = filter(None, (_last_spot(plan, history) for plan in self.plans))
        return iter(sorted(spots, key=lambda spot: (spot.moves_ago, not _came_by(spot, history))))

    def _spot_on_plan(self, history: History) -> _Spot | None:
        for spot in self._spots(history):
            if not spot.moves_ago and spot.plan.line.autoplay == history.autoplay:
                return spot
        return None


def _checksum(history: History, index: int) -> int:
    """The same whichever cell or empty column the move uses."""
    card, onto = history.intent(index)
    return zlib.crc32(f"{history.before(index).key} {card} {onto}".encode())


def _last_spot(plan: _Plan, history: History) -> _Spot | None:
    played = len(history.steps)
    for moves_ago in range(min(played, LOOK_BACK) + 1):
        step = plan.line.index_of(history.before(played - moves_ago))
        if step is not None:
            return _Spot(plan, step, moves_ago)
    return None


def _came_by(spot: _Spot, history: History) -> bool:
    played = len(history.steps) - spot.moves_ago
    if not (spot.step and played):
        return not spot.step
    return spot.plan.line.before(spot.step - 1).key == history.before(played - 1).key


def _rest(spot: _Spot, history: History) -> Line | None:
    return spot.plan.line.rest(spot.step, history.position, history.autoplay)


def _aim_at(spot: _Spot, history: History) -> tuple[Aim, int] | None:
    line, legs = spot.plan
    leg = next((leg for leg in reversed(legs) if leg.first <= spot.step), None)
    if leg is None or leg.first + leg.aim.moves_to_reach(line.steps[leg.first :]) <= spot.step:
        return None
    aim = leg.aim.carried(line.before(spot.step), history.position)
    return (aim, leg.done + spot.step - leg.first + spot.moves_ago) if aim else None


def _branch(spot: _Spot, new: _Plan) -> _Plan:
    """The old plan up to that spot and the new one after it, for a player who undoes."""
    old, step = spot.plan.line, spot.step
    line: Line | None = Line(old.start, old.autoplay, old.steps[:step] + new.line.steps)
    if old.before(step) != new.line.start:
        line = replay(old.start, chain(old.intents(stop=step), new.line.intents()), old.autoplay)
    (leg,) = new.legs
    aim = leg.aim.carried(new.line.start, old.before(step))
    if line is None or aim is None:
        return new
    earlier = (each for each in spot.plan.legs if each.first < step)
    return _Plan(line, (*earlier, _Leg(aim, step, leg.done)))


def _write_plan(plan: _Plan) -> dict[str, object]:
    line = plan.line
    return {
        "start": line.start.to_json(),
        "autoplay": line.autoplay,
        "moves": [*line.intents()],
        "aims": [(leg.aim.to_json(), leg.first, leg.done) for leg in plan.legs],
    }


@lru_cache(maxsize=16)
def _read_plan(text: str) -> _Plan | None:
    """It takes text so that it can remember: every hint reads the same lines again."""
    stored: dict[str, Any] = json.loads(text)
    if stored["autoplay"] not in AUTOPLAY_SETTINGS:
        return None
    intents = [Intent(Card(card), onto) for card, onto in stored["moves"]]
    line = replay(Position.from_json(stored["start"]), intents, stored["autoplay"])
    legs = (_Leg(Aim.from_json(a), int(first), int(done)) for a, first, done in stored["aims"])
    return _Plan(line, tuple(legs)) if line else None
