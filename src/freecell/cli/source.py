"""Reading what a command is given: a deal number, a file or standard input."""

import sys
from pathlib import Path
from typing import BinaryIO, NamedTuple

from freecell.cli.output import warn
from freecell.cli.plurals import counted
from freecell.deals import deal, read_deal_number
from freecell.errors import BadInput
from freecell.formats import MAX_BYTES
from freecell.rules import DEFAULT_CELLS, Position


class Source(NamedTuple):
    """A position, and its deal's number if it was named by one."""

    position: Position
    deal: int | None

    @property
    def title(self) -> str | None:
        """`Deal 617`, with the number of cells if that is unusual. None for a plain board."""
        cells = len(self.position.cells)
        name = f"Deal {self.deal}" if self.deal else None
        if cells == DEFAULT_CELLS:
            return name
        return f"{name or 'Board'} ({counted(cells, 'free cell')})"


def read_source(source: str, cells: int | None) -> Source:
    """The position that a SOURCE argument names. What had to be assumed goes to standard error."""
    if number := read_deal_number(source):
        return Source(deal(number, DEFAULT_CELLS if cells is None else cells), number)
    from freecell.formats import Document

    document = Document(read_input(source), at_shell=True)
    position = document.start(cells)
    for doubt in document.doubts(cells):
        warn(str(doubt.remark))
    return Source(position, None)


def read_input(name: str) -> bytes:
    """The content of a file, or of standard input for `-`, up to just past the readers' limit."""
    if name == "-":
        return standard_input().read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {name!r:.200}: {error.strerror}.") from None


def standard_input() -> BinaryIO:
    """Standard input, after telling someone at a terminal how to end it."""
    if sys.stdin is None:
        raise BadInput("Standard input is closed.")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        warn(f"Paste or type the text, then press {end} on a new line.")
    return sys.stdin.buffer
