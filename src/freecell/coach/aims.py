"""An aim in words, as it stands on the table that the player sees."""

from freecell.cards import DECK, Card
from freecell.game import Aim
from freecell.rules import Position
from freecell.words import Message, msg, plural, sentences


def name_aim(aim: Aim, position: Position) -> Message:
    """For a heading: `Dig out A♥`, and `Get A♥ home` once nothing lies on it."""
    if aim.card and aim.cards_in_the_way(position):
        return msg("Dig out {card}", card=aim.card)
    if aim.card:
        return msg("Get {card} home", card=aim.card)
    return msg("Empty column {column}", column=aim.place) if aim.place else msg("Win the game")


def state_aim(aim: Aim, position: Position) -> Message:
    """The same as a sentence."""
    if aim.card and aim.cards_in_the_way(position):
        return msg("Dig out {card}.", card=aim.card)
    if aim.card:
        return msg("Get {card} home.", card=aim.card)
    return msg("Empty column {column}.", column=aim.place) if aim.place else msg("Win the game.")


def aim_heading(name: Message, step: int, steps: int) -> Message:
    """The aim's name, with which of the hints that reach it this one is."""
    if steps == 1:
        return name
    return msg("{aim}: step {step} of {steps}", aim=name, step=step, steps=steps)


def aim_progress(aim: Aim, position: Position) -> Message:
    """What is left to do."""
    in_the_way = len(aim.cards_in_the_way(position))
    if aim.card:
        if aim.is_reached(position):
            return msg("{card} is home.", card=aim.card)
        if not in_the_way:
            return sentences(already_uncovered(aim.card), _wait_for_suit(aim.card, position))
        return plural(
            "{card} lies under {count} card.",
            "{card} lies under {count} cards.",
            in_the_way,
            card=aim.card,
        )
    if aim.place:
        if not in_the_way:
            return msg("Column {column} is empty.", column=aim.place)
        return plural(
            "Column {column} has {count} card left.",
            "Column {column} has {count} cards left.",
            in_the_way,
            column=aim.place,
        )
    if left := len(DECK) - sum(position.foundations):
        return plural(
            "You have {count} card left to send home.",
            "You have {count} cards left to send home.",
            left,
        )
    return msg("Every card is home.")


def already_uncovered(card: Card) -> Message:
    return msg("{card} is already uncovered.", card=card)


def _wait_for_suit(card: Card, position: Position) -> Message | None:
    if position.is_next_home(card):
        return None
    return msg("It has to wait for {other}.", other=Card.of(card.rank - 1, card.suit))
