"""Moves that name no particular cell or empty column, which is how the searches write a line.

A line of them holds in any position that differs only in the order of its columns and cells.
"""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from freecell.cards import Card
from freecell.errors import IllegalMove
from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME, Autoplay, Move, Position, Step, play_step

ANY_CELL: Final = "cell"
ANY_EMPTY_COLUMN: Final = "foot"


class Intent(NamedTuple):
    """A move that does not care which cell or which empty column is used."""

    card: Card
    onto: str
    """The card that it will lie on, or `HOME`, `ANY_CELL` or `ANY_EMPTY_COLUMN`."""


def intent_of(position: Position, move: Move) -> Intent:
    """The intent of a move that is made in this position."""
    return Intent(move.card, _support(position, move.to))


def intents_of(position: Position, steps: Iterable[Step]) -> Iterator[Intent]:
    """Every move of steps that are played from this position, the automatic ones too."""
    for step in steps:
        yield intent_of(position, step.move)
        yield from (Intent(move.card, HOME) for move in step.automatic)
        position = step.after


def resting_place(position: Position, card: Card) -> Intent:
    """The intent that would bring the card back to where it lies now."""
    place = position.place_of(card)
    if place not in COLUMN_NAMES:
        return Intent(card, _support(position, place))
    column = position.columns[COLUMN_NAMES.index(place)]
    height = column.index(card)
    return Intent(card, column[height - 1] if height else ANY_EMPTY_COLUMN)


def destination(position: Position, onto: str) -> str | None:
    """The place on the table that an intent's `onto` means here, or None if there is none."""
    if onto == HOME:
        return HOME
    if onto == ANY_CELL:
        return CELL_NAMES[position.cells.index(None)] if None in position.cells else None
    return next((name for name in position.column_names if _support(position, name) == onto), None)


def carry_out(
    position: Position, intents: Iterable[Intent], autoplay: Autoplay
) -> tuple[Step, ...] | None:
    """The steps that carry out the intents from here, or None if one is illegal.

    An intent that is already fulfilled is skipped, so a line survives a change of autoplay,
    or one of its later moves being played early.
    """
    steps = []
    for intent in intents:
        if intent.card.rank <= position.home_rank(intent.card.suit):
            continue
        if resting_place(position, intent.card) == intent:
            continue
        to = destination(position, intent.onto)
        if to is None:
            return None
        try:
            steps.append(play_step(position, Move(intent.card, to), autoplay))
        except IllegalMove:
            return None
        position = steps[-1].after
    return tuple(steps)


def replay_win(position: Position, line: Iterable[Intent], autoplay: Autoplay) -> tuple[Step, ...]:
    """Play a search's win through the Python rules, which have the last word."""
    steps = carry_out(position, line, autoplay)
    if steps is None or not (steps[-1].after if steps else position).is_won:
        raise AssertionError("The solver found a line that does not win.")
    return steps


def _support(position: Position, place: str) -> str:
    """What a card that moved to that place would rest on."""
    if place not in COLUMN_NAMES:
        return HOME if place == HOME else ANY_CELL
    column = position.columns[COLUMN_NAMES.index(place)]
    return column[-1] if column else ANY_EMPTY_COLUMN
