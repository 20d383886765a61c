"""Why a move lost the game: the kind of move that it was, and what can never happen after it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from freecell.cards import Card
from freecell.coach.lines import Line, column_at
from freecell.coach.searcher import Searcher
from freecell.game import Cause, CauseKind
from freecell.narration import name_move
from freecell.rules import CELL_NAMES, HOME, Position, Step
from freecell.words import Message, and_list, msg, plural, sentences

MOST_NAMED: Final = 2
"""A message names the lowest of the trapped cards, and no more than this."""
MOST_BLOCKERS: Final = 3


class _Fault(NamedTuple):
    kind: CauseKind
    cards: tuple[Card, ...]


def find_cause(before: Position, step: Step, searcher: Searcher) -> Cause:
    """The cause of a step that is proved to turn a position that can be won into a lost one.

    The search that proves the loss shows how high each foundation can ever get, and so which
    cards are trapped.
    """
    trapped = searcher.trapped(step.after)
    kind, cards = _fault(before, step, trapped or (), searcher)
    # If autoplay alone lost the game, no other move is called for.
    win = searcher.win(before) if kind != "home_too_soon" or cards[:1] == step.move[:1] else None
    return Cause(kind, cards, trapped, win.steps[0].move if win else None)


def explain_cause(cause: Cause, before: Position, step: Step) -> Message:
    """What that losing step did, what can never happen after it, and what would have won."""
    instead = cause.instead and msg(
        "Playing {move} would have kept the win.", move=name_move(before, cause.instead)
    )
    return sentences(
        _what_it_did(cause, before, step), _consequence(step.after, cause.trapped), instead
    )


def blockers_of(after: Position, trapped: Sequence[Card] | None) -> tuple[Card, ...]:
    """The cards that lie on the trapped card that a cause names first."""
    return after.cards_from(_first_trapped(after, trapped)[0])[1:] if trapped else ()


def _fault(before: Position, step: Step, trapped: Sequence[Card], searcher: Searcher) -> _Fault:
    card, to = step.move
    played = before.play(step.move)
    if step.automatic and searcher.verdict(played) == "winnable":
        return _hasty_autoplay(played, step, searcher)
    if to == HOME:
        return _home_too_soon(card, before, searcher)
    if to in CELL_NAMES:
        if None in played.cells:
            return _Fault("space_spent", (card,))
        return _Fault("last_cell", tuple(filter(None, played.cells)))
    if column := column_at(before, to):
        return _wrong_column(before, card, column, trapped, searcher)
    return _Fault("space_spent" if before.columns.count(()) > 1 else "last_column", (card,))


def _hasty_autoplay(position: Position, step: Step, searcher: Searcher) -> _Fault:
    for move in step.automatic:
        before, position = position, position.play(move)
        verdict = searcher.verdict(position)
        if verdict == "unwinnable":
            return _home_too_soon(move.card, before, searcher)
        if verdict == "unknown":
            break
    return _Fault("home_too_soon", ())


def _home_too_soon(card: Card, before: Position, searcher: Searcher) -> _Fault:
    """Sending a card home can only harm a card that has to lie on it."""
    guest = _first_onto(searcher.win(before), card)
    return _Fault("home_too_soon", (card, guest) if guest else (card,))


def _wrong_column(
    before: Position,
    card: Card,
    column: tuple[Card, ...],
    trapped: Sequence[Card],
    searcher: Searcher,
) -> _Fault:
    """What the move spoilt shows in how a win uses that column instead."""
    base, win = column[-1], searcher.win(before)
    intents = win.intents() if win else ()
    uses = (each for each in intents if each.onto == base or each.card in column)
    guest, onto = next(uses, (card, base))
    if onto == base and guest != card:
        return _Fault("place_taken", (card, guest))
    if _buried_deeper(column, trapped):
        return _Fault("covered", (card,))
    if guest in column:
        return _Fault("covered", (card, base))
    return _Fault("other", (card,))


def _first_onto(win: Line | None, base: Card) -> Card | None:
    return next((card for card, onto in win.intents() if onto == base), None) if win else None


def _buried_deeper(column: Sequence[Card], trapped: Sequence[Card]) -> Card | None:
    return next((card for card in trapped if card in column[:-1]), None)


def _what_it_did(cause: Cause, before: Position, step: Step) -> Message:
    card, to = step.move
    column = column_at(before, to)
    match cause.kind, cause.cards:
        case "home_too_soon", cards:
            return _sent_home(cards, by_hand=to == HOME and cards[:1] == (card,))
        case "last_cell", _ if len(before.cells) == 1:
            return msg("That filled your only free cell.")
        case "last_cell", _:
            return msg("That filled your last free cell.")
        case "last_column", _:
            return msg("That filled your last empty column.")
        case "space_spent", _ if to in CELL_NAMES:
            return msg("Parking {card} used up a free cell.", card=card)
        case "space_spent", _:
            return msg("Moving {card} used up an empty column.", card=card)
        case "place_taken", (_, guest) if column:
            return msg(
                "That covered {other}, where {card} could have gone.",
                other=column[-1],
                card=guest,
            )
        case "covered", (_, base):
            return msg("That covered {card} too soon.", card=base)
        case "covered", _ if buried := _buried_deeper(column, cause.trapped or ()):
            return msg("That buried {card} deeper.", card=buried)
    return msg("That was the wrong moment to put {card} there.", card=card)


def _sent_home(cards: Sequence[Card], by_hand: bool) -> Message:
    match cards:
        case (card, guest) if by_hand:
            return msg(
                "That sent {card} home too soon: {other} could have gone on it.",
                card=card,
                other=guest,
            )
        case (card, guest):
            return msg(
                "Autoplay sent {card} home too soon: {other} could have gone on it.",
                card=card,
                other=guest,
            )
        case (card,) if by_hand:
            return msg("That sent {card} home too soon.", card=card)
        case (card,):
            return msg("Autoplay sent {card} home too soon.", card=card)
    return msg("Autoplay sent a card home too soon.")


def _first_trapped(after: Position, trapped: Sequence[Card]) -> list[Card]:
    # A card that its foundation is waiting for is stopped only by what lies on it.
    cards = [card for card in trapped if after.is_next_home(card)] or trapped
    return [card for card in cards if card.rank == cards[0].rank][:MOST_NAMED]


def _consequence(after: Position, trapped: Sequence[Card] | None) -> Message:
    if not trapped:
        return msg("After that, every way of playing loses.")
    lowest, blockers = _first_trapped(after, trapped), blockers_of(after, trapped)
    if after.is_next_home(card := lowest[0]) and len(blockers) > MOST_BLOCKERS:
        return plural(
            "After that, {card} can never be dug out from under {other} and {count} more card.",
            "After that, {card} can never be dug out from under {other} and {count} more cards.",
            len(blockers) - 1,
            card=card,
            other=blockers[0],
        )
    if after.is_next_home(card) and blockers:
        return msg(
            "After that, {card} can never be dug out from under {cards}.",
            card=card,
            cards=and_list(blockers),
        )
    # Other languages choose the verb by the number of cards.
    return plural(
        "After that, {cards} can never get home.",
        "After that, {cards} can never get home.",
        len(lowest),
        cards=and_list(lowest),
    )
