"""A sitting at the terminal: its first game, its prompt and its clock."""

import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from freecell.cli.output import say
from freecell.cli.terminal_game.commands import Commands, new_game
from freecell.cli.terminal_game.table import Table
from freecell.errors import FreeCellError
from freecell.game import HEARTBEAT_SECONDS, Game
from freecell.rules import ANY_TABLE, TableChoice
from freecell.service import Service, StaleRevision, StorageError, games, listing
from freecell.service.coaching import keep_ratings
from freecell.service.playing import clock

_QUIT: Final = ("quit", "q", "exit")


def play_in_terminal(service: Service, deal: int | None, choice: TableChoice) -> None:
    """Play that deal, or carry on with the last game, until `quit` or the end of input."""
    keep_ratings(service)
    table = Table(service, _first_game(service, deal, choice))
    commands = Commands(table, choice.table)
    say("FreeCell Coach. Type help for the commands, or words if you use a screen reader.")
    table.open(table.game)
    with _running_clock(table):
        for line in _typed_lines(service.rest):
            if line in _QUIT:
                break
            try:
                commands.obey(line)
            except StaleRevision as error:
                table.tell(f"{error} Nothing was done. It now stands like this.")
                table.open(games.load(service, table.game.id))
            except FreeCellError as error:
                table.tell(str(error))
    say("Your game is saved.")


def _first_game(service: Service, deal: int | None, choice: TableChoice) -> Game:
    table, unfinished = choice.table, None
    if deal:
        named = table.variant.name, table.columns, table.cells
        unfinished = listing.deal_history(service, str(deal), *named)["unfinished"]
    elif choice == ANY_TABLE:
        unfinished = (last := listing.home(service)["continue"]) and last["id"]
    if unfinished:
        try:
            return games.load(service, unfinished)
        except StorageError as error:
            # One damaged game must not keep the player from all the others.
            say(f"{error} Here is a new game.")
    return new_game(service, str(deal or ""), table)


def _typed_lines(before_prompt: Callable[[], None]) -> Iterator[str]:
    """Each line in lower case, with single spaces, until the input ends."""
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            import readline  # noqa: F401 - loading it gives `input` editing and a history
    with suppress(EOFError):
        while True:
            before_prompt()
            typed = input("> " if interactive else "")
            yield " ".join(typed.removeprefix("\ufeff").lower().split())


@contextmanager
def _running_clock(table: Table) -> Iterator[None]:
    """Keep the open game's clock going while the player thinks, and stop it when they leave."""
    left = threading.Event()

    def note(running: bool) -> None:
        # If the disk is full, the player is told at their next move.
        with suppress(FreeCellError):
            clock.set_clock(table.service, table.game.id, running)

    def beat() -> None:
        while not left.is_set():
            note(running=True)
            left.wait(HEARTBEAT_SECONDS)

    heart = threading.Thread(target=beat, name="clock", daemon=True)
    heart.start()
    try:
        yield
    finally:
        left.set()
        heart.join()
        note(running=False)
