"""Standard notation: a move is written as the place it leaves and the place it goes to."""

import re
from typing import Final, Literal, NamedTuple

from freecell.cards import Card
from freecell.errors import BadInput, IllegalMove
from freecell.rules.layout import Layout
from freecell.rules.places import CELL_NAMES, COLUMN_NAMES, HOME, Move
from freecell.rules.refusals import check_place
from freecell.words import msg, plural, quoted

Dialect = Literal["full", "classic"]
"""Full writes every move. Classic leaves out those that `safe` autoplay makes."""

_PLACE: Final = "|".join([*COLUMN_NAMES, *CELL_NAMES, HOME])
_MOVE: Final = re.compile(f"({_PLACE})({_PLACE})(?:v([1-9a-f]))?", re.IGNORECASE | re.ASCII)


class WrittenMove(NamedTuple):
    """A move as it is written. Which card it means depends on the position."""

    source: str
    to: str
    cards: int | None = None
    """The count after `v`, if there is one."""

    def __str__(self) -> str:
        return self.source + self.to + (f"v{self.cards:x}" if self.cards else "")


def parse_move(word: str) -> WrittenMove | None:
    """The move that `3a` or `25v3` spells, or None if the word is no move."""
    match = _MOVE.fullmatch(word)
    if not match:
        return None
    return WrittenMove(match[1].lower(), match[2].lower(), int(match[3], 16) if match[3] else None)


def read_move(layout: Layout, text: str) -> Move:
    """The move that a player typed, read as in the classic dialect.

    Raises `BadInput` if the text is no move and `IllegalMove` if it names no card here.
    Whether the move is legal is for `Position.play` to say.
    """
    written = parse_move("".join(text.split()))
    if not written:
        raise BadInput(
            msg(
                "{word} is not a move: write from and to, like 3a, with columns 1 to {last}, "
                "cells from a, and h for home.",
                word=quoted(text),
                last=layout.column_names[-1],
            )
        )
    return resolve_move(layout, written, "classic")


def resolve_move(layout: Layout, written: WrittenMove, dialect: Dialect) -> Move:
    """The card that a written move means here. Raises `IllegalMove` if there is none."""
    pile = _pile_at(layout, written.source)
    if written.cards:
        if written.cards > len(pile):
            raise IllegalMove(
                plural(
                    "{move} asks for more cards than there are: that pile has {count} card.",
                    "{move} asks for more cards than there are: that pile has {count} cards.",
                    len(pile),
                    move=str(written),
                )
            )
        return Move(pile[-written.cards], written.to)
    if written.to not in layout.column_names:
        return Move(pile[-1], written.to)
    variant = layout.variant
    run = variant.run_at_end(pile)
    if target := layout.columns[COLUMN_NAMES.index(written.to)]:
        # With no card that fits, the rules explain why the exposed one does not.
        fitting = (card for card in run if variant.fits(card, target[-1]))
        return Move(next(fitting, run[-1]), written.to)
    if variant.kings_only:
        return Move(run[0], written.to)
    room = 1 if dialect == "full" else variant.longest_run(layout.cells.count(None), 0)
    return Move(run[-room:][0], written.to)


def write_move(layout: Layout, move: Move) -> str:
    """One move in standard notation, with the count that spares every reader a guess."""
    source = layout.place_of(move.card)
    between_columns = source in COLUMN_NAMES and move.to in layout.column_names
    counted = between_columns and not layout.columns[COLUMN_NAMES.index(move.to)]
    count = len(layout.cards_from(move.card)) if counted else None
    return str(WrittenMove(source, move.to, count))


def _pile_at(layout: Layout, place: str) -> tuple[Card, ...]:
    if place == HOME:
        raise IllegalMove(msg("A card that went home stays there."))
    check_place(layout, place)
    if place in COLUMN_NAMES:
        if column := layout.columns[COLUMN_NAMES.index(place)]:
            return column
        raise IllegalMove(msg("Column {column} is empty: there is no card to move.", column=place))
    if card := layout.cells[CELL_NAMES.index(place)]:
        return (card,)
    raise IllegalMove(msg("Cell {cell} is empty: there is no card to move.", cell=place))
