"""A win's detour as a puzzle: an aim that a shorter win reaches sooner than the player did."""

from typing import Final, NamedTuple

from freecell.coach.lines import History, Line, replay
from freecell.coach.planning import aims_along, serving
from freecell.coach.puzzles import FURTHEST_AIM, Problem
from freecell.game import WIN

LEAST_WASTED: Final = 3


class Shortcut(NamedTuple):
    move: int
    """The number of the move that was the detour."""
    problem: Problem
    to_beat: int
    """How many moves the player took from there to the aim."""


def find_shortcut(history: History, move: int, better: Line, wasted: int) -> Shortcut | None:
    """`better` wins from just before that move. Moves are counted as a puzzle's autoplay does."""
    line = replay(better.start, better.intents(), "safe")
    played = replay(better.start, history.intents(move - 1), "safe")
    if not (line and played):
        return None
    shortcuts = [
        Shortcut(move, Problem(serving(line, aim), aim), aim.moves_to_reach(played.steps))
        for aim in (*aims_along(line), WIN)
    ]

    def drawbacks(shortcut: Shortcut) -> tuple[int, ...]:
        """An aim that the player put off for long would be too easy to beat."""
        moves = shortcut.problem.moves_to_aim
        return max(moves, FURTHEST_AIM), moves == 1, abs(shortcut.to_beat - moves - wasted), moves

    sooner = (each for each in shortcuts if each.problem.moves_to_aim < each.to_beat)
    return min(sooner, key=drawbacks, default=None)
