"""A variant's rules in a few lines, for a player who is new to it."""

from freecell.rules import Variant
from freecell.words import Message, msg, plural


def state_rules(variant: Variant) -> list[Message]:
    """How columns are built, what fills one, how runs move, and how the cells begin."""
    return [_building(variant), _filling(variant), _runs(variant), _cells(variant)]


def _building(variant: Variant) -> Message:
    if variant.builds_by_suit:
        return msg("Build down by suit: 6♥ goes only on 7♥.")
    return msg("Build down in alternating colours: 6♥ goes on 7♣ or 7♠.")


def _filling(variant: Variant) -> Message:
    if variant.kings_only:
        return msg("Only a king, with or without its run, can fill an empty column.")
    return msg("Any card or run can fill an empty column.")


def _runs(variant: Variant) -> Message:
    if variant.unlimited_runs:
        return msg("A run of any length moves as one, even when no cell is free.")
    if variant.kings_only:
        return msg("You can move one card at a time, and one more for each empty cell.")
    return msg(
        "You can move one card at a time, and one more for each empty cell. "
        "Each empty column doubles that."
    )


def _cells(variant: Variant) -> Message:
    if not variant.dealt_cells:
        return msg("A free cell holds any one card. The cells start empty.")
    return plural(
        "A free cell holds any one card. The deal puts {count} card into the cells.",
        "A free cell holds any one card. The deal puts {count} cards into the cells.",
        len(variant.dealt_cells),
    )
