"""A saved game as the coach's jobs take it: its history, and the winning lines kept with it."""

from collections.abc import Callable

from freecell.coach import History, KeptLines, Line
from freecell.game import Game
from freecell.service.core import Service


def history_of(game: Game) -> History:
    """The game as the coach sees it: the redo line is no part of it."""
    return History(game.start, game.autoplay, game.steps[: game.cursor])


def kept_lines(service: Service, game: Game) -> KeptLines:
    return KeptLines.from_text(service.store.games.hint_lines(game.id))


def first_hint_lines(line: Line) -> str:
    """What a new puzzle is saved with, so that its hints follow that line."""
    return KeptLines().keeping(line).to_text()


def change_kept_lines(
    service: Service, game: Game, change: Callable[[KeptLines], KeptLines]
) -> None:
    service.store.games.change_hint_lines(
        game.id, lambda text: change(KeptLines.from_text(text)).to_text()
    )
