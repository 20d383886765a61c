"""An aim in words, as it stands on the table that the player sees."""

from freecell.cards import DECK, Card
from freecell.coach.lines import Line
from freecell.game import Aim, needed_cards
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


def justify_aim(aim: Aim, line: Line) -> Message | None:
    """Why it is worth the moves, if the table or the line that reaches it shows that."""
    start, reached = line.start, line.before(aim.moves_to_reach(line.steps))
    depth = len(aim.cards_in_the_way(start))
    if aim.place and depth < min(_other_heights(start, aim.place), default=0):
        return msg("Column {column} is your shortest.", column=aim.place)
    if aim.place and start.variant.longest_run(0, 1) > start.variant.longest_run(0, 0):
        return msg("An empty column doubles the run that you can move.")
    if not aim.card:
        return None
    if (others := sum(reached.foundations) - sum(start.foundations) - 1) > 1:
        return plural(
            "On the way, {count} other card goes home too.",
            "On the way, {count} other cards go home too.",
            others,
        )
    if not start.is_next_home(aim.card):
        return None
    rivals = [card for card in needed_cards(start) if card != aim.card]
    if rivals and all(len(start.cards_from(card)) - 1 > depth for card in rivals):
        return msg("Of the cards that can go home next, {card} is the least buried.", card=aim.card)
    if rivals and all(card.rank > aim.card.rank for card in rivals):
        return msg("The suit of {card} is the furthest behind.", card=aim.card)
    if not depth:
        return None
    return msg("Until {card} is out, no card of its suit can go home.", card=aim.card)


def already_uncovered(card: Card) -> Message:
    return msg("{card} is already uncovered.", card=card)


def _other_heights(position: Position, place: str) -> list[int]:
    return [len(column) for name, column in position.named_columns() if name != place]


def _wait_for_suit(card: Card, position: Position) -> Message | None:
    if position.is_next_home(card):
        return None
    return msg("It has to wait for {other}.", other=Card.of(card.rank - 1, card.suit))
