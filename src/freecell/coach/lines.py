"""A winning line, and how to carry it over to a position that it was not found for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from freecell.cards import Card
from freecell.rules import COLUMN_NAMES, Autoplay, Position, Step
from freecell.solver.intents import Intent, carry_out, intent_of, intents_of


@dataclass(frozen=True, slots=True)
class History:
    """Steps played from `start`, and the autoplay that is in force."""

    start: Position
    autoplay: Autoplay
    steps: tuple[Step, ...]

    @property
    def position(self) -> Position:
        """Where the last step leads."""
        return self.before(len(self.steps))

    def before(self, index: int) -> Position:
        """The position in which that step is played: the one after `index` steps."""
        return self.steps[index - 1].after if index else self.start

    def positions(self) -> list[Position]:
        """The start, and the position after each step."""
        return [self.start, *(step.after for step in self.steps)]

    def intent(self, index: int) -> Intent:
        """The player's own move in that step."""
        return intent_of(self.before(index), self.steps[index].move)

    def intents(self, first: int = 0, stop: int | None = None) -> Iterator[Intent]:
        """Every move of those steps, the automatic ones too."""
        indexes = range(len(self.steps))[first:stop]
        return intents_of(self.before(indexes.start), self.steps[first:stop])


class Line(History):
    """Steps that win from `start` under `autoplay`, each played through the rules."""

    __slots__ = ()

    def index_of(self, position: Position) -> int | None:
        """After how many steps the line stands there, whatever the order of columns and cells."""
        wanted = position.key
        for index in reversed(range(len(self.steps))):
            before = self.before(index)
            if before.foundations == position.foundations and before.key == wanted:
                return index
        return None

    def rest(self, index: int, position: Position, autoplay: Autoplay) -> Line | None:
        """The steps from that one on, played from that position, if they win there too."""
        if (self.before(index), self.autoplay) == (position, autoplay):
            return Line(position, autoplay, self.steps[index:])
        return replay(position, self.intents(index), autoplay)


def column_at(position: Position, place: str) -> tuple[Card, ...]:
    """The cards of that column; none if the place is a cell or home."""
    return position.columns[COLUMN_NAMES.index(place)] if place in COLUMN_NAMES else ()


def cards_under(position: Position, card: Card) -> tuple[Card, ...]:
    """The cards that this one covers, from the foot of its column up."""
    column = column_at(position, position.place_of(card))
    return column[: column.index(card)] if column else ()


def heads_run(position: Position, card: Card) -> bool:
    """Whether cards lie on this one, and all could move with it."""
    cards = position.cards_from(card)
    return len(cards) > 1 and position.variant.is_run(cards)


def replay(position: Position, intents: Iterable[Intent], autoplay: Autoplay) -> Line | None:
    """The line that carries out the intents from here, or None unless it is legal and wins."""
    steps = carry_out(position, intents, autoplay)
    if steps is None:
        return None
    line = Line(position, autoplay, steps)
    return line if line.position.is_won else None


def shortest(*lines: Line | None) -> Line | None:
    """The shortest of the lines that exist; of equals, the first."""
    return min(filter(None, lines), key=lambda line: len(line.steps), default=None)
