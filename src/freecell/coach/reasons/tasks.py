"""What to see to first. A task names neither the card to move nor where it goes.

The one exception is the aim's own card, when the move sends it home.
"""

from freecell.cards import KING
from freecell.coach.aims import aim_progress, already_uncovered
from freecell.coach.lines import Line, column_at, heads_run
from freecell.coach.reasons.purposes import (
    Carry,
    DigOut,
    EmptyColumn,
    Finish,
    Follow,
    Haste,
    Landing,
    Means,
    Parking,
    Purpose,
    Release,
    Room,
)
from freecell.coach.reasons.reading import secrets
from freecell.game import WIN, Aim
from freecell.rules import HOME, is_safe_home
from freecell.words import Message, msg, sentences


def word_task(line: Line, purpose: Purpose, aim: Aim) -> Message:
    """How the aim stands, if the move goes straight for it; otherwise what has to come first."""
    moves, is_finish = aim.moves_to_reach(line.steps), isinstance(purpose.gain, Finish)
    if aim == WIN and moves == 1:
        return msg("One more move wins the game.")
    if aim == WIN and is_finish:
        return msg("Every card can now go straight home.")
    is_direct = is_finish or moves == 1 or (purpose.reaches(aim) and not purpose.means)
    first = None if is_direct else _first(line, purpose, moves)
    if aim.card and not aim.cards_in_the_way(line.start):
        return sentences(already_uncovered(aim.card), first)
    if first is None:
        return aim_progress(aim, line.start)
    return sentences(_obstacle(line, purpose, aim), first)


def _obstacle(line: Line, purpose: Purpose, aim: Aim) -> Message | None:
    """What a move far from the aim has to do with it, since its reason looks only one move on."""
    card = purpose.obstacle
    if card is None or card in secrets(line) or (purpose.means and purpose.means.card == card):
        return None
    if aim.card:
        return msg("{card} is blocking {buried}.", card=card, buried=aim.card)
    return msg("{card} has to leave column {column}.", card=card, column=str(aim.place))


def _first(line: Line, purpose: Purpose, moves_to_aim: int) -> Message:
    if purpose.means:
        return _prepare(line, purpose.means)
    match purpose.gain:
        case DigOut(card, at) if at < moves_to_aim - 1:
            return msg("First, dig out {card}.", card=card)
        case DigOut(card):
            return msg("First, dig towards {card}.", card=card)
        case EmptyColumn(column, at) if at < moves_to_aim - 1:
            return msg("First, empty column {column}.", column=column)
        case EmptyColumn(column):
            return msg("First, shorten column {column}.", column=column)
    return _tidy_up(line)


def _prepare(line: Line, means: Means) -> Message:
    match means:
        case Landing(card):
            return msg("First, make a place for {card}.", card=card)
        case Release(card):
            return msg("First, clear the way for {card} to move.", card=card)
        case Room(card) if heads_run(line.start, card):
            return msg("First, make room to move {card} and its run.", card=card)
        case Room() | Parking():
            return msg("First, free a cell.")
        case Follow(card):
            return msg("First, open the way home for {card}.", card=card)
        case Carry():
            return msg("First, join up cards that can then move together.")
        case Haste():
            return msg("First, move a run while there is room.")


def _tidy_up(line: Line) -> Message:
    """For a move with no purpose in sight but itself."""
    position, (card, to) = line.start, line.steps[0].move
    if to == HOME:
        if card.rank == KING:
            return msg("First, complete a suit.")
        if is_safe_home(position, card):
            return msg("First, send home a card that is no longer needed.")
        return msg("First, send a card home.")
    if card in position.cells:
        return msg("First, free a cell.")
    if column_at(position, to):
        return msg("First, build a run.")
    return msg("First, move a card out of the way.")
