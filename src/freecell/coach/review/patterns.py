"""What kind of waste a slower move was, as shown by the shortest wins found before and after it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from freecell.cards import Card
from freecell.coach.lines import Line, cards_under
from freecell.rules import HOME, Step
from freecell.solver.intents import ANY_CELL, ANY_EMPTY_COLUMN, carry_out
from freecell.words import Message, msg

PatternKind = Literal["parked", "split_run", "filled_column", "moved_twice"]


class Pattern(NamedTuple):
    kind: PatternKind
    message: Message


def find_pattern(better: Line, step: Step, onward: Line) -> Pattern | None:
    """`step` was played where `better` starts, and `onward` wins from where it leads."""
    played = Line(better.start, better.autoplay, (step, *onward.steps))
    finders = (_parked, _split_run, _filled_column, _moved_twice)
    return next(filter(None, (find(better, played) for find in finders)), None)


def _parked(better: Line, played: Line) -> Pattern | None:
    """The shorter win first moves the card to a place that was open already."""
    card, onto = played.intent(0)
    if onto != ANY_CELL or card in better.start.cells:
        return None
    index, head = next(_trips(better, card))
    first = next(each for each in better.intents(index) if each.card == head)
    if head != card or first.onto == ANY_CELL or not carry_out(better.start, [first], "off"):
        return None
    if first.onto == HOME:
        return Pattern("parked", msg("You parked {card}, which could have gone home.", card=card))
    if first.onto == ANY_EMPTY_COLUMN:
        message = msg("You parked {card}, which could have gone into an empty column.", card=card)
    else:
        message = msg(
            "You parked {card}, which could have gone on {other}.",
            card=card,
            other=Card(first.onto),
        )
    return Pattern("parked", message)


def _split_run(better: Line, played: Line) -> Pattern | None:
    """The shorter win first moves the card as part of the run that it lay in."""
    card, onto = played.intent(0)
    _, head = next(_trips(better, card))
    if onto == HOME or head not in cards_under(better.start, card):
        return None
    message = msg(
        "You took {card} off its run. The shorter win moves it together with {other}.",
        card=card,
        other=head,
    )
    return Pattern("split_run", message)


def _filled_column(better: Line, played: Line) -> Pattern | None:
    """The shorter win gives the last empty column to another card."""
    card, onto = played.intent(0)
    if onto != ANY_EMPTY_COLUMN or () in played.before(1).columns:
        return None
    guest = next((each.card for each in better.intents() if each.onto == ANY_EMPTY_COLUMN), card)
    if guest == card:
        return None
    message = msg(
        "You filled your empty column with {card}. The shorter win keeps it for {other}.",
        card=card,
        other=guest,
    )
    return Pattern("filled_column", message)


def _moved_twice(better: Line, played: Line) -> Pattern | None:
    """Going home counts as one of a card's moves, whoever sends it."""
    card = played.steps[0].move.card
    needed, made = (
        sum(head == card for _, head in _trips(line, card)) for line in (better, played)
    )
    if made <= needed:
        return None
    message = msg("{card} has to move again, and more often than in the shorter win.", card=card)
    return Pattern("moved_twice", message)


def _trips(line: Line, card: Card) -> Iterator[tuple[int, Card]]:
    """Each step in which the card moves, and the card that leads it. The last takes it home."""
    for index, step in enumerate(line.steps):
        if card in line.before(index).cards_from(step.move.card):
            yield index, step.move.card
        if (card, HOME) in step.automatic:
            yield index, card
