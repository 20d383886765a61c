"""What playing, coaching and training all do with a saved game."""

from freecell.game import Game
from freecell.service.core import Service


def load(service: Service, game_id: int) -> Game:
    return service.store.games.load(game_id)


def mark_helped(service: Service, game_id: int) -> Game:
    """Count a win of this game apart. The revision stays."""
    return service.store.games.change(game_id, Game.with_help)
