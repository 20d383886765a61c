"""How the player stands in training: the rating, today's puzzle and the mistakes that are due."""

from datetime import UTC, datetime
from time import time
from typing import Final, Literal

from typing_extensions import TypedDict

from freecell.coach.puzzles import LEVELS
from freecell.service.core import Service
from freecell.service.searches import Slow, Urgency
from freecell.service.training.mistakes import (
    end_of_today,
    find_past_mistakes,
    seconds_ahead_of_utc,
)
from freecell.service.training.rating import RatedTry, RatingHistory
from freecell.store import TriedPuzzle

_LOOKED_AT: Final = 100

DailyPuzzleState = Literal["new", "open", "solved", "skipped"]


class TrainingView(TypedDict):
    rating: int
    tries: list[RatedTry]
    level: int
    solved: int
    solved_by_level: list[int]
    open: int | None
    """The latest puzzle that has a level and is no day's, if it is neither solved nor given up."""
    daily_puzzle: DailyPuzzleState
    mistakes_due: int
    mistakes: int
    next_due: str | None
    """A time on the day when the next mistake comes back."""


def training(service: Service, utc_offset: int | None = None) -> Slow[TrainingView]:
    midnight = end_of_today(utc_offset)
    today = datetime.fromtimestamp(time() + seconds_ahead_of_utc(utc_offset), UTC).date()
    yield from find_past_mistakes(service, Urgency.LABEL)
    solved = service.store.training.solved_by_level()
    backlog = service.store.training.backlog(midnight)
    latest, history = open_puzzle(service), RatingHistory(service)
    return {
        "rating": history.rating,
        "tries": history.latest_tries(),
        "level": history.level,
        "solved": sum(solved.values()),
        "solved_by_level": [solved.get(level, 0) for level in LEVELS],
        "open": latest.game if latest else None,
        "daily_puzzle": _state_of(service.store.training.daily_puzzle(str(today))),
        "mistakes_due": backlog.due,
        "mistakes": backlog.in_all,
        "next_due": backlog.next_due,
    }


def open_puzzle(service: Service, mistake: str | None = None) -> TriedPuzzle | None:
    """The latest puzzle made of that mistake, or else the latest with a level, if unfinished."""
    tried = (each for each in service.store.training.latest_puzzles(_LOOKED_AT) if not each.date)
    latest = next((each for each in tried if each.puzzle.mistake == mistake), None)
    return latest if latest and not (latest.puzzle.is_solved or latest.given_up) else None


def _state_of(tried: TriedPuzzle | None) -> DailyPuzzleState:
    if tried is None:
        return "new"
    return "solved" if tried.puzzle.is_solved else "skipped" if tried.given_up else "open"
