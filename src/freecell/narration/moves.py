"""A move in words. Each function takes the position in which the move is played."""

from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME, Move, Position, Step
from freecell.words import Message, and_list, msg, msg_in, plural, sentences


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


def narrate_step(position: Position, step: Step) -> Message:
    """For a player who does not see it: the move, its autoplay, and the card that it uncovered."""
    sent = [move.card for move in step.automatic]
    autoplay = plural(
        "Autoplay sends {cards} home.",
        "Autoplay sends {cards} home.",
        len(sent),
        cards=and_list(sent),
    )
    return sentences(
        _report(position, step.move), autoplay if sent else None, _left_behind(position, step)
    )


def _report(position: Position, move: Move) -> Message:
    """It names the place, which the player needs in order to move the card again."""
    card, to = move
    if to == HOME:
        return msg("{card} goes home.", card=card)
    if to in CELL_NAMES:
        return msg("{card} goes to cell {cell}.", card=card, cell=to)
    if _takes_a_run(position, move):
        return msg("{card} and its run go to column {column}.", card=card, column=to)
    return msg("{card} goes to column {column}.", card=card, column=to)


def _left_behind(position: Position, step: Step) -> Message | None:
    source = position.place_of(step.move.card)
    if source not in COLUMN_NAMES or step.after.is_won:
        return None
    if cards := step.after.columns[COLUMN_NAMES.index(source)]:
        return msg("Column {column} ends in {card}.", column=source, card=cards[-1])
    return msg("Column {column} is empty.", column=source)


def _takes_a_run(position: Position, move: Move) -> bool:
    return len(position.cards_from(move.card)) > 1
