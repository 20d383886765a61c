"""The games of the FreeCell family, and every rule in which they differ.

Other code asks a variant what it allows, and never which one it is. So a new variant is one more
entry in `VARIANTS`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from freecell.cards import KING, SUITS, Card
from freecell.errors import BadInput
from freecell.words import Message, msg, msg_in, or_list, quoted


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Variant:
    """One game's rules. There is one object for each, which `variant_named` finds."""

    name: str
    title: Message
    fc_solve_name: str
    difference: Message
    """One line on what sets it apart."""
    win_rate: float
    """The share of shuffled decks that can be won, as docs/benchmarks.md measures it."""
    columns: int = 8
    """How many columns it usually has. A `Table` may have another number, and other cells too."""
    cells: int = 4
    dealt_cells: tuple[int, ...] = ()
    """The indexes of the cells that take the last cards of a deal."""
    builds_by_suit: bool = False
    """Whether columns build down in one suit, and not in alternating colours."""
    kings_only: bool = False
    """Whether an empty column takes only a king, or a run that begins with one."""
    unlimited_runs: bool = False
    """Whether a run moves as one however little room there is."""

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], Variant], tuple[str]]:
        return variant_named, (self.name,)

    def fits(self, card: Card, other: Card) -> bool:
        """Whether the card may lie on the other one in a column."""
        return card.rank + 1 == other.rank and self.suits_fit(card, other)

    def suits_fit(self, card: Card, other: Card) -> bool:
        """Whether it could, if their ranks were right."""
        return card.suit == other.suit if self.builds_by_suit else card.is_red != other.is_red

    def starts_column(self, card: Card) -> bool:
        """Whether an empty column takes the card."""
        return card.rank == KING or not self.kings_only

    def takes(self, column: Sequence[Card], card: Card) -> bool:
        """Whether the card may go at the end of a column, which may be empty."""
        return self.fits(card, column[-1]) if column else self.starts_column(card)

    def is_run(self, cards: Sequence[Card]) -> bool:
        """Whether each of these cards fits on the one before it."""
        return all(self.fits(upper, lower) for lower, upper in pairwise(cards))

    def run_at_end(self, pile: tuple[Card, ...]) -> tuple[Card, ...]:
        """The exposed card and those under it with which it makes a run."""
        start = len(pile) - 1
        while start > 0 and self.fits(pile[start], pile[start - 1]):
            start -= 1
        return pile[start:]

    def longest_run(self, empty_cells: int, empty_columns: int) -> int:
        """How many cards move as one. An empty destination does not count among the columns."""
        if self.unlimited_runs:
            return KING
        return (empty_cells + 1) << (0 if self.kings_only else empty_columns)

    def is_safe_home(self, card: Card, foundations: Sequence[int]) -> bool:
        """Whether no card will want to lie on this one by the time that it can go home.

        By suit, the one card that fits on it goes home first. By colour this is Microsoft's rule.
        """
        if self.builds_by_suit or card.rank <= 2:
            return True
        other_colour = "CS" if card.is_red else "DH"
        return all(foundations[SUITS.index(suit)] >= card.rank - 1 for suit in other_colour)


FREECELL: Final = Variant(
    "freecell",
    msg_in("game", "FreeCell"),
    "freecell",
    msg("The classic game, built in alternating colours."),
    win_rate=0.99999,
)

VARIANTS: Final = (
    FREECELL,
    Variant(
        "relaxed",
        msg_in("game", "Relaxed FreeCell"),
        "relaxed_freecell",
        msg("A run of any length moves as one."),
        win_rate=0.99999,
        unlimited_runs=True,
    ),
    Variant(
        "forecell",
        msg_in("game", "ForeCell"),
        "forecell",
        msg("The cells start full, and only a king fills an empty column."),
        win_rate=0.856,
        dealt_cells=(0, 1, 2, 3),
        kings_only=True,
    ),
    Variant(
        "bakers-game",
        msg_in("game", "Baker's Game"),
        "bakers_game",
        msg("Columns are built by suit."),
        win_rate=0.751,
        builds_by_suit=True,
    ),
    Variant(
        "bakers-kings",
        msg_in("game", "King-only Baker's Game"),
        "ko_bakers_game",
        msg("Built by suit, and only a king fills an empty column."),
        win_rate=0.32,
        builds_by_suit=True,
        kings_only=True,
    ),
    Variant(
        "eight-off",
        msg_in("game", "Eight Off"),
        "eight_off",
        msg("Eight cells. Built by suit, and only a king fills an empty column."),
        win_rate=0.9988,
        cells=8,
        dealt_cells=(0, 2, 4, 6),
        builds_by_suit=True,
        kings_only=True,
    ),
    Variant(
        "seahaven",
        msg_in("game", "Seahaven Towers"),
        "seahaven",
        msg("Ten columns. Built by suit, and only a king fills an empty column."),
        win_rate=0.893,
        columns=10,
        dealt_cells=(1, 2),
        builds_by_suit=True,
        kings_only=True,
    ),
    Variant(
        "relaxed-seahaven",
        msg_in("game", "Relaxed Seahaven"),
        "relaxed_seahaven",
        msg("Seahaven Towers, but a run of any length moves as one."),
        win_rate=0.977,
        columns=10,
        dealt_cells=(1, 2),
        builds_by_suit=True,
        kings_only=True,
        unlimited_runs=True,
    ),
)


def variant_named(name: str | Variant) -> Variant:
    """The variant with that name, English title or name in fc-solve. Raises `BadInput`.

    Letter case, spaces and punctuation make no difference.
    """
    if isinstance(name, Variant):
        return name
    if isinstance(name, str) and (variant := _BY_LETTERS.get(_letters(name))):
        return variant
    raise BadInput(
        msg(
            "There is no variant {word}: choose {names}.",
            word=quoted(name),
            names=or_list(variant.name for variant in VARIANTS),
        )
    )


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


_BY_LETTERS: Final = {
    _letters(name): variant
    for variant in VARIANTS
    for name in (variant.name, str(variant.title), variant.fc_solve_name)
}
