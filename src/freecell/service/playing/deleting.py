"""Deleting a game."""

from typing_extensions import TypedDict

from freecell.service.core import Service
from freecell.service.training.achievements import unlock_achievements


class Deleted(TypedDict):
    deleted: int


def delete(service: Service, game_id: int) -> Deleted:
    """Remove the game for good, from the statistics too. What it has earned stays."""
    unlock_achievements(service)
    service.store.games.delete(game_id)
    service.searches.call_off_game(game_id)
    return {"deleted": game_id}
