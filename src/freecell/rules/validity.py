"""Checking that a layout has the table's shape, and each of the 52 cards exactly once."""

from collections import Counter

from freecell.cards import DECK, KING, SUITS, Card
from freecell.errors import BadInput
from freecell.rules.layout import Layout
from freecell.rules.places import COLUMN_NAMES, MAX_CELLS


def check_shape(layout: Layout) -> None:
    if len(layout.columns) != len(COLUMN_NAMES):
        raise BadInput(f"A board has 8 columns, and this one has {len(layout.columns)}.")
    check_cell_count(len(layout.cells))
    ranks = layout.foundations
    if len(ranks) != len(SUITS) or not all(type(r) is int and 0 <= r <= KING for r in ranks):
        raise BadInput("Each of the four foundations needs a rank from 0 to 13.")


def check_deck(layout: Layout) -> None:
    cards = [card for pile in (*layout.columns, layout.cells) for card in pile if card]
    ranks = zip(SUITS, layout.foundations, strict=True)
    home = {Card.of(rank, suit) for suit, top in ranks for rank in range(1, top + 1)}
    if len(cards) + len(home) == len(home.union(cards)) == len(DECK):
        return
    on_table = Counter(cards)
    faults = {
        "doubled": [card for card in DECK if on_table[card] > 1],
        "both home and on the table": [c for c in DECK if c in home and on_table[c]],
        "missing": [card for card in DECK if card not in home and not on_table[card]],
    }
    found = [
        f"{', '.join(cards)} {'is' if len(cards) == 1 else 'are'} {fault}"
        for fault, cards in faults.items()
        if cards
    ]
    raise BadInput("; ".join(found) + ".")


def check_cell_count(count: int) -> None:
    if type(count) is not int or not 0 <= count <= MAX_CELLS:
        raise BadInput(f"A game has 0 to {MAX_CELLS} free cells, not {count!r:.20}.")
