"""A table: a variant, with the number of columns and cells that it is played on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from freecell.cards import DECK, Card
from freecell.errors import BadInput
from freecell.rules.places import MAX_CELLS, MAX_COLUMNS, MIN_COLUMNS
from freecell.rules.variant import FREECELL, Variant, variant_named
from freecell.words import msg, plural, quoted


@dataclass(frozen=True, slots=True)
class Table:
    """All of a position but its cards. Making one that no game could have raises `BadInput`."""

    variant: Variant
    columns: int
    cells: int

    def __post_init__(self) -> None:
        check_column_count(self.columns)
        check_cell_count(self.cells)

    @staticmethod
    def of(
        variant: str | Variant | None = None, columns: int | None = None, cells: int | None = None
    ) -> Table:
        """The variant is FreeCell unless one is named, and both numbers default to its own."""
        found = FREECELL if variant is None else variant_named(variant)
        return Table(
            found,
            found.columns if columns is None else columns,
            found.cells if cells is None else cells,
        )

    @property
    def is_usual(self) -> bool:
        """Whether it has its variant's own numbers of columns and cells."""
        return (self.columns, self.cells) == (self.variant.columns, self.variant.cells)

    @property
    def is_eight_column_freecell(self) -> bool:
        """With any number of cells. Files need not name such a table, as they never have."""
        return self.variant is FREECELL and self.columns == FREECELL.columns

    @property
    def dealt_lengths(self) -> list[int]:
        """How many cards a deal gives each column."""
        cards = len(DECK) - len(self.variant.dealt_cells)
        return [len(range(first, cards, self.columns)) for first in range(self.columns)]

    def check_deal(self) -> None:
        """Raise `BadInput` if a deal has more cards for the cells than there are cells."""
        if (dealt := len(self.variant.dealt_cells)) > self.cells:
            raise BadInput(
                plural(
                    "{game} deals {count} card into the free cells, so it cannot have {cells}.",
                    "{game} deals {count} cards into the free cells, so it cannot have {cells}.",
                    dealt,
                    game=self.variant.title,
                    cells=self.cells,
                )
            )

    def deal(self, deck: Sequence[Card]) -> tuple[list[Sequence[Card]], list[Card | None]]:
        """The columns and the cells. With fewer cells than usual, their cards take the first."""
        self.check_deal()
        places: Sequence[int] = self.variant.dealt_cells
        if self.cells < self.variant.cells:
            places = range(len(places))
        for_columns = len(deck) - len(places)
        parked = dict(zip(places, deck[for_columns:], strict=True))
        columns = [deck[first : for_columns : self.columns] for first in range(self.columns)]
        return columns, [parked.get(place) for place in range(self.cells)]


class TableChoice(NamedTuple):
    """What has been said of a table. A part that is None is left to a text, or to the variant."""

    variant: Variant | None = None
    columns: int | None = None
    cells: int | None = None

    @staticmethod
    def of(
        variant: str | Variant | None = None, columns: int | None = None, cells: int | None = None
    ) -> TableChoice:
        """Raises `BadInput` for a part that no table has."""
        table = Table.of(variant, columns, cells)
        return TableChoice(None if variant is None else table.variant, columns, cells)

    @property
    def table(self) -> Table:
        return Table.of(*self)

    def over(self, other: TableChoice) -> TableChoice:
        """These parts, and the other's where they are missing."""
        return TableChoice(
            self.variant or other.variant,
            self.columns or other.columns,
            other.cells if self.cells is None else self.cells,
        )


def check_column_count(count: int) -> None:
    """Raise `BadInput` unless a game may have that many columns."""
    if type(count) is not int or not MIN_COLUMNS <= count <= MAX_COLUMNS:
        raise BadInput(
            msg(
                "A game has {fewest} to {most} columns, not {columns}.",
                fewest=MIN_COLUMNS,
                most=MAX_COLUMNS,
                columns=quoted(count, 20),
            )
        )


def check_cell_count(count: int) -> None:
    """Raise `BadInput` unless a game may have that many free cells."""
    if type(count) is not int or not 0 <= count <= MAX_CELLS:
        raise BadInput(
            msg(
                "A game has 0 to {most} free cells, not {cells}.",
                most=MAX_CELLS,
                cells=quoted(count, 20),
            )
        )


PLAIN_TABLE: Final = Table.of()
"""FreeCell with eight columns and four cells."""
ANY_TABLE: Final = TableChoice()
