"""The sentence for a move that makes a later one possible.

`cleared` is the card that the later move helps to dig out, or the column that it helps to empty.
"""

from freecell.cards import Card
from freecell.coach.lines import Line, column_at, heads_run
from freecell.coach.reasons.purposes import (
    Carry,
    Follow,
    Haste,
    Landing,
    Means,
    Parking,
    Release,
    Room,
)
from freecell.game import Aim
from freecell.words import Message, msg


def word_preparation(line: Line, means: Means, cleared: Aim | None) -> Message:
    buried, column = (cleared.card, cleared.place) if cleared else (None, None)
    match means:
        case Landing(card, base) if base == line.steps[0].move.card:
            return _place_made(card, buried, column)
        case Landing(card, base) if _is_uncovered(line, base):
            return _place_uncovered(card, base, buried, column)
        case Landing(card, base):
            return _place_dug_for(card, base, buried, column)
        case Release():
            return _released(line, means)
        case Room(card):
            return _room_made(line, card, buried)
        case Parking(card):
            return _cell_freed(line, card, buried)
        case Follow():
            return _way_home_opened(line, means, buried)
        case Carry(card):
            return msg("That builds a run on {card}, which can later move in one go.", card=card)
        case Haste():
            return msg("Do it now, while you have enough free space to move it.")


def _is_uncovered(line: Line, card: Card) -> bool:
    return len(line.steps[0].after.cards_from(card)) == 1


def _place_made(card: Card, buried: Card | None, column: str | None) -> Message:
    if buried:
        return msg(
            "That makes a place for {card}, which covers {buried}.", card=card, buried=buried
        )
    if column:
        return msg(
            "That makes a place for {card}, to help empty column {column}.",
            card=card,
            column=column,
        )
    return msg("That makes a place for {card}.", card=card)


def _place_uncovered(card: Card, base: Card, buried: Card | None, column: str | None) -> Message:
    if buried:
        return msg(
            "That uncovers {other} as a place for {card}, which covers {buried}.",
            other=base,
            card=card,
            buried=buried,
        )
    if column:
        return msg(
            "That uncovers {other} as a place for {card}, to help empty column {column}.",
            other=base,
            card=card,
            column=column,
        )
    return msg("That uncovers {other} as a place for {card}.", other=base, card=card)


def _place_dug_for(card: Card, base: Card, buried: Card | None, column: str | None) -> Message:
    if buried:
        return msg(
            "That helps to uncover {other} as a place for {card}, which covers {buried}.",
            other=base,
            card=card,
            buried=buried,
        )
    if column:
        return msg(
            "That helps to uncover {other} as a place for {card}, from column {column}.",
            other=base,
            card=card,
            column=column,
        )
    return msg("That helps to uncover {other} as a place for {card}.", other=base, card=card)


def _released(line: Line, means: Release) -> Message:
    card, at = means.card, means.at
    onto = column_at(line.before(at), line.steps[at].move.to)[-1:]
    if not _is_uncovered(line, card):
        if onto:
            return msg(
                "That digs towards {card}, which can move onto {other} later.",
                card=card,
                other=onto[0],
            )
        return msg(
            "That digs towards {card}, which can move into an empty column later.", card=card
        )
    if not onto:
        return msg("That uncovers {card}, which can move into an empty column later.", card=card)
    if at == 1:
        return msg(
            "That uncovers {card}, which can then move onto {other}.", card=card, other=onto[0]
        )
    return msg("That uncovers {card}, which can move onto {other} later.", card=card, other=onto[0])


def _room_made(line: Line, card: Card, buried: Card | None) -> Message:
    if not heads_run(line.steps[0].after, card):
        return msg("That frees a cell, making room to move a run later.")
    if buried:
        return msg(
            "That frees a cell, making room to move {card} and its run off {buried}.",
            card=card,
            buried=buried,
        )
    return msg("That frees a cell, making room to move {card} and its run.", card=card)


def _cell_freed(line: Line, card: Card, buried: Card | None) -> Message:
    if card == line.steps[0].move.card:
        return msg("That frees a cell.")
    if buried:
        return msg("That frees a cell for {card}, which covers {buried}.", card=card, buried=buried)
    return msg("That frees a cell for {card}.", card=card)


def _way_home_opened(line: Line, means: Follow, buried: Card | None) -> Message:
    card = means.card
    if means.at == 0:
        return msg("{card} goes home too.", card=card)
    if buried:
        return msg(
            "That opens the way home for {card}, which covers {buried}.", card=card, buried=buried
        )
    if _is_uncovered(line, card):
        return msg("Then {card} can follow it home.", card=card)
    return msg("{card} can follow it home once it is uncovered.", card=card)
