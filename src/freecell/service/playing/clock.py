"""A game's clock, which runs while its table is on show."""

from dataclasses import replace
from time import time

from freecell.game import Game
from freecell.service.core import Service


def set_clock(service: Service, game_id: int, running: bool, stood_at: float | None = None) -> Game:
    """A heartbeat from a table that is on show, or word that it has left. The revision stays."""

    def note(game: Game) -> Game:
        # A heartbeat also makes this the game to continue.
        is_timed = game.begun and game.is_open
        is_news = is_timed and (running or game.clock.last_beat is not None)
        if is_news and stood_at is not None:
            game = replace(game, clock=game.clock.stand_at(stood_at, time()))
        return game.with_clock(running, time()) if is_news else game

    return service.store.games.change(game_id, note)
