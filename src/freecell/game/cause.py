"""Why a move lost a game. The coach finds it and explains it; a puzzle keeps it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from typing_extensions import TypedDict

from freecell.cards import Card
from freecell.rules import Move

CauseKind = Literal[
    "last_cell", "last_column", "space_spent", "home_too_soon", "covered", "place_taken", "other"
]


class CauseJson(TypedDict):
    kind: CauseKind
    cards: list[str]
    trapped: list[str] | None


@dataclass(frozen=True)
class Cause:
    """What a search showed about a losing move. The rest can be read from the move itself."""

    kind: CauseKind
    cards: tuple[Card, ...]
    """The cards to blame, and then the one that they wronged, if that is known."""
    trapped: tuple[Card, ...] | None
    """The lowest card of each suit that no play after the move sends home. None if not proved."""
    instead: Move | None = None
    """A move that would have kept the win. A puzzle does not keep it, since it is the answer."""

    def to_json(self) -> CauseJson:
        trapped = None if self.trapped is None else [*map(str, self.trapped)]
        return {"kind": self.kind, "cards": [*map(str, self.cards)], "trapped": trapped}

    @staticmethod
    def from_json(fields: object) -> Cause:
        match fields:
            case {"kind": kind, "cards": [*cards], "trapped": ([*_] | None) as trapped} if (
                kind in get_args(CauseKind)
            ):
                proved = None if trapped is None else tuple(map(Card, trapped))
                return Cause(kind, tuple(map(Card, cards)), proved)
        raise ValueError(f"{fields!r:.60} is not the cause of a loss")
