"""What playing, coaching and training all do with a saved game."""

from typing_extensions import TypedDict

from freecell.game import Game
from freecell.service.core import Service


class Deleted(TypedDict):
    deleted: int


def load(service: Service, game_id: int) -> Game:
    return service.store.games.load(game_id)


def mark_helped(service: Service, game_id: int) -> Game:
    """Count a win of this game apart. The revision stays."""
    return service.store.games.change(game_id, Game.with_help)


def delete(service: Service, game_id: int) -> Deleted:
    """Remove the game for good, from the statistics too."""
    service.store.games.delete(game_id)
    service.searches.call_off_game(game_id)
    return {"deleted": game_id}
