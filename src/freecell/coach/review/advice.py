"""One piece of advice from a game: how to mend the commonest pattern behind its wasted moves."""

from collections import Counter
from typing import Final

from freecell.coach.review.patterns import PatternKind
from freecell.coach.review.points import Review
from freecell.words import Message, msg

ADVICE: Final[dict[PatternKind, Message]] = {
    "parked": msg("Before you park a card, look for a place where it can stay."),
    "split_run": msg("Make room first, and then move a run in one piece."),
    "filled_column": msg("Keep an empty column until you know which card needs it most."),
    "moved_twice": msg("Move a card only when it is in the way, and to where it can stay."),
}


def commonest_pattern(review: Review) -> tuple[PatternKind, int] | None:
    """With the number of moves that show it. Of two as common, the one that wasted more."""
    moves: Counter[PatternKind] = Counter()
    wasted: Counter[PatternKind] = Counter()
    for point in review.points:
        if point.pattern:
            moves[point.pattern.kind] += 1
            wasted[point.pattern.kind] += point.wasted or 0
    return max(moves.items(), key=lambda each: (each[1], wasted[each[0]]), default=None)
