"""A purpose in a player's words: the goal, which keeps the move secret, and the reason."""

from collections.abc import Sequence
from typing import Final

from freecell.cards import KING, Card
from freecell.coach.lines import Line, column_at
from freecell.coach.purposes import (
    Aim,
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
from freecell.rules import CELL_NAMES, HOME, Move, Position, is_safe_home

MOST_NAMED: Final = 2
"""More cards than this are counted rather than named."""
CASCADE: Final = 4
"""So many cards going home at once are worth promising in the goal."""
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def goal(line: Line, purpose: Purpose) -> str:
    """What to aim for. It names neither the card to move nor where it goes."""
    aim, means = purpose.aim, purpose.means
    if aim is None:
        return _sentence(_means_goal(line, means) if means else _plain(line)[0])
    if means:
        return f"{_aim_goal(aim)}. First, {_means_goal(line, means)}."
    if isinstance(aim, DigOut) and len(company := _company(line, aim)) >= CASCADE:
        return f"{_aim_goal(aim)}: {_number(len(company))} more cards will go home with it."
    return f"{_aim_goal(aim)}."


def reason(line: Line, purpose: Purpose) -> str:
    """The move, and what it is for."""
    aim, means = purpose.aim, purpose.means
    action = _instruction(line.start, line.steps[0].move)
    if means:
        return f"{action} {_means_clause(line, means)}.{_knock_on(means, aim)}"
    return f"{action}{_aim_clause(line, aim) if aim else _plain(line)[1]}."


def describe_played(position: Position, move: Move) -> str:
    """The move as a record of it, such as `6♠ to a free cell`."""
    if move.to == HOME:
        return f"{move.card.label} home"
    if move.to in CELL_NAMES:
        return f"{move.card.label} to a free cell"
    return f"{_cards(position, move.card)} {_destination(position, move)}"


def _instruction(position: Position, move: Move) -> str:
    if move.to == HOME:
        return f"Send {move.card.label} home"
    if move.to in CELL_NAMES:
        return f"Park {move.card.label}"
    if position.place_of(move.card) in CELL_NAMES:
        return f"Bring {move.card.label} down {_destination(position, move)}"
    return f"Move {describe_played(position, move)}"


def _aim_goal(aim: Aim) -> str:
    match aim:
        case DigOut(card):
            return f"Dig out {card.label}"
        case EmptyColumn(column):
            return f"Empty column {column}"
        case Finish(at):
            return "Send the rest home" if at else "Win with one more move"


def _means_goal(line: Line, means: Means) -> str:
    match means:
        case Landing(card):
            return f"make a place for {card.label}"
        case Release(card):
            return f"get at {card.label}"
        case Room(card, at):
            return f"make room to move {_cards(line.before(at), card)}"
        case Parking():
            return "free a cell"
        case Follow(card):
            return f"get {card.label} home"
        case Carry():
            return "build a run that can move in one go"


def _aim_clause(line: Line, aim: Aim) -> str:
    after = line.steps[0].after
    match aim:
        case DigOut(card, 0):
            company = _company(line, aim)
            too = f". {_subject(company, 'goes', 'go', 'more cards')} home too" if company else ""
            return f" to release {card.label}{too}"
        case DigOut(card):
            if covers := after.cards_from(card)[:0:-1]:
                return f" to reach {card.label}. {_subject(covers, 'is', 'are')} still in the way"
            if after.is_next_home(card):
                return f" to uncover {card.label}, which can then go home"
            leader = Card.of(card.rank - 1, card.suit)
            return f" to uncover {card.label}, ready to follow {leader.label} home"
        case EmptyColumn(column, 0, use):
            return f" to clear column {column}{_use_clause(line, use)}"
        case EmptyColumn(column, _, use):
            left = _subject(column_at(after, column)[::-1], "is", "are")
            return f" to help clear column {column}{_use_clause(line, use)}. {left} left in it"
        case Finish(at):
            if at:
                return ". From here, every card can go straight home"
            return ", and autoplay takes the rest home" if line.steps[0].automatic else " to win"


def _company(line: Line, aim: DigOut) -> list[Card]:
    """The other cards that autoplay sends home in the same step."""
    return [move.card for move in line.steps[aim.at].automatic if move.card != aim.card]


def _use_clause(line: Line, use: Room | Opening | None) -> str:
    if use is None:
        return ""
    cards = _cards(line.before(use.at), use.card)
    return f" for {cards}" if isinstance(use, Opening) else f", so that {cards} has room to move"


def _means_clause(line: Line, means: Means) -> str:
    first, then = line.steps[0], line.before(means.at)
    cards = _cards(then, means.card)
    match means:
        case Landing(base=base) if base == first.move.card:
            return f"so that {cards} can go on it"
        case Landing(base=base):
            return f"to {_uncover(first.after, base)}, so that {cards} can go on it"
        case Release(card, at):
            move = line.steps[at].move
            follows = move.to == first.move.to and column_at(then, move.to)[-1:] == first.move[:1]
            onward = "follow it there" if follows else f"move {_destination(then, move)}"
            return f"to {_uncover(first.after, card)}, which will {onward}"
        case Room():
            return f"to free a cell, so that {cards} has room to move"
        case Parking():
            return f"to free a cell for {cards}"
        case Follow(card):
            return f"so that {card.label} can follow"
        case Carry(card) if column_at(line.start, first.move.to)[-1] == card:
            return "so that they can move on together"
        case Carry():
            return f"so that it can travel with {cards}"


def _knock_on(means: Means, aim: Aim | None) -> str:
    """What the later move does in its turn."""
    if isinstance(aim, DigOut):
        verb = "releases" if aim.at == means.at else "opens the way to"
        return f" That in turn {verb} {aim.card.label}."
    if isinstance(aim, EmptyColumn):
        verb = "clears" if aim.at == means.at else "helps to clear"
        return f" That in turn {verb} column {aim.column}."
    return ""


def _plain(line: Line) -> tuple[str, str]:
    """A goal and a clause for a move that has no purpose in sight but itself."""
    position, (card, to) = line.start, line.steps[0].move
    if to == HOME:
        if card.rank == KING:
            return "complete a foundation", " to complete its suit"
        if is_safe_home(position, card):
            return "clear away a card that is no longer needed", ": no card needs it any more"
        return "build up a foundation", ": the win does not need it on the table"
    if position.place_of(card) in CELL_NAMES:
        return "free a cell", " to free a cell"
    if column_at(position, to):
        return "build a run", " to build a run"
    return "open up a column", " to open up its column"


def _uncover(position: Position, card: Card) -> str:
    return f"{'uncover' if len(position.cards_from(card)) == 1 else 'work down to'} {card.label}"


def _cards(position: Position, card: Card) -> str:
    return f"the run from {card.label}" if len(position.cards_from(card)) > 1 else card.label


def _destination(position: Position, move: Move) -> str:
    if column := column_at(position, move.to):
        return f"onto {column[-1].label}"
    return f"into {'the' if position.columns.count(()) == 1 else 'an'} empty column"


def _subject(cards: Sequence[Card], singular: str, plural: str, noun: str = "cards") -> str:
    """The start of a sentence: `4♦ is`, `J♥ and 4♦ are`, `Three cards are`."""
    if len(cards) > MOST_NAMED:
        return f"{_number(len(cards)).capitalize()} {noun} {plural}"
    return f"{' and '.join(card.label for card in cards)} {plural if cards[1:] else singular}"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
