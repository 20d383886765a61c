"""Starting a puzzle: a new one of some level, or one of the player's own mistakes."""

import random
from time import time

from freecell.coach import THOROUGH, KeptLines
from freecell.coach.puzzles import COMPOSING, LEVELS, Problem, compose, pose
from freecell.errors import BadInput
from freecell.game import Game, Puzzle
from freecell.service import games
from freecell.service.core import NoDealFound, Service
from freecell.service.searches import Slow, Urgency, job, search
from freecell.service.training.mistakes import next_due
from freecell.service.training.progress import next_level, open_puzzle
from freecell.words import msg, quoted


def start_puzzle(
    service: Service,
    level: int | None = None,
    mine: bool = False,
    reuse: bool = False,
    utc_offset: int | None = None,
) -> Slow[Game]:
    """A puzzle of that level or of the player's own; or else of the mistake that is next due."""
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
    level = level or next_level(service)
    latest = open_puzzle(service) if reuse else None
    if latest and latest.puzzle.level == level and not (latest.begun or latest.helped):
        return games.load(service, latest.game)
    problem = yield from search(job(COMPOSING, compose, random.Random(), level), Urgency.AWAITED)
    return _save(service, problem, level=level)


def _repeat_mistake(service: Service, reuse: bool, utc_offset: int | None) -> Slow[Game]:
    mistake = yield from next_due(service, utc_offset)
    # One that is too hard must not block the rest.
    service.store.training.note_opened(mistake.key, time())
    # Leaving a puzzle does not wipe out its wrong moves and hints.
    if reuse and (left := open_puzzle(service, mistake.key)):
        return games.load(service, left.game)
    problem = yield from search(job(THOROUGH, pose, mistake.position), Urgency.AWAITED)
    # It shows where a game that is still being played was lost, as a "no" would.
    source = games.mark_helped(service, mistake.game)
    return _save(service, problem, mistake=mistake.key, from_deal=source.deal)


def _save(
    service: Service,
    problem: Problem | None,
    level: int | None = None,
    mistake: str | None = None,
    from_deal: int | None = None,
) -> Game:
    if problem is None:
        raise NoDealFound(msg("No puzzle could be proved in time. Please try again."))
    line, aim = problem
    puzzle = Puzzle(aim, level, mistake, from_deal=from_deal)
    game = Game(start=line.start, kind="puzzle", in_statistics=False, puzzle=puzzle)
    return service.store.games.add(game, KeptLines().keeping(line).to_text())
