"""Where the cards lie, and what can be seen from that. `Position` adds what can be done."""

from collections.abc import Iterator
from dataclasses import dataclass

from freecell.cards import DECK, SUITS, Card
from freecell.rules.places import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.rules.table import Table
from freecell.rules.variant import Variant

Column = tuple[Card, ...]


@dataclass(frozen=True, slots=True, init=False)
class Layout:
    """The part of a position that the rules, the notation and the drawing read."""

    columns: tuple[Column, ...]
    """Four to ten columns, exposed cards last."""
    cells: tuple[Card | None, ...]
    """One entry for each cell in play."""
    foundations: tuple[int, ...]
    """The highest rank that is home, for clubs, diamonds, hearts and spades."""
    variant: Variant

    @property
    def table(self) -> Table:
        """The variant, with this many columns and cells."""
        return Table(self.variant, len(self.columns), len(self.cells))

    @property
    def column_names(self) -> tuple[str, ...]:
        return COLUMN_NAMES[: len(self.columns)]

    @property
    def cell_names(self) -> tuple[str, ...]:
        return CELL_NAMES[: len(self.cells)]

    @property
    def is_won(self) -> bool:
        return sum(self.foundations) == len(DECK)

    def home_rank(self, suit: str) -> int:
        """The highest rank of that suit that is home, or 0."""
        return self.foundations[SUITS.index(suit)]

    def is_next_home(self, card: Card) -> bool:
        """Whether its foundation is waiting for this card."""
        return self.home_rank(card.suit) + 1 == card.rank

    def place_of(self, card: str) -> str:
        """The name of the column or cell that holds the card, or `h`."""
        card = Card(card)
        for name, column in self.named_columns():
            if card in column:
                return name
        return CELL_NAMES[self.cells.index(card)] if card in self.cells else HOME

    def exposed_cards(self) -> list[Card]:
        """The cards that nothing lies on: the columns' from left to right, then the cells'."""
        return [column[-1] for column in self.columns if column] + [c for c in self.cells if c]

    def cards_from(self, card: Card) -> Column:
        """The card and those that lie on it."""
        for column in self.columns:
            if card in column:
                return column[column.index(card) :]
        return (card,)

    def room_for_run(self, to: str) -> int:
        """How many cards can move as one to that column."""
        spare = sum(not cards and name != to for name, cards in self.named_columns())
        return self.variant.longest_run(self.cells.count(None), spare)

    def named_columns(self) -> Iterator[tuple[str, Column]]:
        """Each column with its name."""
        return zip(COLUMN_NAMES, self.columns, strict=False)

    def named_cells(self) -> Iterator[tuple[str, Card | None]]:
        """Each cell in play with its name."""
        return zip(CELL_NAMES, self.cells, strict=False)
