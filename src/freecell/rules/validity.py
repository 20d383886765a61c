"""Checking that a table has the right shape, and each of the 52 cards exactly once."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from freecell.cards import DECK, KING, SUITS, Card
from freecell.errors import BadInput
from freecell.rules.layout import Layout
from freecell.rules.table import check_cell_count, check_column_count
from freecell.words import Message, and_list, msg, plural, sentences


def check_layout(layout: Layout) -> None:
    """Raise `BadInput` unless a game could be played on it."""
    check_column_count(len(layout.columns))
    check_cell_count(len(layout.cells))
    cards = [card for pile in (*layout.columns, layout.cells) for card in pile if card]
    check_deck(cards, layout.foundations)


def check_room_in_cells(parked: int, cells: int) -> None:
    """Raise `BadInput` if more cards are in the free cells than the game has cells."""
    if parked > cells:
        raise BadInput(
            plural(
                "The board has {count} card in its free cells, but the game has room for {room}.",
                "The board has {count} cards in its free cells, but the game has room for {room}.",
                parked,
                room=cells,
            )
        )


def check_deck(
    cards: Sequence[Card], foundations: Sequence[int], spell: Callable[[Card], str] = str
) -> None:
    """Raise `BadInput` unless those cards and the ones at home make a deck.

    `spell` gives the name by which the error calls a card.
    """
    if len(foundations) != len(SUITS) or not all(
        type(rank) is int and 0 <= rank <= KING for rank in foundations
    ):
        raise BadInput(msg("Each of the four foundations needs a rank from 0 to 13."))
    ranks = zip(SUITS, foundations, strict=True)
    home = {Card.of(rank, suit) for suit, top in ranks for rank in range(1, top + 1)}
    if not len(cards) + len(home) == len(home.union(cards)) == len(DECK):
        raise BadInput(sentences(*_deck_faults(Counter(cards), home, spell)))


def _deck_faults(
    on_table: Counter[Card], home: set[Card], spell: Callable[[Card], str]
) -> Iterator[Message]:
    doubled = [spell(card) for card in DECK if on_table[card] > 1]
    if len(doubled) == 1:
        yield msg("{card} appears more than once.", card=doubled[0])
    elif doubled:
        yield msg("{cards} appear more than once.", cards=and_list(doubled))

    also_home = [spell(card) for card in DECK if card in home and on_table[card]]
    if len(also_home) == 1:
        yield msg("{card} is both home and on the table.", card=also_home[0])
    elif also_home:
        yield msg("{cards} are both home and on the table.", cards=and_list(also_home))

    missing = [spell(card) for card in DECK if card not in home and not on_table[card]]
    if len(missing) == 1:
        yield msg("{card} is missing.", card=missing[0])
    elif missing:
        yield msg("{cards} are missing.", cards=and_list(missing))
