"""Reading a line for the purpose of its first move.

The move may lead to a gain itself, by uncovering cards, or make possible a later move that
does. Of all that is true, what leads to the aim is named, or else the gain that comes soonest.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from freecell.cards import KING, Card
from freecell.coach.lines import Line, cards_under, column_at
from freecell.coach.reasons.purposes import (
    Carry,
    DigOut,
    EmptyColumn,
    Finish,
    Follow,
    Haste,
    Landing,
    Means,
    Opening,
    Parking,
    Purpose,
    Release,
    Room,
)
from freecell.game import Aim
from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME, Position, is_safe_home

HORIZON: Final = 15
"""How many steps ahead a purpose may lie."""


def read_purpose(line: Line, aim: Aim | None) -> Purpose:
    """What the line's first move is for."""
    if len(line.steps) == 1 or all(step.move.to == HOME for step in line.steps):
        return Purpose(Finish(len(line.steps) - 1))
    move = line.steps[0].move
    purposes = [purpose for purpose in _purposes(line) if not _gives_away(line, purpose)]
    if aim and (on_the_way := [each for each in purposes if each.reaches(aim)]):
        return min(on_the_way, key=lambda each: each.means.at if each.means else 0)
    if move.to == HOME and is_safe_home(line.start, move.card):
        # Such a move needs no excuse, and a far-fetched one would mislead.
        purposes = [p for p in purposes if _distance(p) <= 5 and not (p.gain and p.means)]
    if aim is None:
        return min(purposes, key=_distance, default=Purpose())
    stop = aim.moves_to_reach(line.steps)
    # What comes after the aim does not say how the move serves it, and the less of it the better.
    purposes = [p for p in purposes if p.at < stop or not (p.gain and p.means)]
    purposes.sort(key=lambda each: (each.at >= stop, _distance(each)))
    leads_to = _chains(line, aim)
    for purpose in purposes:
        if purpose.at < stop and (obstacle := leads_to.get(purpose.next_step)):
            return replace(purpose, obstacle=obstacle)
    return purposes[0] if purposes else Purpose()


def secrets(line: Line) -> set[str]:
    """The cards and the place that would give the first move away."""
    card, to = line.steps[0].move
    return {to, *line.start.cards_from(card), *column_at(line.start, to)[-1:]}


def _purposes(line: Line) -> Iterator[Purpose]:
    yield from map(Purpose, _gains(line, line.steps[0].move.card, 0))
    for means in _enabled_moves(line):
        yield Purpose(means=means)
        if not isinstance(means, Release | Carry | Haste):
            yield from (Purpose(gain, means) for gain in _gains(line, means.card, means.at))


def _chains(line: Line, aim: Aim) -> dict[int, Card]:
    """For each later step that leads, move by move, to a card leaving the aim's way: that card."""
    in_the_way = aim.cards_in_the_way(line.start)
    leads_to: dict[int, Card] = {}
    for at in reversed(
        range(1, min(aim.moves_to_reach(line.steps), HORIZON)) if in_the_way else ()
    ):
        card = line.steps[at].move.card
        if card in in_the_way and _first_moved(line, card) == at:
            leads_to[at] = card
            continue
        rest = Line(line.before(at), line.autoplay, line.steps[at:])
        onward = sorted(at + purpose.next_step for purpose in _purposes(rest) if purpose.next_step)
        if obstacle := next(filter(None, map(leads_to.get, onward)), None):
            leads_to[at] = obstacle
    return leads_to


def _distance(purpose: Purpose) -> float:
    """How far off a purpose feels, in moves. Low cards and useful columns feel nearer."""
    gain, means = purpose.gain, purpose.means
    if gain is None:
        return HORIZON if means is None or isinstance(means, Carry | Haste) else means.at + 4
    distance = gain.at + (1.25 if means else 0)
    if isinstance(gain, DigOut):
        return distance - {1: 2, 2: 1}.get(gain.card.rank, 0) + gain.card.rank / 100
    return distance + (-0.5 if isinstance(gain, EmptyColumn) and gain.use else 2)


def _gives_away(line: Line, purpose: Purpose) -> bool:
    """Whether the task would have to name the card that moves or the place it goes to."""
    secret, gain, means = secrets(line), purpose.gain, purpose.means
    return (
        (isinstance(gain, DigOut) and gain.card in secret)
        or (isinstance(gain, EmptyColumn) and gain.column in secret)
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
        if _is_run_move(line, at) and _run_length(line, at) > _room(position, move.to, columns=-1):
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
    if to in COLUMN_NAMES:
        yield from _shortage_of_room(line, card)
    if to == HOME and card.rank < KING:
        successor = Card.of(card.rank + 1, card.suit)
        yield from (
            Follow(successor, at)
            for at in _ahead(line, 0)
            if (successor, HOME) in line.steps[at].moves
        )


def _landing_on(line: Line, base: Card, first: int) -> Iterator[Landing]:
    """The first move onto `base`, wherever it lies by then."""
    for at in _ahead(line, first):
        card, onto = line.intent(at)
        if onto == base:
            yield Landing(card, base, at)
            return


def _carrying(line: Line, card: Card) -> Iterator[Carry]:
    at = _first_moved(line, card, first=1)
    if at and (head := line.steps[at].move.card) in cards_under(line.before(at), card):
        yield Carry(head, at)


def _shortage_of_room(line: Line, card: Card) -> Iterator[Haste]:
    length, to = _run_length(line, 0), line.steps[0].move.to
    short = (at for at in _ahead(line, 1) if length > line.steps[at].after.room_for_run(to))
    if at := next(short, None):
        yield Haste(card, at)


def _use_of_cell(line: Line) -> Iterator[Room | Parking]:
    """The first later move that would be illegal with one free cell fewer."""
    first = line.steps[0].move
    traded_for_a_column = first.to in COLUMN_NAMES and not column_at(line.start, first.to)
    for at in _ahead(line, 1):
        move, position = line.steps[at].move, line.before(at)
        if move.to in CELL_NAMES and position.cells.count(None) == 1:
            yield Parking(move.card, at)
            return
        if _is_run_move(line, at) and _run_length(line, at) > _room(position, move.to, cells=-1):
            if not traded_for_a_column:
                yield Room(move.card, at)
            return


def _room(position: Position, to: str, cells: int = 0, columns: int = 0) -> int:
    """How long a run could move there with that many more empty cells and columns."""
    spare_columns = position.columns.count(()) - (not column_at(position, to)) + columns
    return position.variant.longest_run(position.cells.count(None) + cells, max(0, spare_columns))


def _run_length(line: Line, at: int) -> int:
    return len(line.before(at).cards_from(line.steps[at].move.card))


def _is_run_move(line: Line, at: int) -> bool:
    return _run_length(line, at) > 1
