"""Checking one move, and saying which rule it breaks."""

from freecell.cards import Card
from freecell.errors import IllegalMove
from freecell.rules.layout import Column, Layout
from freecell.rules.places import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.rules.variant import Variant
from freecell.words import Message, msg, plural, quoted, sentences


def check_move(layout: Layout, run: Column, source: str, to: str) -> None:
    """Raise `IllegalMove` unless those cards may go from the one place to the other."""
    _check_lift(layout.variant, run, source, to)
    if to == HOME:
        _check_home(layout, run)
        return
    check_place(layout, to)
    if to in COLUMN_NAMES:
        _check_column(layout, run, to)
    else:
        _check_cell(layout, run, to)


def check_place(layout: Layout, place: str) -> None:
    """Raise `IllegalMove` unless the table has that column or cell."""
    if place in layout.column_names or place in layout.cell_names:
        return
    if place in COLUMN_NAMES:
        raise IllegalMove(msg("This game has no column {column}.", column=place))
    if place in CELL_NAMES:
        raise IllegalMove(msg("This game has no cell {cell}.", cell=quoted(place)))
    raise IllegalMove(msg("This game has no place {place}.", place=quoted(place, 20)))


def _check_lift(variant: Variant, run: Column, source: str, to: str) -> None:
    card = run[0]
    if source == HOME:
        raise IllegalMove(msg("{card} is home, and a card that went home stays there.", card=card))
    if source == to:
        raise IllegalMove(msg("{card} is already there.", card=card))
    if len(run) > 1 and not variant.is_run(run):
        raise IllegalMove(_why_covered(variant, card))


def _check_home(layout: Layout, run: Column) -> None:
    card = run[0]
    if len(run) > 1:
        raise IllegalMove(
            msg("Cards go home one at a time, and {card} is in the way.", card=run[1])
        )
    if not layout.is_next_home(card):
        needed = Card.of(layout.home_rank(card.suit) + 1, card.suit)
        raise IllegalMove(
            msg("{card} cannot go home yet: {needed} goes next.", card=card, needed=needed)
        )


def _check_cell(layout: Layout, run: Column, to: str) -> None:
    if len(run) > 1:
        raise IllegalMove(
            msg("A free cell holds one card, not a run of {length}.", length=len(run))
        )
    if parked := layout.cells[CELL_NAMES.index(to)]:
        raise IllegalMove(msg("A free cell holds one card, and that one has {card}.", card=parked))


def _check_column(layout: Layout, run: Column, to: str) -> None:
    card, column = run[0], layout.columns[COLUMN_NAMES.index(to)]
    if not layout.variant.takes(column, card):
        raise IllegalMove(_why_no_fit(layout.variant, card, column))
    room = layout.room_for_run(to)
    if len(run) > room:
        too_long = plural(
            "{count} card needs more room: you can move {room}.",
            "{count} cards need more room: you can move {room}.",
            len(run),
            room=room,
        )
        raise IllegalMove(sentences(too_long, msg("Empty a free cell, or move fewer cards.")))


def _why_covered(variant: Variant, card: Card) -> Message:
    if variant.builds_by_suit:
        return msg(
            "{card} is covered: cards move together only if they run down in one suit.", card=card
        )
    return msg(
        "{card} is covered: cards move together only if they run down in alternating colours.",
        card=card,
    )


def _why_no_fit(variant: Variant, card: Card, column: Column) -> Message:
    if not column:
        return msg("{card} cannot start an empty column: only a king can.", card=card)
    other = column[-1]
    if variant.suits_fit(card, other):
        return msg(
            "{card} cannot go on {other}: columns go down one rank at a time.",
            card=card,
            other=other,
        )
    rank_fits = card.rank + 1 == other.rank
    if variant.builds_by_suit and rank_fits:
        return msg("{card} cannot go on {other}: columns build by suit.", card=card, other=other)
    if variant.builds_by_suit:
        return msg(
            "{card} cannot go on {other}: columns go down one rank at a time, in one suit.",
            card=card,
            other=other,
        )
    if rank_fits:
        return msg(
            "{card} cannot go on {other}: columns alternate colours.", card=card, other=other
        )
    return msg(
        "{card} cannot go on {other}: columns go down one rank at a time and alternate colours.",
        card=card,
        other=other,
    )
