"""Where a double tap sends a card, and which cards the foundations want next."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from freecell.cards import KING, SUITS, Card
from freecell.rules import CELL_NAMES, HOME, Position, is_safe_home


def needed_cards(position: Position) -> list[Card]:
    """The next card of each foundation that is not complete."""
    ranks = zip(position.foundations, SUITS, strict=True)
    return [Card.of(rank + 1, suit) for rank, suit in ranks if rank < KING]


def obvious_places(position: Position, legal: Mapping[Card, Sequence[str]]) -> dict[Card, str]:
    """The obvious one among each card's legal places. A card that can only shuffle has none."""
    chosen = {card: _obvious_place(position, card, places) for card, places in legal.items()}
    return {card: place for card, place in chosen.items() if place}


def _obvious_place(position: Position, card: Card, places: Sequence[str]) -> str | None:
    if HOME in places and is_safe_home(position, card):
        return HOME
    columns = dict(position.named_columns())
    if fitting := [place for place in places if columns.get(place)]:
        # Low cards are wanted soonest, so cover the column whose lowest card is the higher.
        return max(fitting, key=lambda place: min(covered.rank for covered in columns[place]))
    source = columns.get(position.place_of(card))
    is_whole_column = source is not None and source[0] == card
    empty_columns = [place for place in places if place in columns and not is_whole_column]
    if HOME in places:
        return empty_columns[0] if empty_columns else HOME
    cells = [place for place in places if place in CELL_NAMES and source]
    # An empty column is worth more than a cell, but a king has nowhere else to settle.
    spaces = empty_columns + cells if card.rank == KING else cells + empty_columns
    return spaces[0] if spaces else None


def held_back(position: Position, legal: Mapping[Card, Sequence[str]]) -> dict[Card, str]:
    """For each card that is covered, or whose run lacks room, a place whose refusal says so."""
    columns = dict(position.named_columns())
    variant = position.variant
    places = {}
    for column in position.columns:
        is_run = True
        for above, card in pairwise(reversed(column)):
            is_run = is_run and variant.fits(above, card)
            if not is_run:
                places[card] = HOME
            elif card not in legal:
                takers = [name for name, cards in columns.items() if variant.takes(cards, card)]
                if takers:
                    places[card] = min(takers, key=lambda name: not columns[name])
    return places
