"""Each played game's difficulty and each win's par, worked out in the background for statistics."""

import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Final

from freecell.coach import LONGER, THOROUGH, History, Rating, find_par, rate
from freecell.game import Game
from freecell.rules import Position
from freecell.service.core import Service
from freecell.store import StorageError

CATCH_UP: Final = 100
"""How many games that an earlier run left unrated are seen to at each start."""


def keep_ratings(service: Service) -> None:
    """Rate games as they are begun and won, one at a time, until the service stops."""
    waiting: SimpleQueue[int | None] = SimpleQueue()

    def notice(game: Game) -> None:
        is_first_move = game.just_played == game.cursor > 0
        if game.in_statistics and (is_first_move or game.status == "won"):
            waiting.put(game.id)

    def work() -> None:
        # What cannot be saved now stays unrated, and the next start tries again.
        with suppress(StorageError):
            for unrated in service.store.results.unrated(CATCH_UP):
                waiting.put(unrated)
        while (game_id := waiting.get()) and not service.searches.is_closed:
            with suppress(StorageError):
                _rate_game(service, service.store.games.load(game_id))

    def stop() -> None:
        service.searches.close()
        waiting.put(None)
        worker.join()

    worker = threading.Thread(target=work, name="ratings", daemon=True)
    worker.start()
    service.on_change.append(notice)
    service.on_stop.append(stop)


def history_of(game: Game) -> History:
    """The game as the coach sees it: the redo line is no part of it."""
    return History(game.start, game.autoplay, game.steps[: game.cursor])


def rating_of(service: Service, start: Position) -> Rating:
    """The board's difficulty. One that the usual effort leaves open gets a longer search."""
    with service.searches.searcher(THOROUGH) as searcher:
        rating = rate(start, searcher)
    if rating.difficulty != "unknown":
        return rating
    with service.searches.searcher(LONGER) as searcher:
        return rate(start, searcher)


def par_of(service: Service, game: Game) -> int | None:
    """The game's par, searched for unless it is saved."""
    if saved := service.store.results.rating(game.id).par:
        return saved
    with service.searches.searcher(THOROUGH) as searcher:
        return find_par(history_of(game), searcher)


def best_par(service: Service, game: Game, found: int | None) -> int | None:
    """The lower of that par and the saved one."""
    return min(filter(None, (found, service.store.results.rating(game.id).par)), default=found)


def _rate_game(service: Service, game: Game) -> None:
    if service.store.results.rating(game.id).difficulty is None:
        difficulty = rating_of(service, game.start).difficulty
        if not service.searches.is_closed:
            service.store.results.set_difficulty(game.id, difficulty)
    if game.status == "won":
        par = par_of(service, game)
        # After a cancelled search, all that was found is the player's own count.
        if par is not None and not service.searches.is_closed:
            service.store.results.set_par(game.id, par)
