"""What makes a game a puzzle, and how the player has done at it."""

from __future__ import annotations

import json
from typing import Literal, NamedTuple

from freecell.game.aim import Aim
from freecell.game.cause import Cause

PuzzleState = Literal["open", "solved", "failed"]


class Puzzle(NamedTuple):
    aim: Aim
    level: int | None = None
    mistake: str | None = None
    """The key of the player's own mistake that it repeats. Such a puzzle has no level."""
    lost_at: int | None = None
    """The number of the losing move, if the game's steps have one."""
    cause: Cause | None = None
    slips: int = 0
    """How many losing moves have been tried."""
    is_solved: bool = False
    back_in_days: int | None = None
    """When a mistake that was solved is next due."""
    from_deal: int | None = None
    """The deal in which the mistake was made, unless that was a board with no number."""
    rating: int | None = None
    """How hard it is. One from the player's own games has none."""
    is_rated: bool = False
    """Whether the first try at it moves the player's rating. Practice does not."""
    to_beat: int | None = None
    """If it repeats a detour: the aim must be reached in fewer moves than these."""

    def state(self, moves: int) -> PuzzleState:
        """Solved is final. Undoing a losing move opens a failed puzzle again."""
        if self.is_solved:
            return "solved"
        return "failed" if self.is_lost(moves) or self.is_out_of_moves(moves) else "open"

    def is_lost(self, moves: int) -> bool:
        return self.lost_at is not None and moves >= self.lost_at

    def is_out_of_moves(self, moves: int) -> bool:
        return self.to_beat is not None and moves + 1 >= self.to_beat

    def to_text(self) -> str:
        cause = self.cause.to_json() if self.cause else None
        return json.dumps(self._asdict() | {"aim": self.aim.to_json(), "cause": cause})

    @staticmethod
    def from_text(text: str) -> Puzzle:
        """Read what `to_text` wrote. Raises `ValueError` for anything else."""
        match json.loads(text):
            case {
                "aim": aim,
                "level": int() | None,
                "mistake": str() | None,
                "lost_at": int() | None,
                "cause": cause,
                "slips": int(),
                "is_solved": bool(),
                "back_in_days": int() | None,
                "from_deal": int() | None,
                "rating": int() | None,
                "is_rated": bool(),
                "to_beat": int() | None,
            } as fields if len(fields) == len(Puzzle._fields):
                typed = {"aim": Aim.from_json(aim), "cause": cause and Cause.from_json(cause)}
                return Puzzle(**{**fields, **typed})
        raise ValueError(f"{text!r:.60} is not a puzzle")
