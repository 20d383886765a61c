"""Moves, undo and redo, Finish and giving up. Whatever these return has been saved."""

from collections.abc import Callable
from time import time

from freecell.cards import Card
from freecell.errors import BadInput
from freecell.game import Game
from freecell.rules import Autoplay, Move, read_move
from freecell.service import games
from freecell.service.core import Service, StaleRevision
from freecell.service.kept_lines import kept_lines
from freecell.service.playing.finishing import shortest_finish
from freecell.service.searches import Slow, Urgency, begin
from freecell.service.training.judging import judge_and_save
from freecell.service.training.mistakes import find_new_mistakes, watch_move
from freecell.words import msg


def move(
    service: Service,
    game_id: int,
    revision: int,
    card: str | None = None,
    to: str | None = None,
    notation: str | None = None,
) -> Slow[Game]:
    """Move a card to a place, or as standard notation such as `3a` says.

    Only a puzzle's move waits for a search, since it is saved together with its verdict.
    """
    play = _playing(card, to, notation)
    before: Game

    # One transaction both finds out what kind of game it is and saves an ordinary move.
    def play_unless_a_puzzle(game: Game) -> Game:
        nonlocal before
        before = game
        return game if game.puzzle else play(game)

    after = service.change(game_id, revision, play_unless_a_puzzle)
    if before.puzzle:
        return (yield from judge_and_save(service, before, play))
    watch_move(service, before, after)
    return after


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
    loaded = games.load(service, game_id)
    if loaded.revision != revision:
        raise StaleRevision
    shortcut = shortest_finish(loaded, kept_lines(service, loaded))
    return service.change(game_id, revision, lambda game: game.finish(time(), shortcut))


def give_up(service: Service, game_id: int, revision: int) -> Game:
    game = service.change(game_id, revision, lambda game: game.give_up(time()))
    begin(find_new_mistakes(service, Urgency.LABEL), service.searches)
    return game


def set_autoplay(service: Service, game_id: int, revision: int, autoplay: Autoplay) -> Game:
    return service.change(game_id, revision, lambda game: game.with_autoplay(autoplay))


def _playing(card: str | None, to: str | None, notation: str | None) -> Callable[[Game], Game]:
    def play_as_typed(game: Game, typed: str) -> Game:
        game.check_playing()
        return game.move(read_move(game.position, typed), time())

    if card is not None and to is not None and notation is None:
        return lambda game: game.move(Move(Card(card), to), time())
    if card is None and to is None and notation is not None:
        return lambda game: play_as_typed(game, notation)
    raise BadInput(msg("A move needs either 'card' and 'to', or 'notation'."))
