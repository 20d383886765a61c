"""Questions about a game's table, answered in words. Asking does not count as help."""

from typing_extensions import TypedDict

from freecell import narration
from freecell.cards import DECK, Card
from freecell.errors import BadInput
from freecell.game import Game
from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.service import games
from freecell.service.core import Service
from freecell.words import Message, msg, quoted, sentences


class Description(TypedDict):
    text: Message


def describe(service: Service, game_id: int, about: str = "table") -> Description:
    """`about` is a place, a card, `cells`, `moves` or `table`."""
    return {"text": sentences(*lines_about(games.load(service, game_id), about))}


def lines_about(game: Game, about: str) -> list[Message]:
    position = game.position
    if about == "table":
        return narration.describe_whole_table(position)
    if about == "cells":
        return [narration.describe_cells(position)]
    if about == "moves" and not game.can_move:
        return [msg("No move can be played now.")]
    if about == "moves":
        return narration.describe_legal_moves(position)
    if about in (HOME, *COLUMN_NAMES, *CELL_NAMES):
        return [narration.describe_place(position, about)]
    if about in DECK:
        return [narration.describe_card(position, Card(about))]
    raise BadInput(
        msg("Ask about a place, a card, cells, moves or table, not {value}.", value=quoted(about))
    )
