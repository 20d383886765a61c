"""Starting a puzzle: a rated one, one for practice, a day's, or one of the player's mistakes."""

import random
from datetime import date
from time import time
from typing import Final

from freecell.coach import THOROUGH
from freecell.coach.puzzles import COMPOSING, LEVELS, Problem, compose, compose_near, pose
from freecell.errors import BadInput
from freecell.game import Game, Puzzle
from freecell.rules import Position
from freecell.service import games
from freecell.service.core import NoDealFound, Service
from freecell.service.kept_lines import first_hint_lines
from freecell.service.searches import Slow, Urgency, job, search
from freecell.service.training.mistakes import next_due
from freecell.service.training.progress import open_puzzle
from freecell.service.training.rating import RatingHistory
from freecell.words import msg, quoted

_DAILY_LEVEL: Final = 2


def start_puzzle(
    service: Service,
    level: int | None = None,
    mine: bool = False,
    reuse: bool = False,
    utc_offset: int | None = None,
) -> Slow[Game]:
    """A puzzle that suits the rating; or practice at a level, or the mistake that is next due."""
    if mine and level is not None:
        raise BadInput(msg("A puzzle from your own games has no level."))
    if level is not None and level not in LEVELS:
        raise BadInput(
            msg(
                "A puzzle's level is {lowest} to {highest}, not {asked}.",
                lowest=min(LEVELS),
                highest=max(LEVELS),
                asked=quoted(level, 20),
            )
        )
    if mine:
        return (yield from _repeat_mistake(service, reuse, utc_offset))
    is_rated, history = level is None, RatingHistory(service)
    latest = open_puzzle(service) if reuse else None
    is_untouched = latest and not (latest.begun or latest.helped)
    wanted = (level or history.level, is_rated)
    if latest and is_untouched and (latest.puzzle.level, latest.puzzle.is_rated) == wanted:
        return games.load(service, latest.game)
    if level:
        composing = job(COMPOSING, compose, random.Random(), level)
    else:
        composing = job(COMPOSING, compose_near, random.Random(), history.puzzle_rating)
    line, aim, rating = _found((yield from search(composing, Urgency.AWAITED)))
    puzzle = Puzzle(aim, level or history.level, rating=rating, is_rated=is_rated)
    return _save(service, line.start, puzzle, first_hint_lines(line))


def start_daily_puzzle(service: Service, day: date) -> Slow[Game]:
    """The puzzle that everyone gets on that day. Once it is opened, it is kept as it is."""
    training = service.store.training
    if kept := training.daily_puzzle(str(day)):
        return games.load(service, kept.game)
    composing = job(COMPOSING, compose, random.Random(day.toordinal()), _DAILY_LEVEL)
    line, aim, rating = _found((yield from search(composing, Urgency.AWAITED)))
    # Another tab may have opened it meanwhile.
    if kept := training.daily_puzzle(str(day)):
        return games.load(service, kept.game)
    puzzle = Puzzle(aim, _DAILY_LEVEL, rating=rating, is_rated=True)
    return _save(service, line.start, puzzle, first_hint_lines(line), str(day))


def _repeat_mistake(service: Service, reuse: bool, utc_offset: int | None) -> Slow[Game]:
    mistake = yield from next_due(service, utc_offset)
    # One that is too hard must not block the rest.
    service.store.training.note_opened(mistake.key, time())
    # Leaving a puzzle does not wipe out its wrong moves and hints.
    if reuse and (left := open_puzzle(service, mistake.key)):
        return games.load(service, left.game)
    puzzle, hint_lines = mistake.puzzle, mistake.hint_lines
    if puzzle is None:
        posing = job(THOROUGH, pose, mistake.position)
        line, aim, _ = _found((yield from search(posing, Urgency.AWAITED)))
        puzzle, hint_lines = Puzzle(aim), first_hint_lines(line)
    # It shows where a game that is still being played was lost, as a "no" would.
    source = games.mark_helped(service, mistake.game)
    puzzle = puzzle._replace(mistake=mistake.key, from_deal=source.deal)
    return _save(service, mistake.position, puzzle, hint_lines)


def _found(problem: Problem | None) -> Problem:
    if problem is None:
        raise NoDealFound(msg("No puzzle could be proved in time. Please try again."))
    return problem


def _save(
    service: Service,
    start: Position,
    puzzle: Puzzle,
    hint_lines: str | None,
    day: str | None = None,
) -> Game:
    game = Game(start=start, kind="puzzle", date=day, in_statistics=False, puzzle=puzzle)
    return service.store.games.add(game, hint_lines)
