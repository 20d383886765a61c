"""What a move is for: claims about the line ahead, which can be checked against it.

In each, `at` is the step of the line at which the claim comes true; the hinted move is step 0.
"""

from dataclasses import dataclass

from freecell.cards import Card
from freecell.game import Aim


@dataclass(frozen=True)
class Landing:
    """`card` moves onto `base`, which the hinted move helps to uncover or brings from a cell."""

    card: Card
    base: Card
    at: int


@dataclass(frozen=True)
class Release:
    """`card`, which the hinted card covers, moves to another column."""

    card: Card
    at: int


@dataclass(frozen=True)
class Room:
    """The run from `card` moves, and would be too long without the space that was made."""

    card: Card
    at: int


@dataclass(frozen=True)
class Parking:
    """`card` takes the last free cell, so it needs the one that the hinted move frees."""

    card: Card
    at: int


@dataclass(frozen=True)
class Opening:
    """`card` moves into the column that was emptied."""

    card: Card
    at: int


@dataclass(frozen=True)
class Follow:
    """`card` goes home on top of the hinted card."""

    card: Card
    at: int


@dataclass(frozen=True)
class Carry:
    """The run from `card` moves, and takes along the hinted card, which has joined it."""

    card: Card
    at: int


@dataclass(frozen=True)
class Haste:
    """The hinted run, from `card`, would lack the room to move at that step."""

    card: Card
    at: int


Means = Landing | Release | Room | Parking | Follow | Carry | Haste
"""A later move that the hinted move makes possible, or must come before."""


@dataclass(frozen=True)
class DigOut:
    """`card` is covered now, and goes home from where it lies."""

    card: Card
    at: int


@dataclass(frozen=True)
class EmptyColumn:
    """The last card leaves `column`. `use` is the first move that needs the space."""

    column: str
    at: int
    use: Room | Opening | None


@dataclass(frozen=True)
class Finish:
    """After the hinted move, cards only go home."""

    at: int


Gain = DigOut | EmptyColumn | Finish
"""A gain that a player would work towards."""


@dataclass(frozen=True)
class Purpose:
    """The move serves `gain`: itself, or through `means`. With neither, it speaks for itself."""

    gain: Gain | None = None
    means: Means | None = None
    obstacle: Card | None = None
    """A card in the aim's way, whose move this one prepares through a chain of others."""

    @property
    def next_step(self) -> int:
        """The later step that the move makes possible, or 0."""
        if isinstance(self.means, Haste):
            return 0
        later = self.means or (self.gain.use if isinstance(self.gain, EmptyColumn) else None)
        return later.at if later else 0

    @property
    def at(self) -> int:
        """The step at which all of it has come true."""
        last = self.gain or self.means
        return last.at if last else 0

    def reaches(self, aim: Aim) -> bool:
        """Whether the gain is that very aim."""
        if isinstance(self.gain, DigOut):
            return self.gain.card == aim.card
        return isinstance(self.gain, EmptyColumn) and self.gain.column == aim.place
