"""Playing a saved game. Whatever these return has been saved."""

from collections.abc import Callable
from dataclasses import replace
from time import time

from freecell.cards import Card
from freecell.game import Game
from freecell.rules import Autoplay, Move, read_move
from freecell.service.core import Service, StaleRevision
from freecell.service.finishing import shortest_finish
from freecell.service.searches import Urgency, begin
from freecell.service.training.mistakes import find_new_mistakes, watch_move


def load(service: Service, game_id: int) -> Game:
    return service.store.games.load(game_id)


def moving(card: str, to: str) -> Callable[[Game], Game]:
    return lambda game: game.move(Move(Card(card), to), time())


def moving_as_typed(notation: str) -> Callable[[Game], Game]:
    """A move that is written in standard notation, such as `3a`."""

    def play(game: Game) -> Game:
        game.check_playing()
        return game.move(read_move(game.position, notation), time())

    return play


def play(service: Service, game_id: int, revision: int, moved: Callable[[Game], Game]) -> Game:
    """Save the move that `moved` makes, and have the coach see if it shows up a mistake."""
    before: Game

    def noting(game: Game) -> Game:
        nonlocal before
        return moved(before := game)

    after = service.change(game_id, revision, noting)
    watch_move(service, before, after)
    return after


def move(service: Service, game_id: int, revision: int, card: str, to: str) -> Game:
    return play(service, game_id, revision, moving(card, to))


def move_as_typed(service: Service, game_id: int, revision: int, notation: str) -> Game:
    return play(service, game_id, revision, moving_as_typed(notation))


def undo(service: Service, game_id: int, revision: int) -> Game:
    return service.change(game_id, revision, lambda game: game.undo(time()))


def redo(service: Service, game_id: int, revision: int) -> Game:
    return service.change(game_id, revision, lambda game: game.redo(time()))


def rewind(service: Service, game_id: int, revision: int, step: int) -> Game:
    return service.change(game_id, revision, lambda game: game.rewind(step, time()))


def restart(service: Service, game_id: int, revision: int) -> Game:
    return rewind(service, game_id, revision, 0)


def finish(service: Service, game_id: int, revision: int) -> Game:
    """Play the shortest win that is known, once moves home alone would win."""
    loaded = load(service, game_id)
    if loaded.revision != revision:
        raise StaleRevision
    shortcut = shortest_finish(loaded, service.store.games.hint_lines(game_id))
    return service.change(game_id, revision, lambda game: game.finish(time(), shortcut))


def give_up(service: Service, game_id: int, revision: int) -> Game:
    game = service.change(game_id, revision, lambda game: game.give_up(time()))
    begin(find_new_mistakes(service, Urgency.LABEL), service.searches)
    return game


def set_autoplay(service: Service, game_id: int, revision: int, autoplay: Autoplay) -> Game:
    return service.change(game_id, revision, lambda game: game.with_autoplay(autoplay))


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


def mark_helped(service: Service, game_id: int, revision: int | None = None) -> Game:
    """Count a win of this game apart. The revision stays; if one is given, it must be current."""

    def mark(game: Game) -> Game:
        if revision not in (None, game.revision):
            raise StaleRevision
        return game if game.helped else game.with_help()

    return service.store.games.change(game_id, mark)


def retry(service: Service, game_id: int, step: int) -> Game:
    """A new game, outside the statistics, that stands where that one did after `step` moves."""
    games = service.store.games
    return games.add(games.load(game_id).retry(step), games.hint_lines(game_id))


def delete(service: Service, game_id: int) -> None:
    """Remove the game for good, from the statistics too."""
    service.store.games.delete(game_id)
    service.searches.call_off_game(game_id)
