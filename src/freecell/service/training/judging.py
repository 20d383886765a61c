"""Judging a move in a puzzle: it fails the puzzle, solves it, or leaves it open."""

from collections.abc import Callable
from dataclasses import replace
from time import time

from freecell.coach import QUICK, Standing, assess
from freecell.game import Game, Puzzle
from freecell.service.core import Service
from freecell.service.kept_lines import history_of, kept_lines
from freecell.service.searches import Slow, Urgency, job, search
from freecell.service.training.mistakes import note_solved


def judge_and_save(service: Service, game: Game, move: Callable[[Game], Game]) -> Slow[Game]:
    moved = move(game)
    judging = job(QUICK, assess, history_of(moved), kept_lines(service, game))
    standing = yield from search(judging, Urgency.HINT)
    assert moved.puzzle
    puzzle = _judged(moved.puzzle, moved, standing)

    def with_result(game: Game) -> Game:
        # The clock stops if that solves it.
        return replace(move(game), puzzle=puzzle).with_clock(True, time())

    game = service.change(game.id, game.revision, with_result)
    if puzzle.is_solved and puzzle.mistake:
        days = note_solved(service, puzzle.mistake, is_clean=not (puzzle.slips or game.helped))
        scheduled = puzzle._replace(back_in_days=None if puzzle.to_beat else days)
        service.store.games.change(game.id, lambda saved: replace(saved, puzzle=scheduled))
        return replace(game, puzzle=scheduled)
    return game


def _judged(puzzle: Puzzle, game: Game, standing: Standing) -> Puzzle:
    """A move whose verdict is not known neither fails nor solves it."""
    if standing.verdict == "unwinnable":
        return puzzle._replace(
            lost_at=standing.lost_at or game.cursor,
            cause=standing.cause and replace(standing.cause, instead=None),
            slips=puzzle.slips + 1,
        )
    is_solved = standing.verdict == "winnable" and puzzle.aim.is_reached(game.position)
    return puzzle._replace(lost_at=None, cause=None, is_solved=is_solved)
