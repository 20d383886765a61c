"""Deciding whether a board's lines are its columns, its rows or one whole deal."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, dropwhile, pairwise
from operator import not_

from freecell.cards import DECK
from freecell.formats.boards.board_lines import BoardLines
from freecell.formats.boards.columns import (
    column_readings,
    fills_the_width,
    may_be_double_spaced,
    may_be_trimmed,
)
from freecell.formats.boards.rows import Columns, read_rows
from freecell.formats.boards.scanning import ScannedLine
from freecell.formats.boards.shape_errors import (
    blank_lines_unclear,
    not_an_opening,
    rows_do_not_line_up,
    rows_or_columns_unclear,
    wrong_width,
)
from freecell.formats.messages import fault
from freecell.words import msg


def read_columns(board: BoardLines) -> Columns:
    """The columns. Raises `BadInput` rather than guess between two layouts."""
    board = _without_bullets(board)
    lines, width = board.lines, board.width
    shape = [len(line.cards) for line in lines]
    if shape == [sum(board.opening_columns)]:
        return _deal_out(board)
    if not lines:
        return [[] for _ in range(width)]
    if any(_has_gap_before_card(line) or _is_named_row(line) for line in lines):
        return _rows_only(board)
    labels = [line.label for line in lines if line.label]
    # A bare number may be a row's, but a lone colon or "Column 3" is a column's.
    marked = any(label.number is None or label.name for label in labels)
    if marked and len(lines) == width:
        return [line.cards for line in lines]
    if shape == board.opening_rows == board.opening_columns and not board.ruler:
        raise rows_or_columns_unclear(board)
    if shape == board.opening_rows and not any(label.name for label in labels):
        return _opening_rows(board)
    has_gaps = any(len(line.slots) > len(line.cards) for line in lines)
    if shape == board.opening_columns and not has_gaps:
        return [line.cards for line in lines]
    if marked:
        return _with_blank_columns(board)
    if not (board.headers.present or has_gaps or any(label.has_colon for label in labels)):
        raise not_an_opening(board)
    return _padded_square(board) or _unmarked(board)


def _without_bullets(board: BoardLines) -> BoardLines:
    """A dash before each column's line, and nowhere else, makes a list rather than a gap."""
    gaps = [[line.text[s.start : s.end] for s in line.slots if not s.card] for line in board.lines]
    led = all(line.slots and not line.slots[0].card for line in board.lines)
    if board.ruler or not (gaps and led and all(marks == ["-"] for marks in gaps)):
        return board
    listed = replace(board, lines=[line._replace(slots=line.slots[1:]) for line in board.lines])
    return listed if column_readings(listed) else board


def _padded_square(board: BoardLines) -> Columns | None:
    """Lines that gaps fill out to a square could be columns as well as rows."""
    square = sorted(board.lines + board.gaps_only, key=lambda line: line.number)
    numbered_above = board.ruler and board.ruler != square[0].slots
    if numbered_above or [len(line.slots) for line in square] != [board.width] * board.width:
        return None
    columns, as_rows = [line.cards for line in square], read_rows(board)
    first, last = board.lines[0].number, board.lines[-1].number
    if not as_rows or as_rows == columns or any(first < s.number < last for s in board.gaps_only):
        return columns
    down, along = _fits(board, as_rows), _fits(board, columns)
    if _could_be_played(board, columns) and not _could_be_played(board, as_rows):
        if along > down:
            return columns
    elif down > along or (
        _could_be_played(board, as_rows) and not _could_be_played(board, columns)
    ):
        return as_rows
    raise rows_or_columns_unclear(board)


def _unmarked(board: BoardLines) -> Columns:
    """A game under way whose lines are not marked as columns."""
    lines = board.lines
    lengths = [len(line.cards) for line in lines]
    could_be_rows = lengths[0] <= board.width and lengths == sorted(lengths, reverse=True)
    if not could_be_rows:
        return _with_blank_columns(board)
    as_rows = _rows_only(board)
    # No one who writes columns would number them from above, or leave gaps in them.
    padded = any(len(line.cards) < len(line.slots) == board.width for line in lines)
    if board.ruler or padded or not _is_one_block(as_rows):
        return as_rows
    return _rows_or_columns(board, as_rows)


def _rows_or_columns(board: BoardLines, as_rows: Columns) -> Columns:
    """Lines that only get shorter and have no gap, which either layout could have written."""
    lines = board.lines
    down, along = _fits(board, as_rows), _fits(board, [line.cards for line in lines])
    # Far more fits along the lines than chance gives are columns that lost their empty last ones.
    like_columns = along > 2 * down + sum(map(len, as_rows)) // 10
    has_every_field = all(sum(map(line.text.count, ",;\t")) == board.width - 1 for line in lines)
    fills_the_table = (as_rows[-1] or has_every_field) and _could_be_played(board, as_rows)
    if fills_the_table and not like_columns and not column_readings(board):
        # Indented columns whose blank last lines were trimmed look just like these rows.
        if not as_rows[0] and along >= down:
            raise rows_or_columns_unclear(board)
        return as_rows
    columns = _with_blank_columns(board)
    # What looks like a margin may be the rows' empty first column.
    like_rows = len(lines[0].cards) == board.width or not as_rows[0]
    # One blank line after rows is chance. Several, just enough for the columns, are meant.
    counted_out = len(lines) <= board.width - 2 and fills_the_width(board)
    if counted_out and not like_rows and (along >= down or _blanks_between(board)):
        return columns
    rows_are_credible = _could_be_played(board, as_rows) or (
        like_rows and not _could_be_played(board, columns)
    )
    if rows_are_credible and as_rows != columns:
        raise rows_or_columns_unclear(board)
    return columns


def _is_one_block(rows: Columns) -> bool:
    """Whether every row begins in the same column and skips none."""
    depths = list(dropwhile(not_, map(len, rows)))
    return depths == sorted(depths, reverse=True)


def _fits(board: BoardLines, piles: Columns) -> int:
    """How many cards lie on one that they fit: play builds runs in columns, not along rows."""
    return sum(board.variant.fits(card, above) for pile in piles for above, card in pairwise(pile))


def _with_blank_columns(board: BoardLines) -> Columns:
    lines = board.lines
    readings = column_readings(board)
    if len(readings) > 1 or (readings and _blanks_are_unclear(board, readings[0])):
        raise blank_lines_unclear(board)
    if not readings or [len(line.cards) for line in lines] == board.opening_rows:
        raise wrong_width(board, len(lines) + _blanks_between(board))
    return readings[0]


def _blanks_are_unclear(board: BoardLines, reading: Columns) -> bool:
    return may_be_double_spaced(board) or may_be_trimmed(board, reading)


def _could_be_played(board: BoardLines, columns: Columns) -> bool:
    """Whether play could lead here: every card deeper than a deal reaches fits the one above."""
    return all(
        board.variant.fits(card, above)
        for column, dealt in zip(columns, board.opening_columns, strict=True)
        for above, card in pairwise(column[dealt - 1 :])
    )


def _rows_only(board: BoardLines) -> Columns:
    columns = read_rows(board)
    if not columns:
        raise rows_do_not_line_up(board)
    return columns


def _opening_rows(board: BoardLines) -> Columns:
    cards = [card for line in board.lines for card in line.cards]
    columns = [cards[index :: board.width] for index in range(board.width)]
    as_placed = read_rows(board) or columns
    if as_placed != columns and not board.headers.present:
        cause = msg(
            "The last row of a new deal lies under the first columns. Write -- in each gap."
        )
        raise fault(board.lines[-1].number, cause)
    return as_placed


def _deal_out(board: BoardLines) -> Columns:
    """One line is in dealing order, unless its own punctuation groups it into columns."""
    (line,) = board.lines
    if board.variant.dealt_cells and len(line.cards) == len(DECK):
        cause = msg(
            "{game} deals some cards into the free cells. "
            "Put those on a line of their own, after “Freecells:”.",
            game=board.variant.title,
        )
        raise fault(line.number, cause)
    between = [line.text[a.end : b.start] for a, b in pairwise(s for s in line.slots if s.card)]
    usual = Counter(between).most_common(1)[0][0]
    breaks = {index for index, text in enumerate(between, 1) if text != usual}
    punctuated = {index for index in breaks if between[index - 1].strip() != usual.strip()}
    ends = [0, *accumulate(board.opening_columns)]
    if set(ends[1:-1]) in (breaks, punctuated):
        return [line.cards[start:end] for start, end in pairwise(ends)]
    if len(punctuated) > 2 and not punctuated <= set(accumulate(board.opening_rows)):
        raise fault(
            line.number,
            msg(
                "These groups of cards are not the columns of a deal. "
                "Put each column on its own line."
            ),
        )
    return [line.cards[index :: board.width] for index in range(board.width)]


def _has_gap_before_card(line: ScannedLine) -> bool:
    return any(not a.card and b.card for a, b in pairwise(line.slots))


def _is_named_row(line: ScannedLine) -> bool:
    return line.label is not None and line.label.name in ("row", "r")


def _blanks_between(board: BoardLines) -> int:
    return sum(board.lines[0].number < number < board.lines[-1].number for number in board.blanks)
