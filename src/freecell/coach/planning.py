"""Choosing the next aim along a line, and putting first the moves that serve it.

A short line mixes the moves of several plans, which reads as no plan at all. Most of them can wait
until the aim is reached, and putting them off does not make the line any longer.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final, NamedTuple

from freecell.cards import KING
from freecell.coach.lines import History, Line, column_at, replay
from freecell.game import WIN, Aim
from freecell.rules import HOME, Step, is_safe_home
from freecell.solver.intents import carry_out

LONGEST_LEG: Final = 12
"""An aim that is further off than this is out of a player's sight."""
LAST_LEG: Final = 5
"""So near the end, the aim is the win."""
MOST_TRIED: Final = 5
_LENGTH_COSTS: Final = {1: 3.0, 2: 1.5, 3: 0.0, 4: 0.0, 5: 0.3, 6: 0.8, 7: 1.5}
"""A lone move is no plan, and a long plan is hard to hold in mind."""


class _Milestone(NamedTuple):
    aim: Aim
    moves: int
    cost: float
    """How much less a player would care for it than for an ace."""


def next_leg(line: Line) -> tuple[Line, Aim]:
    """The aim that a player would name, and the line with the moves that serve it first."""
    if len(line.steps) <= LAST_LEG or all(step.move.to == HOME for step in line.steps):
        return line, WIN
    milestones = _milestones(line)
    if not milestones:
        return line, WIN
    near = [each for each in milestones if each.moves <= LONGEST_LEG]
    near.sort(key=lambda each: each.cost + _length_cost(each.moves) / 2)
    options = []
    for aim, moves, cost in near[:MOST_TRIED] or [min(milestones, key=lambda each: each.moves)]:
        steps = _served_first(line, aim)
        needed = aim.moves_to_reach(steps)
        # Passing over moves that are there for the taking looks odd, even when it costs nothing.
        options.append((cost + _length_cost(needed) + 0.2 * (moves - needed), aim, steps))
    _, aim, steps = min(options, key=lambda option: option[0])
    return _reopened(line, steps), aim


def aims_along(line: Line) -> list[Aim]:
    """Every aim that a player might name, of those that the line reaches."""
    return [each.aim for each in _milestones(line)]


def serving(line: Line, aim: Aim) -> Line:
    """The line with the moves that serve that aim first."""
    return _reopened(line, _served_first(line, aim))


def _length_cost(moves: int) -> float:
    return _LENGTH_COSTS.get(moves, moves - 5.5)


def _milestones(line: Line) -> list[_Milestone]:
    return [*_cards_dug_out(line), *_columns_emptied(line)]


def _cards_dug_out(line: Line) -> Iterator[_Milestone]:
    """Each covered card that goes home from where it lies, as soon as it is uncovered."""
    start = line.start
    waiting = {card for column in start.columns for card in column[:-1]}
    for count, step in enumerate(line.steps[:-1], 1):
        before = line.before(count - 1)
        for card, to in step.moves:
            if card in waiting and to == HOME:
                cards_first = card.rank - start.home_rank(card.suit) - 1
                ahead = card.rank - min(start.foundations) - 1
                yield _Milestone(Aim("home", card), count, 0.8 * cards_first + 0.3 * ahead)
        waiting.difference_update(before.cards_from(step.move.card), before.exposed_cards())


def _columns_emptied(line: Line) -> Iterator[_Milestone]:
    """Each column that is emptied and then kept, or put to lasting use."""
    for name in line.start.column_names:
        aim = Aim("empty", place=name)
        moves = aim.moves_to_reach(line.steps)
        if not column_at(line.start, name) or moves == len(line.steps):
            continue
        next_in = column_at(line.steps[moves].after, name)
        if len(next_in) != 1 or next_in[0].rank == KING:
            yield _Milestone(aim, moves, 1.0 + line.start.columns.count(()))


def _served_first(line: Line, aim: Aim) -> Sequence[Step]:
    """The steps up to the aim, with each that can wait put after it. The same table results."""
    steps = line.steps[: aim.moves_to_reach(line.steps)]
    if len(steps) > 2 * LONGEST_LEG:
        return steps
    end, needed = steps[-1].after.key, len(steps)
    for index in reversed(range(needed - 1)):
        opening = History(line.start, line.autoplay, steps)
        before, (card, to) = opening.before(index), steps[index].move
        if index >= needed - 1 or (to == HOME and is_safe_home(before, card)):
            continue
        order = [*range(index + 1, needed), index, *range(needed, len(steps))]
        tried = carry_out(before, map(opening.intent, order), line.autoplay)
        if tried and len(tried) == len(order) and tried[-1].after.key == end:
            sooner = index + aim.moves_to_reach(tried)
            if sooner < needed:
                steps, needed = steps[:index] + tried, sooner
    return steps


def _reopened(line: Line, steps: Sequence[Step]) -> Line:
    """The line with those steps for its first ones."""
    opening = History(line.start, line.autoplay, tuple(steps))
    if opening.position == line.before(len(steps)):
        return Line(line.start, line.autoplay, opening.steps + line.steps[len(steps) :])
    intents = chain(opening.intents(), line.intents(len(steps)))
    return replay(line.start, intents, line.autoplay) or line
