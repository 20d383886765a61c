"""What a move is for: claims about the line ahead, which can be checked against it.

In each, `at` is the step of the line at which the claim comes true; the hinted move is step 0.
"""

from dataclasses import dataclass

from freecell.cards import Card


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


Means = Landing | Release | Room | Parking | Follow | Carry
"""A later move that the hinted move makes possible."""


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


Aim = DigOut | EmptyColumn | Finish
"""A gain that a player would work towards."""


@dataclass(frozen=True)
class Purpose:
    """The move serves `aim`: itself, or through `means`. With neither, it speaks for itself."""

    aim: Aim | None = None
    means: Means | None = None
