"""What a board that was read could also have meant."""

import re
from itertools import accumulate, pairwise
from typing import Final

from freecell.formats.boards.board_lines import BoardLines
from freecell.formats.boards.rows import Columns
from freecell.formats.boards.scanning import ScannedLine
from freecell.formats.messages import Doubt
from freecell.rules import Position
from freecell.words import msg

_DELIMITER: Final = re.compile(r"[,;|]")
_WIDE_BLANK: Final = re.compile(r"\s\s|\t")
_WIDER_THAN_A_MARGIN: Final = 3


def find_doubt(board: BoardLines, position: Position) -> Doubt | None:
    """What had to be assumed to read the lines as that position."""
    lines = [line for line in board.lines if line.cards]
    by_line = [line.cards for line in lines]
    if by_line == [list(column) for column in position.columns if column]:
        return _maybe_rows(board, lines)
    if [len(cards) for cards in by_line] == [sum(board.opening_columns)]:
        return _maybe_by_column(board, position)
    if board.headers.present and _may_have_lost_gaps(lines, board.width):
        return Doubt(
            msg(
                "Each short row was taken to begin in the first column. Forums often squeeze out "
                "spaces, so gaps may be lost. If this is not your board, write -- in every gap."
            )
        )
    return None


def _maybe_rows(board: BoardLines, lines: list[ScannedLine]) -> Doubt | None:
    marked = any(line.label and (line.label.number is None or line.label.name) for line in lines)
    if marked or not board.headers.present or not _may_have_lost_gaps(lines, board.width):
        return None
    if not _could_be_rows(board, [line.cards for line in lines]):
        return None
    return Doubt(
        msg(
            "Each line was taken to be a column. If they are rows whose spaces were squeezed out, "
            "gaps may be lost. If this is not your board, write -- in every gap."
        )
    )


def _maybe_by_column(board: BoardLines, position: Position) -> Doubt | None:
    cards = [card for line in board.lines for card in line.cards]
    by_column = [tuple(cards[a:b]) for a, b in pairwise([0, *accumulate(board.opening_columns)])]
    if tuple(by_column) == position.columns:
        return None
    return Doubt(
        msg(
            "The cards on one line were taken to be in dealing order, row by row. "
            "If they go column by column, put each column on a line of its own."
        ),
        msg("Read it column by column"),
        Position(by_column, position.cells, variant=position.variant),
    )


def _may_have_lost_gaps(lines: list[ScannedLine], width: int) -> bool:
    """Whether a line is short, and nothing shows that a gap in it would have been kept."""
    if all(len(line.slots) == width for line in lines):
        return False
    starts = [line.slots[0].start for line in lines]
    spans = [line.text[line.slots[0].end : line.slots[-1].start] for line in lines]
    # Some forums keep the blanks within a line, and trim those that lead it.
    kept_a_margin = any(starts) and any(map(_WIDE_BLANK.search, spans))
    return not (
        kept_a_margin
        or max(starts) - min(starts) >= _WIDER_THAN_A_MARGIN
        or any(map(_DELIMITER.search, spans))
        or any(len(line.slots) > len(line.cards) for line in lines[1:])
    )


def _could_be_rows(board: BoardLines, rows: Columns) -> bool:
    """Rows only get shorter, and below the deal's last one each card fits some card above it."""
    lengths = [board.width, *map(len, rows)]
    return lengths == sorted(lengths, reverse=True) and all(
        any(board.variant.fits(card, other) for other in above)
        for above, row in pairwise(rows[max(board.opening_columns) - 1 :])
        for card in row
    )
