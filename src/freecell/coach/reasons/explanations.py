"""A move's reason: the move, what it is for, and at most one remark.

A reason looks one link ahead and no further. It may name a later move that this one makes
possible, and say whose way that card is in, but not what the later move leads to in its turn.
"""

from typing import Final

from freecell.cards import DECK, KING, Card
from freecell.coach.lines import Line, column_at, heads_run
from freecell.coach.reasons.preparations import word_preparation
from freecell.coach.reasons.purposes import DigOut, EmptyColumn, Finish, Opening, Purpose, Room
from freecell.game import Aim
from freecell.narration import instruct
from freecell.rules import CELL_NAMES, HOME, is_safe_home
from freecell.words import Message, msg, plural, sentences

SOON: Final = 5
"""A parked card's way out is told if it comes within so many moves."""


def word_reason(line: Line, purpose: Purpose, aim: Aim | None) -> Message:
    """One to three sentences."""
    move = instruct(line.start, line.steps[0].move)
    if purpose.means:
        return sentences(move, word_preparation(line, purpose.means, _cleared(line, purpose, aim)))
    match purpose.gain:
        case DigOut() as gain:
            remark = _why_that_card(line, gain, aim) or _company(line, gain) or _way_out(line)
            return sentences(move, _digging(line, gain), remark)
        case EmptyColumn(use=None) as gain:
            return sentences(move, _emptying(line, gain), _way_out(line))
        case EmptyColumn() as gain:
            return sentences(move, _emptying_for_use(line, gain, aim))
        case Finish() as gain:
            return sentences(move, _finishing(line, gain))
    return sentences(move, _by_itself(line), _way_out(line))


def _cleared(line: Line, purpose: Purpose, aim: Aim | None) -> Aim | None:
    """The card or the column that the later move takes a card away from, if that matters."""
    assert purpose.means
    if aim and _is_in_the_way(line, purpose.means.card, aim):
        return aim
    match purpose.gain:
        case DigOut(card):
            return Aim("home", card)
        case EmptyColumn(column):
            return Aim("empty", place=column)
    return None


def _is_in_the_way(line: Line, card: Card, aim: Aim) -> bool:
    return all(card in aim.cards_in_the_way(table) for table in (line.start, line.steps[0].after))


def _digging(line: Line, gain: DigOut) -> Message:
    card, after = gain.card, line.steps[0].after
    if gain.at == 0:
        return msg("That frees {card}, which goes home.", card=card)
    match after.cards_from(card)[1:]:
        case () if after.is_next_home(card):
            return msg("That uncovers {card}, which can then go home.", card=card)
        case ():
            leader = Card.of(card.rank - 1, card.suit)
            return msg(
                "That uncovers {card}, which can go home after {other}.", card=card, other=leader
            )
        case (cover,):
            return msg("Then only {card} covers {buried}.", card=cover, buried=card)
        case (lower, upper):
            return msg(
                "Then only {first} and {second} cover {buried}.",
                first=upper,
                second=lower,
                buried=card,
            )
        case covers:
            return plural(
                "Then {count} card still covers {card}.",
                "Then {count} cards still cover {card}.",
                len(covers),
                card=card,
            )


def _why_that_card(line: Line, gain: DigOut, aim: Aim | None) -> Message | None:
    """Why a card is dug out that is not the aim's."""
    if not (aim and aim.card and aim.moves_to_reach(line.steps) > 1):
        return None
    card, lower = aim.card, gain.card
    if lower.rank >= card.rank:
        return None
    if lower.suit == card.suit:
        return msg("{other} must go home before {card}.", other=lower, card=card)
    # Safe autoplay leaves a card on the table while one that fits on it is not yet home.
    is_held_back = line.autoplay == "safe" and not is_safe_home(line.start, card)
    if is_held_back and line.start.variant.suits_fit(lower, card):
        return msg("Autoplay takes {card} only after {other}.", card=card, other=lower)
    return None


def _company(line: Line, gain: DigOut) -> Message | None:
    """The other cards that autoplay takes with the one that is freed."""
    others = [move.card for move in line.steps[0].automatic if move.card != gain.card]
    if gain.at or not others:
        return None
    if len(others) == 1:
        return msg("{card} goes home too.", card=others[0])
    if len(others) == 2:
        return msg("{first} and {second} go home too.", first=others[0], second=others[1])
    return plural(
        "Another {count} card goes home too.", "Another {count} cards go home too.", len(others)
    )


def _way_out(line: Line) -> Message | None:
    """How soon a card that is being parked gives its cell back."""
    card, cell = line.steps[0].move
    if cell not in CELL_NAMES:
        return None
    soon = enumerate(line.steps[: SOON + 1])
    at = next((at for at, step in soon if card not in step.after.cells), None)
    if not at or line.steps[at].after.is_won:
        return None
    move = line.steps[at].move
    if move.card == card and (column := column_at(line.before(at), move.to)):
        return msg("{card} can soon come down onto {other}.", card=card, other=column[-1])
    return msg("{card} will not need the cell for long.", card=card)


def _emptying(line: Line, gain: EmptyColumn) -> Message:
    match column_at(line.steps[0].after, gain.column):
        case ():
            return msg("That empties column {column}.", column=gain.column)
        case (card,):
            return msg(
                "Then only {card} is left in column {column}.", card=card, column=gain.column
            )
        case cards:
            return plural(
                "That leaves {count} card to clear from column {column}.",
                "That leaves {count} cards to clear from column {column}.",
                len(cards),
                column=gain.column,
            )


def _emptying_for_use(line: Line, gain: EmptyColumn, aim: Aim | None) -> Message:
    column, is_empty = gain.column, gain.at == 0
    match gain.use:
        case Opening(card) if aim and aim.card and _is_in_the_way(line, card, aim):
            if is_empty:
                return msg(
                    "That empties column {column} for {card}, which covers {buried}.",
                    column=column,
                    card=card,
                    buried=aim.card,
                )
            return msg(
                "That helps to empty column {column} for {card}, which covers {buried}.",
                column=column,
                card=card,
                buried=aim.card,
            )
        case Opening(card) if is_empty:
            return msg("That empties column {column} for {card}.", column=column, card=card)
        case Opening(card):
            return msg("That helps to empty column {column} for {card}.", column=column, card=card)
        case Room(card) if is_empty and heads_run(line.steps[0].after, card):
            return msg(
                "That empties column {column}, making room to move {card} and its run.",
                column=column,
                card=card,
            )
        case Room() if is_empty:
            return msg(
                "That empties column {column}, making room to move a run later.", column=column
            )
    return msg(
        "That helps to empty column {column}, making room to move a run later.", column=column
    )


def _finishing(line: Line, gain: Finish) -> Message:
    step = line.steps[0]
    if gain.at:
        return plural(
            "Only {count} card is left to follow it.",
            "The remaining {count} cards can follow.",
            len(DECK) - sum(step.after.foundations),
        )
    if step.automatic:
        return msg("Autoplay then takes the rest home, and you win.")
    return msg("That wins the game.")


def _by_itself(line: Line) -> Message:
    """For a move with no purpose in sight but itself."""
    position, (card, to) = line.start, line.steps[0].move
    if to == HOME:
        if card.rank == KING:
            return msg("That completes its suit.")
        if is_safe_home(position, card):
            return msg("No other card needs it now.")
        return msg("You can win without it on the table.")
    if card in position.cells:
        return msg("That frees a cell.")
    if column_at(position, to):
        return msg("That builds a run.")
    source = position.place_of(card)
    if left := column_at(line.steps[0].after, source):
        return msg("That uncovers {card}.", card=left[-1])
    return msg("That empties column {column}.", column=source)
