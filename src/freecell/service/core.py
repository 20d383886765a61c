"""The open data folder, and the one way in which a game is changed."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from freecell.errors import FreeCellError
from freecell.game import Game
from freecell.service.searches import Runner, Scheduler, Slow, begin
from freecell.service.searches.threads import ThreadRunner
from freecell.store import Store
from freecell.words import Message, msg, plural, sentences

T = TypeVar("T")


class StaleRevision(FreeCellError):
    """The caller acted on a game that has changed since they saw it."""

    code = "stale_revision"

    def __init__(self) -> None:
        super().__init__(msg("This game has changed in another tab or on another device."))


class NoDealFound(FreeCellError):
    """The search for a deal or a puzzle was cut short."""

    code = "no_deal_found"


def _data_folder(chosen: Path | None) -> Path:
    """The folder that was asked for, or the system's place for the user's data."""
    if chosen:
        return chosen.expanduser()
    from platformdirs import user_data_path

    return user_data_path("freecell-coach", appauthor=False)


class Service:
    """What lasts from one call to the next. Use it in a `with` block."""

    def __init__(self, folder: Path | None, runner: Runner | None = None) -> None:
        """Searches run on threads, unless the host has another runner."""
        self.store = Store(_data_folder(folder))
        self.searches = Scheduler(runner or ThreadRunner())
        self.on_change: list[Callable[[Game], None]] = [self.searches.call_off_outdated]
        """Told of each new revision once it is saved. They hold up its answer, so must be quick."""

    @property
    def notice(self) -> Message | None:
        """What the player must be told about their saved games."""
        repair = self.store.database.repair
        if repair is None:
            return None
        if repair.is_whole:
            outcome = msg(
                "Your saved games were damaged, and have been rebuilt with every game kept."
            )
        elif repair.games_kept:
            outcome = plural(
                "Your saved games were damaged, and the {count} that could be read was kept.",
                "Your saved games were damaged, and the {count} that could be read were kept.",
                repair.games_kept,
            )
        else:
            outcome = msg("Your saved games were damaged, so a new database was begun.")
        path = str(repair.set_aside_as)
        return sentences(outcome, msg("The damaged file is kept, as it was, at {path}", path=path))

    @property
    def folder(self) -> Path:
        return self.store.database.path.parent

    def rest(self) -> None:
        """Call it when the player is idle, so that a kill finds little in the database's log."""
        self.store.database.fold_log()

    def reread(self) -> None:
        """Forget what was cached from the files, which the host has put back as they were."""
        self.store.database.close_idle()

    def wait_for(self, call: Slow[T]) -> T:
        """The answer of a slow call, for a caller that has a thread to block."""
        answer = begin(call, self.searches)
        try:
            return answer.result()
        finally:
            answer.cancel()

    def change(self, game_id: int, revision: int, action: Callable[[Game], Game]) -> Game:
        """Save what `action` makes of the game as its next revision, if it is still at this one.

        If `action` gives back the very game that it was given, nothing is saved.
        """

        def next_revision(game: Game) -> Game:
            if game.revision != revision:
                raise StaleRevision
            changed = action(game)
            return game if changed is game else replace(changed, revision=revision + 1)

        game = self.store.games.change(game_id, next_revision)
        if game.revision != revision:
            for listener in self.on_change:
                listener(game)
        return game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.searches.close()
        self.searches.runner.close()
        self.store.database.close()
