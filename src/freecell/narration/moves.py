"""A move in words. Each function takes the position in which the move is played."""

from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME, Move, Position
from freecell.words import Message, msg, msg_in


def name_move(position: Position, move: Move) -> Message:
    """For a list, or a slot in a sentence: `6♠ to a free cell`."""
    card, to = move
    if to == HOME:
        return msg_in("a move", "{card} home", card=card)
    if to in CELL_NAMES:
        return msg_in("a move", "{card} to a free cell", card=card)
    column = position.columns[COLUMN_NAMES.index(to)]
    if _takes_a_run(position, move):
        if column:
            return msg_in("a move", "{card} and its run onto {other}", card=card, other=column[-1])
        return msg_in("a move", "{card} and its run into an empty column", card=card)
    if column:
        return msg_in("a move", "{card} onto {other}", card=card, other=column[-1])
    return msg_in("a move", "{card} into an empty column", card=card)


def instruct(position: Position, move: Move) -> Message:
    """As the coach asks for it: `Park 6♠ in a free cell.`"""
    card, to = move
    if to == HOME:
        return msg("Send {card} home.", card=card)
    if to in CELL_NAMES:
        return msg("Park {card} in a free cell.", card=card)
    column = position.columns[COLUMN_NAMES.index(to)]
    if card in position.cells:
        if column:
            return msg("Bring {card} down onto {other}.", card=card, other=column[-1])
        return msg("Bring {card} down into an empty column.", card=card)
    if _takes_a_run(position, move):
        if column:
            return msg("Move {card} and its run onto {other}.", card=card, other=column[-1])
        return msg("Move {card} and its run into an empty column.", card=card)
    if column:
        return msg("Move {card} onto {other}.", card=card, other=column[-1])
    return msg("Move {card} into an empty column.", card=card)


def _takes_a_run(position: Position, move: Move) -> bool:
    return len(position.cards_from(move.card)) > 1
