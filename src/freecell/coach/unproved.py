"""A sensible move for a position in which no win is known."""

from collections.abc import Iterable
from itertools import pairwise
from math import sqrt

from freecell.rules import Autoplay, Move, Position, Step, play_step


def sensible_move(position: Position, autoplay: Autoplay, seen: Iterable[Position]) -> Move | None:
    """The move with the best prospects two moves deep, or None if no move is legal.

    It avoids the positions already `seen`, so that it does not shuffle a card to and fro.
    """
    here = position.key
    visited = {here, *(each.key for each in seen)}

    def merit(step: Step) -> tuple[bool, bool, float]:
        replies = _distinct_steps(step.after, autoplay)
        onward = [_promise(r.after) for r in replies if r.after.key not in visited]
        promise = _promise(step.after)
        reached = step.after.key
        return reached not in visited, reached != here, promise + max(onward, default=promise - 20)

    best = max(_distinct_steps(position, autoplay), key=merit, default=None)
    return best.move if best else None


def _distinct_steps(position: Position, autoplay: Autoplay) -> Iterable[Step]:
    steps: dict[str, Step] = {}
    for move in position.legal_moves():
        step = play_step(position, move, autoplay)
        steps.setdefault(step.after.key, step)
    return steps.values()


def _promise(position: Position) -> float:
    """Cards home and free space count for a position; disorder and buried cards against it."""
    promise = 5.0 * sum(position.foundations)
    # The last free space is worth the most.
    promise += 10 * sqrt(position.cells.count(None) + 2 * position.columns.count(()))
    fits = position.variant.fits
    for column in position.columns:
        promise -= 2 * sum(not fits(upper, lower) for lower, upper in pairwise(column))
        promise -= sum(
            covers for covers, card in enumerate(reversed(column)) if position.is_next_home(card)
        )
    return promise
