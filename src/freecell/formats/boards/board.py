"""Finding the board in a list of lines."""

from typing import NamedTuple

from freecell.formats.boards.board_lines import find_board_lines
from freecell.formats.boards.cells_and_home import CellSlots
from freecell.formats.boards.doubts import find_doubt
from freecell.formats.boards.json_board import find_json_board
from freecell.formats.boards.rows_or_columns import read_columns
from freecell.formats.messages import Doubt, fault
from freecell.rules import MAX_CELLS, Position, TableChoice
from freecell.words import msg


class FoundBoard(NamedTuple):
    """A board, and the lines that it takes up, counted from 1."""

    position: Position
    cells: int | None
    """How many cells a board in JSON says that the game has."""
    first_line: int
    last_line: int
    doubt: Doubt | None = None
    slots: CellSlots | None = None


def find_board(lines: list[str], choice: TableChoice) -> FoundBoard | None:
    """The board in these plain lines, or None if they hold none. Raises `BadInput`.

    Only a board in JSON can say for itself which table it is on.
    """
    if found := find_json_board(lines, choice):
        return FoundBoard(*found)
    variant = choice.table.variant
    board = find_board_lines(lines, variant, choice.table.columns)
    if not board:
        return None
    headers = board.headers
    if len(headers.cells) > MAX_CELLS:
        raise fault(
            headers.cells_line, msg("A game has at most {most} free cells.", most=MAX_CELLS)
        )
    position = Position(read_columns(board), headers.cells, headers.foundations, variant)
    doubt = find_doubt(board, position)
    return FoundBoard(position, None, min(board.numbers), max(board.numbers), doubt, headers.slots)
