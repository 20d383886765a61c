"""What a puzzle, or a few hints in a row, work towards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, NotRequired

from typing_extensions import TypedDict

from freecell.cards import Card
from freecell.rules import COLUMN_NAMES, HOME, Position, Step

AimKind = Literal["home", "empty", "win"]


class AimJson(TypedDict):
    kind: AimKind
    card: NotRequired[str]
    place: NotRequired[str]


@dataclass(frozen=True)
class Aim:
    """To have `card` home, to have column `place` empty, or to win. A win reaches every aim."""

    kind: AimKind
    card: Card | None = None
    place: str | None = None

    def is_reached(self, position: Position) -> bool:
        if self.card:
            return position.place_of(self.card) == HOME
        return not self.cards_in_the_way(position) if self.place else position.is_won

    def moves_to_reach(self, steps: Sequence[Step]) -> int:
        """How many of the steps are played when it is first reached; one more if it never is."""
        reached = (count for count, step in enumerate(steps, 1) if self.is_reached(step.after))
        return next(reached, len(steps) + 1)

    def cards_in_the_way(self, position: Position) -> tuple[Card, ...]:
        """Those that lie on its card, or in its column. The exposed one comes last."""
        if self.card:
            return position.cards_from(self.card)[1:]
        return position.columns[COLUMN_NAMES.index(self.place)] if self.place else ()

    def carried(self, origin: Position, position: Position) -> Aim | None:
        """The same aim on a table whose columns may lie in another order. None if it is reached."""
        if self.place is None:
            return None if self.is_reached(position) else self
        foot = self.cards_in_the_way(origin)[:1]
        for name, column in position.named_columns():
            if foot and column[:1] == foot:
                return replace(self, place=name)
        return None

    def to_json(self) -> AimJson:
        if self.card:
            return {"kind": self.kind, "card": str(self.card)}
        return {"kind": self.kind, "place": self.place} if self.place else {"kind": self.kind}

    @staticmethod
    def from_json(fields: object) -> Aim:
        match fields:
            case {"kind": "home", "card": card}:
                return Aim("home", card=Card(card))
            case {"kind": "empty", "place": place} if place in COLUMN_NAMES:
                return Aim("empty", place=place)
            case {"kind": "win"}:
                return WIN
        raise ValueError(f"{fields!r:.60} is not an aim")


WIN: Final = Aim("win")
