"""A search that the user waits for: it shows its progress, and Ctrl-C ends it with what it has."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final

from freecell.cli.output import warn
from freecell.solver import Cancel

_SECONDS_BETWEEN_LINES: Final = 1.0


@dataclass
class LongSearch:
    show: Callable[[str], None]
    cancel: Cancel = field(default_factory=Cancel)
    on_interrupt: Callable[[], None] = field(default=lambda: None)
    """For a search that does not watch `cancel`."""
    interrupted: bool = False

    def interrupt(self, *_: object) -> None:
        self.interrupted = True
        self.cancel.set()
        self.on_interrupt()


@contextmanager
def long_search() -> Iterator[LongSearch]:
    with _status_line() if sys.stderr.isatty() else _plain_lines() as show:
        search = LongSearch(show)
        before = signal.signal(signal.SIGINT, search.interrupt)
        try:
            yield search
        finally:
            signal.signal(signal.SIGINT, before)


@contextmanager
def _status_line() -> Iterator[Callable[[str], None]]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.SpinnerColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}"),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=5,
    ) as line:
        task = line.add_task("Searching", total=None)
        yield lambda text: line.update(task, description=text)


@contextmanager
def _plain_lines() -> Iterator[Callable[[str], None]]:
    """A log gets only news, and none at all from a quick search."""
    last_time, last_text = time.monotonic(), ""

    def show(text: str) -> None:
        nonlocal last_time, last_text
        if text != last_text and time.monotonic() - last_time >= _SECONDS_BETWEEN_LINES:
            last_time, last_text = time.monotonic(), text
            warn(text)

    yield show
