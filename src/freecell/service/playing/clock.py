"""A game's clock, which runs while its table is on show."""

from dataclasses import replace
from time import time

from freecell.game import Game
from freecell.service.core import Service


def set_clock(
    service: Service,
    game_id: int,
    running: bool,
    stood_at: float | None = None,
    paused: bool | None = None,
) -> Game:
    """A heartbeat from a table that is on show, or word that it has left. The revision stays.

    `stood_at` is the table's own reading, which counts in place of the time since the last
    heartbeat. A pause holds at every table, until one of them ends it or makes a move.
    """

    def note(game: Game) -> Game:
        if not game.is_open:
            return game
        clock, now = game.clock, time()
        if stood_at is not None and game.begun:
            clock = clock.stand_at(stood_at)
        if paused is not None:
            clock = clock.pause(now) if paused else clock._replace(paused=False)
        noted = replace(game, clock=clock).with_clock(running and not clock.paused, now)
        return game if noted.clock == game.clock else noted

    return service.store.games.change(game_id, note)
