"""The `freecell` command: it runs a subcommand, and reports its errors."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from importlib import import_module
from types import FrameType
from typing import Annotated, Any, Final

import typer

from freecell.cli.exit_status import BAD_INPUT, BROKEN_PIPE
from freecell.cli.output import allow_plain_terminals, warn
from freecell.errors import FreeCellError

COMMANDS: Final = (
    "play",
    "show",
    "solve",
    "analyse",
    "verify",
    "review",
    "survey",
    "stats",
    "backup",
    "restore",
)
_OWN_OPTIONS: Final = ("--help", "-h", "--version")


def main() -> None:
    """Run the command line, and exit with its status."""
    allow_plain_terminals()
    _take_hanging_up_for_ctrl_c()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "play")
    # Loading only the command that was asked for keeps its start quick.
    app = _build_app(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    gc.freeze()  # Collecting what was imported, at exit, would take a sixth of a short run.
    app(arguments, "freecell")


def _take_hanging_up_for_ctrl_c() -> None:
    """Closing the terminal then stops any command cleanly. Under `nohup` it is still ignored."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, _interrupt)


def _interrupt(_signal: int, frame: FrameType | None) -> None:
    """Do what Ctrl-C does, even in a command that was started in the background."""
    handler = signal.getsignal(signal.SIGINT)
    (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)


def _build_app(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_freecell)
    for name in commands:
        command = getattr(import_module(f"{__name__}.commands.{name}"), name)
        app.command(name)(_reporting_errors(command))
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"FreeCell Coach {version('freecell-coach')}")
        raise typer.Exit


def _freecell(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """FreeCell, with hints that are proved to win. With no command, it opens the game."""


def _reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**options: Any) -> None:
        try:
            try:
                command(**options)
            finally:
                # Here a failed write can still be reported; at exit it would be a traceback.
                print(end="", flush=True)
        except BrokenPipeError:
            _discard_output()
            raise typer.Exit(BROKEN_PIPE) from None
        except FreeCellError as error:
            warn(f"freecell: {error}")
            raise typer.Exit(BAD_INPUT) from None
        except MemoryError:
            warn("freecell: There is not enough memory. Close other programs, and try again.")
            raise typer.Exit(BAD_INPUT) from None
        except OSError as error:
            _discard_output()
            where = f"{error.filename}: " if error.filename else ""
            warn(f"freecell: {where}{error.strerror or error}.")
            raise typer.Exit(BAD_INPUT) from None

    return run


def _discard_output() -> None:
    """Python flushes standard output once more at exit, which would fail once more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
