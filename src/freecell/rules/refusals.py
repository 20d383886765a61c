"""Checking one move, and saying which rule it breaks."""

from itertools import pairwise

from freecell.cards import Card
from freecell.errors import IllegalMove
from freecell.rules.layout import Column, Layout
from freecell.rules.places import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.words import Message, msg, plural, quoted, sentences


def check_move(layout: Layout, run: Column, source: str, to: str) -> None:
    """Raise `IllegalMove` unless those cards may go from the one place to the other."""
    _check_lift(run, source, to)
    if to == HOME:
        _check_home(layout, run)
    elif to in COLUMN_NAMES:
        _check_column(layout, run, to)
    else:
        _check_cell(layout, run, to)


def _check_lift(run: Column, source: str, to: str) -> None:
    card = run[0]
    if source == HOME:
        raise IllegalMove(msg("{card} is home, and a card that went home stays there.", card=card))
    if source == to:
        raise IllegalMove(msg("{card} is already there.", card=card))
    if not all(upper.fits_on(lower) for lower, upper in pairwise(run)):
        raise IllegalMove(
            msg(
                "{card} is covered: cards move together only if they "
                "run down in alternating colours.",
                card=card,
            )
        )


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
    if to not in CELL_NAMES:
        raise IllegalMove(msg("This game has no place {place}.", place=quoted(to, 20)))
    if to not in CELL_NAMES[: len(layout.cells)]:
        raise IllegalMove(msg("This game has no cell {cell}.", cell=quoted(to)))
    if len(run) > 1:
        raise IllegalMove(
            msg("A free cell holds one card, not a run of {length}.", length=len(run))
        )
    if parked := layout.cells[CELL_NAMES.index(to)]:
        raise IllegalMove(msg("A free cell holds one card, and that one has {card}.", card=parked))


def _check_column(layout: Layout, run: Column, to: str) -> None:
    card, column = run[0], layout.columns[COLUMN_NAMES.index(to)]
    if column and not card.fits_on(column[-1]):
        raise IllegalMove(_why_no_fit(card, column[-1]))
    room = layout.room_for_run(to)
    if len(run) > room:
        too_long = plural(
            "{count} card needs more room: you can move {room}.",
            "{count} cards need more room: you can move {room}.",
            len(run),
            room=room,
        )
        raise IllegalMove(sentences(too_long, msg("Empty a free cell, or move fewer cards.")))


def _why_no_fit(card: Card, other: Card) -> Message:
    if card.rank + 1 == other.rank:
        return msg(
            "{card} cannot go on {other}: columns alternate colours.", card=card, other=other
        )
    if card.is_red != other.is_red:
        return msg(
            "{card} cannot go on {other}: columns go down one rank at a time.",
            card=card,
            other=other,
        )
    return msg(
        "{card} cannot go on {other}: columns go down one rank at a time and alternate colours.",
        card=card,
        other=other,
    )
