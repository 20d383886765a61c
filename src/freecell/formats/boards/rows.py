"""Reading lines as rows: working out which column each card stands in."""

from bisect import bisect_left
from collections.abc import Callable
from math import gcd
from operator import attrgetter
from typing import Final

from freecell.cards import Card
from freecell.formats.boards.board_lines import BoardLines
from freecell.formats.boards.scanning import ScannedLine, Slot

Columns = list[list[Card]]
Measure = Callable[[Slot], int]

_FIELD: Final[Measure] = attrgetter("field")
_START: Final[Measure] = attrgetter("start")
_END: Final[Measure] = attrgetter("end")
_CARD_WIDTH: Final = 2
_NARROWEST_COLUMN: Final = 3


def read_rows(board: BoardLines) -> Columns | None:
    """The columns that the lines make when read as rows, or None if they do not line up."""
    rows, width = board.lines, board.width
    if any(len(row.slots) > width for row in rows):
        return None
    if all(len(row.slots) == width for row in rows):
        return _packed_rows(rows, width)
    for measure in (_FIELD, _START, _END):
        column_at = _find_columns(board, measure)
        if column_at:
            places = [[column_at[measure(slot)] for slot in row.slots] for row in rows]
            if columns := _stack(rows, places, width):
                return columns
    if _has_blank_gaps(rows, width) or _may_skip_columns(rows, width):
        return None
    return _packed_rows(rows, width)


def _packed_rows(rows: list[ScannedLine], width: int) -> Columns | None:
    """The columns if each row begins at the first and skips none without a mark."""
    return _stack(rows, [list(range(len(row.slots))) for row in rows], width)


def _stack(rows: list[ScannedLine], places: list[list[int]], width: int) -> Columns | None:
    """None unless each card has a column to itself, and lies directly under another."""
    columns: Columns = [[] for _ in range(width)]
    for depth, (row, indexes) in enumerate(zip(rows, places, strict=True)):
        for slot, index in zip(row.slots, indexes, strict=True):
            if slot.card:
                if index >= width or len(columns[index]) != depth:
                    return None
                columns[index].append(slot.card)
    return columns


def _find_columns(board: BoardLines, measure: Measure) -> dict[int, int] | None:
    """The column for each place across the page at which something stands, if that is certain."""
    width = board.width
    across = sorted({measure(slot) for row in board.lines for slot in row.slots})
    if not across or len(across) > width:
        return None
    if len(across) == width:
        return {x: index for index, x in enumerate(across)}
    if measure is _FIELD and not any(mark in board.lines[0].text for mark in ",;|\t"):
        return None
    if board.ruler:
        return _under_ruler(across, list(map(measure, board.ruler)), 0 if measure is _FIELD else 1)
    if measure is _FIELD:
        first = board.lines[0]
        origin = first.text.lstrip().startswith("|") + (first.label is not None)
        return _evenly_spaced(across, origin, [1], width)
    common = gcd(*(x - across[0] for x in across))
    pitches = [p for p in range(_NARROWEST_COLUMN, 17) if common % p == 0]
    margin = max(board.headers.margin, *(row.label.end if row.label else 0 for row in board.lines))
    return _evenly_spaced(across, margin + _CARD_WIDTH * (measure is _END), pitches, width)


def _under_ruler(across: list[int], marks: list[int], slack: int) -> dict[int, int] | None:
    column_at = {x: bisect_left(marks, x - slack) for x in across}
    near = all(index < len(marks) and marks[index] <= x + slack for x, index in column_at.items())
    return column_at if near else None


def _evenly_spaced(
    across: list[int], origin: int, pitches: list[int], width: int
) -> dict[int, int] | None:
    """With an empty column left blank, only the spacing says which it is."""
    readings = set()
    for pitch in pitches:
        spans_the_table = across[-1] - across[0] == (width - 1) * pitch
        indexes = tuple((x - (across[0] if spans_the_table else origin)) // pitch for x in across)
        if indexes[0] >= 0 and indexes[-1] < width:
            readings.add(indexes)
    return dict(zip(across, readings.pop(), strict=True)) if len(readings) == 1 else None


def _has_blank_gaps(rows: list[ScannedLine], width: int) -> bool:
    """Whether a short row has room for a card that is not there, which packing would lose."""
    spacings = [_spacing(row) for row in rows if row.slots]
    margin = min((spacing[0] for spacing in spacings), default=(0, 0))
    between = min((gap for spacing in spacings for gap in spacing[1:]), default=(0, 1))
    return any(
        fields > usual[0] or blanks > usual[1] + 1
        for spacing in spacings
        if len(spacing) < width
        for (fields, blanks), usual in zip(spacing, [margin, *[between] * width], strict=False)
    )


def _may_skip_columns(rows: list[ScannedLine], width: int) -> bool:
    """With no full row to show the usual spacing, any room for a card may be an empty column."""
    if any(len(row.slots) == width for row in rows):
        return False
    return any(
        slot.start - before.end > _NARROWEST_COLUMN
        for row in rows
        for before, slot in zip([row.label, *row.slots], row.slots, strict=False)
        if before
    )


def _spacing(row: ScannedLine) -> list[tuple[int, int]]:
    """The delimiters and the characters that lie before each slot."""
    before = [Slot(None, 0, 0, 0), *row.slots]
    return [(b.field - a.field, b.start - a.end) for a, b in zip(before, row.slots, strict=False)]
