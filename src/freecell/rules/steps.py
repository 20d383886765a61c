"""Playing on from a position: a move with its autoplay, the route of Finish, a line of moves."""

from collections.abc import Iterable
from typing import NamedTuple

from freecell.rules.autoplay import Autoplay, next_move_home
from freecell.rules.notation import write_move
from freecell.rules.places import Move
from freecell.rules.position import Position


class Step(NamedTuple):
    """One of the player's moves with the autoplay that followed it: what undo takes back."""

    move: Move
    automatic: tuple[Move, ...]
    after: Position

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, *self.automatic)


def play_step(position: Position, move: Move, autoplay: Autoplay) -> Step:
    """Play the player's move, then autoplay until nothing more goes. Raises `IllegalMove`."""
    position = position.play(move)
    automatic = []
    while homeward := next_move_home(position, autoplay):
        automatic.append(homeward)
        position = position.play(homeward)
    return Step(move, tuple(automatic), position)


def finishing_steps(position: Position, autoplay: Autoplay) -> list[Step] | None:
    """The steps that win by moves home alone, each one played through the rules, or None."""
    steps = []
    while move := next_move_home(position, "all"):
        steps.append(play_step(position, move, autoplay))
        position = steps[-1].after
    return steps if steps and position.is_won else None


def write_moves(start: Position, moves: Iterable[Move]) -> list[str]:
    """A line of moves, the automatic ones among them, in the full dialect."""
    written = []
    position = start
    for move in moves:
        written.append(write_move(position, move))
        position = position.play(move)
    return written
