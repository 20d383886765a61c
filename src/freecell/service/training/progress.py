"""How the player stands in training, and the level that their results call for."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from typing_extensions import TypedDict

from freecell.coach.puzzles import LEVELS
from freecell.service.core import Service
from freecell.service.searches import Slow, Urgency
from freecell.service.training.mistakes import end_of_today, find_past_mistakes
from freecell.store import TriedPuzzle

_CLEAN_TO_RISE: Final = 3
_MISSED_TO_FALL: Final = 2
_LOOKED_AT: Final = 100


class TrainingView(TypedDict):
    level: int
    solved: int
    solved_by_level: list[int]
    open: int | None
    """The latest puzzle that has a level, if it is neither solved nor given up."""
    mistakes_due: int
    mistakes: int
    next_due: str | None
    """A time on the day when the next mistake comes back."""


def training(service: Service, utc_offset: int | None = None) -> Slow[TrainingView]:
    midnight = end_of_today(utc_offset)
    yield from find_past_mistakes(service, Urgency.LABEL)
    solved = service.store.training.solved_by_level()
    backlog = service.store.training.backlog(midnight)
    latest = open_puzzle(service)
    return {
        "level": next_level(service),
        "solved": sum(solved.values()),
        "solved_by_level": [solved.get(level, 0) for level in LEVELS],
        "open": latest.game if latest else None,
        "mistakes_due": backlog.due,
        "mistakes": backlog.in_all,
        "next_due": backlog.next_due,
    }


def open_puzzle(service: Service, mistake: str | None = None) -> TriedPuzzle | None:
    """The latest puzzle made of that mistake, or else the latest with a level, if unfinished."""
    tried = service.store.training.latest_puzzles(_LOOKED_AT)
    latest = next((each for each in tried if each.puzzle.mistake == mistake), None)
    return latest if latest and not (latest.puzzle.is_solved or latest.given_up) else None


def next_level(service: Service) -> int:
    """That of the last puzzle tried: one up after three clean solutions, down after two misses."""
    tried = [
        each for each in service.store.training.latest_puzzles(_LOOKED_AT) if _has_result(each)
    ]
    level = next((each.puzzle.level for each in tried if each.puzzle.level), min(LEVELS))
    at_level = takewhile(lambda each: each.puzzle.level in (level, None), tried)
    results = [_is_clean(each) for each in at_level if each.puzzle.level]
    if _begins_with(results, True, _CLEAN_TO_RISE):
        return min(level + 1, max(LEVELS))
    if _begins_with(results, False, _MISSED_TO_FALL):
        return max(level - 1, min(LEVELS))
    return level


def _has_result(tried: TriedPuzzle) -> bool:
    return tried.puzzle.is_solved or tried.puzzle.slips > 0 or tried.given_up


def _is_clean(tried: TriedPuzzle) -> bool:
    return tried.puzzle.is_solved and not (tried.puzzle.slips or tried.helped)


def _begins_with(results: Sequence[bool], result: bool, times: int) -> bool:
    return results[:times] == [result] * times
