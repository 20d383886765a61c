"""Reading what a command is given: a deal number, a file or standard input."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from freecell.cli.output import warn
from freecell.cli.plurals import counted
from freecell.deals import deal_on, is_deck_name, read_deal_number, shuffled_on
from freecell.errors import BadInput
from freecell.formats import MAX_BYTES
from freecell.rules import FREECELL, Position, TableChoice, write_labels

if TYPE_CHECKING:
    from freecell.formats import Document


class Source(NamedTuple):
    """A position, and its deal's number if it was named by one."""

    position: Position
    deal: int | None = None

    @property
    def title(self) -> str:
        """`Deal 617`, and whatever is unusual about the table, in a form that reads back."""
        table = self.position.table
        name = f"Deal {self.deal}" if self.deal else ""
        if table.cells != table.variant.cells:
            name = f"{name or 'Board'} ({counted(table.cells, 'free cell')})"
        labels = write_labels(replace(table, cells=table.variant.cells))
        return "\n".join([name, *labels]).strip()


def read_source(source: str, choice: TableChoice) -> Source:
    """The position that a SOURCE argument names. What had to be assumed goes to standard error."""
    return _read(_open(source), choice)


def read_solution(source: str, moves: str, choice: TableChoice) -> tuple[Position, "Document"]:
    """Where SOURCE starts, and the text of MOVES. Either of the two may name the table."""
    from freecell.formats import Document, labelled_table

    if source == moves == "-":
        raise BadInput("Only one of SOURCE and MOVES can be standard input.")
    text, opened = read_input(moves), _open(source)
    choice = choice.over(labelled_table(text))
    if isinstance(opened, bytes):
        board = Document(opened, choice, at_shell=True)
        # Naming FreeCell would give it four cells, whatever the slots of a board among the moves.
        variant = None if board.variant is FREECELL else board.variant
        width = choice.over(TableChoice(variant, board.columns))
    else:
        width = choice
    solution = Document(text, width, at_shell=True)
    if not solution.has_moves:
        raise BadInput("There are no moves in MOVES. Write them like 3a b7 4h.")
    return _read(opened, choice.over(TableChoice(cells=solution.cells))).position, solution


def _open(source: str) -> int | str | bytes:
    """A deal's number, a deck's name, or a file's content."""
    return read_deal_number(source) or (source if is_deck_name(source) else read_input(source))


def _read(opened: int | str | bytes, choice: TableChoice) -> Source:
    if isinstance(opened, int):
        return Source(deal_on(choice.table, opened), opened)
    if isinstance(opened, str):
        return Source(shuffled_on(choice.table, opened))
    from freecell.formats import Document

    document = Document(opened, choice, at_shell=True)
    for doubt in document.doubts():
        warn(str(doubt.remark))
    return Source(document.start)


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
