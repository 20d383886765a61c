"""Checking one move, and saying which rule it breaks."""

from itertools import pairwise

from freecell.cards import Card
from freecell.errors import IllegalMove
from freecell.rules.layout import Column, Layout
from freecell.rules.places import CELL_NAMES, COLUMN_NAMES, HOME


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
        raise IllegalMove(f"{card.label} is home, and a card that went home stays there.")
    if source == to:
        raise IllegalMove(f"{card.label} is already there.")
    if not all(upper.fits_on(lower) for lower, upper in pairwise(run)):
        raise IllegalMove(
            f"{card.label} is covered: cards move together only if they "
            "run down in alternating colours."
        )


def _check_home(layout: Layout, run: Column) -> None:
    card = run[0]
    if len(run) > 1:
        raise IllegalMove(f"Cards go home one at a time, and {run[1].label} is in the way.")
    if not layout.is_next_home(card):
        needed = Card.of(layout.home_rank(card.suit) + 1, card.suit)
        raise IllegalMove(f"{card.label} cannot go home yet: {needed.label} goes next.")


def _check_cell(layout: Layout, run: Column, to: str) -> None:
    if to not in CELL_NAMES[: len(layout.cells)]:
        kind = "cell" if to in CELL_NAMES else "place"
        raise IllegalMove(f"This game has no {kind} {to!r:.20}.")
    if len(run) > 1:
        raise IllegalMove(f"A free cell holds one card, not a run of {len(run)}.")
    if parked := layout.cells[CELL_NAMES.index(to)]:
        raise IllegalMove(f"A free cell holds one card, and that one has {parked.label}.")


def _check_column(layout: Layout, run: Column, to: str) -> None:
    card, column = run[0], layout.columns[COLUMN_NAMES.index(to)]
    if column and not card.fits_on(column[-1]):
        broken = []
        if card.rank + 1 != column[-1].rank:
            broken.append("go down one rank at a time")
        if card.is_red == column[-1].is_red:
            broken.append("alternate colours")
        raise IllegalMove(
            f"{card.label} cannot go on {column[-1].label}: columns {' and '.join(broken)}."
        )
    room = layout.room_for_run(to)
    if len(run) > room:
        raise IllegalMove(
            f"{len(run)} cards need more room: you can move {room}. "
            "Free a cell or move a shorter part."
        )
