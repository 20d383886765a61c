"""Reading a line for the purpose of its first move.

The move may lead to a gain itself, by uncovering cards, or make possible a later move that
does. Of all that is true, the gain that comes soonest is what a player would name.
"""

from collections.abc import Iterator
from typing import Final

from freecell.cards import KING, Card
from freecell.coach.lines import Line, cards_under, column_at
from freecell.coach.purposes import (
    Carry,
    DigOut,
    EmptyColumn,
    Finish,
    Follow,
    Landing,
    Means,
    Opening,
    Parking,
    Purpose,
    Release,
    Room,
)
from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME, Position, is_safe_home, longest_run

HORIZON: Final = 12
"""How many steps ahead a purpose may lie. A player cannot picture more."""


def read_purpose(line: Line) -> Purpose:
    """What the line's first move is for."""
    if len(line.steps) == 1 or all(step.move.to == HOME for step in line.steps):
        return Purpose(Finish(len(line.steps) - 1))
    move = line.steps[0].move
    purposes = [Purpose(aim) for aim in _gains(line, move.card, 0)]
    for means in _enabled_moves(line):
        purposes.append(Purpose(means=means))
        if not isinstance(means, Release | Carry):
            purposes += [Purpose(aim, means) for aim in _gains(line, means.card, means.at)]
    purposes = [purpose for purpose in purposes if not _gives_away(line, purpose)]
    if move.to == HOME and is_safe_home(line.start, move.card):
        # Such a move needs no excuse, and a far-fetched one would mislead.
        purposes = [p for p in purposes if _distance(p) <= 5 and not (p.aim and p.means)]
    return min(purposes, key=_distance, default=Purpose())


def _distance(purpose: Purpose) -> float:
    """How far off a purpose feels, in moves. Low cards and useful columns feel nearer."""
    aim, means = purpose.aim, purpose.means
    if aim is None:
        return HORIZON if means is None or isinstance(means, Carry) else means.at + 4
    distance = aim.at + (1.25 if means else 0)
    if isinstance(aim, DigOut):
        return distance - {1: 2, 2: 1}.get(aim.card.rank, 0) + aim.card.rank / 100
    return distance + (-0.5 if isinstance(aim, EmptyColumn) and aim.use else 2)


def _gives_away(line: Line, purpose: Purpose) -> bool:
    """Whether the goal would have to name the card that moves or the place it goes to."""
    move = line.steps[0].move
    secret = {move.to, *line.start.cards_from(move.card), *column_at(line.start, move.to)[-1:]}
    aim, means = purpose.aim, purpose.means
    return (
        (isinstance(aim, DigOut) and aim.card in secret)
        or (isinstance(aim, EmptyColumn) and aim.column in secret)
        or (isinstance(means, Landing | Release | Room | Follow) and means.card in secret)
    )


def _ahead(line: Line, first: int) -> range:
    return range(first, min(len(line.steps), HORIZON + 1))


def _gains(line: Line, cover: Card, leaves_at: int) -> Iterator[DigOut | EmptyColumn]:
    """What comes of the column that `cover` lies in now, and leaves at that step."""
    column = line.start.place_of(cover)
    if column not in COLUMN_NAMES or _first_moved(line, cover) != leaves_at:
        return
    for card in reversed(cards_under(line.start, cover)):
        at = _first_moved(line, card)
        if at is not None and (card, HOME) in line.steps[at].moves:
            yield DigOut(card, at)
    emptied = (at for at in _ahead(line, 0) if not column_at(line.steps[at].after, column))
    if (at := next(emptied, None)) is not None:
        yield EmptyColumn(column, at, _use_of_column(line, column, at))


def _first_moved(line: Line, card: Card, first: int = 0) -> int | None:
    place = line.before(first).place_of(card)
    moved = (at for at in _ahead(line, first) if line.steps[at].after.place_of(card) != place)
    return next(moved, None)


def _use_of_column(line: Line, column: str, emptied_at: int) -> Room | Opening | None:
    for at in _ahead(line, emptied_at + 1):
        move, position = line.steps[at].move, line.before(at)
        if move.to == column:
            return Opening(move.card, at)
        # One empty column fewer halves the room.
        if _is_run_move(line, at) and 2 * _run_length(line, at) > position.room_for_run(move.to):
            return Room(move.card, at)
    return None


def _enabled_moves(line: Line) -> Iterator[Means]:
    card, to = line.steps[0].move
    if line.start.place_of(card) in CELL_NAMES:
        yield from _use_of_cell(line)
        if to in COLUMN_NAMES:
            yield from _landing_on(line, card, first=1)
    for covered in reversed(cards_under(line.start, card)):
        yield from _landing_on(line, covered, first=0)
        at = _first_moved(line, covered)
        if at and line.steps[at].move.card == covered and line.steps[at].move.to in COLUMN_NAMES:
            yield Release(covered, at)
    if column_at(line.start, to):
        yield from _carrying(line, card)
    if to == HOME and card.rank < KING:
        successor = Card.of(card.rank + 1, card.suit)
        yield from (
            Follow(successor, at)
            for at in _ahead(line, 0)
            if (successor, HOME) in line.steps[at].moves
        )


def _landing_on(line: Line, base: Card, first: int) -> Iterator[Landing]:
    """The first move onto `base`, if it comes before `base` leaves the column it has then."""
    column = line.before(first).place_of(base)
    for at in _ahead(line, first):
        cards, move = column_at(line.before(at), column), line.steps[at].move
        if base not in cards:
            return
        if move.to == column and cards[-1] == base:
            yield Landing(move.card, base, at)
            return


def _carrying(line: Line, card: Card) -> Iterator[Carry]:
    at = _first_moved(line, card, first=1)
    if at and (head := line.steps[at].move.card) in cards_under(line.before(at), card):
        yield Carry(head, at)


def _use_of_cell(line: Line) -> Iterator[Room | Parking]:
    """The first later move that would be illegal with one free cell fewer."""
    first = line.steps[0].move
    traded_for_a_column = first.to in COLUMN_NAMES and not column_at(line.start, first.to)
    for at in _ahead(line, 1):
        move, position = line.steps[at].move, line.before(at)
        if move.to in CELL_NAMES and position.cells.count(None) == 1:
            yield Parking(move.card, at)
            return
        if _is_run_move(line, at) and _run_length(line, at) > _room_less_a_cell(position, move.to):
            if not traded_for_a_column:
                yield Room(move.card, at)
            return


def _room_less_a_cell(position: Position, to: str) -> int:
    spare_columns = position.columns.count(()) - (not column_at(position, to))
    return longest_run(position.cells.count(None) - 1, spare_columns)


def _run_length(line: Line, at: int) -> int:
    return len(line.before(at).cards_from(line.steps[at].move.card))


def _is_run_move(line: Line, at: int) -> bool:
    return _run_length(line, at) > 1
