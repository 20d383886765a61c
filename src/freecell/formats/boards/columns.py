"""Reading lines as columns: working out which blank lines are the empty ones."""

from freecell.formats.boards.board_lines import BoardLines
from freecell.formats.boards.rows import Columns


def column_readings(board: BoardLines) -> list[Columns]:
    """Each way to get all the columns, with blank lines for the empty ones if need be."""
    cards = {line.number: line.cards for line in board.lines}
    if len(cards) == board.width:
        return [list(cards.values())]
    spans = _spans(board, 1) + _spans(board, 2)
    readings = [[cards.get(number, []) for number in span] for span in spans]
    return [reading for index, reading in enumerate(readings) if reading not in readings[:index]]


def fills_the_width(board: BoardLines) -> bool:
    """Whether the lines and the blank ones beside them make the columns, with none to spare."""
    return any({span[0] - 1, span[-1] + 1}.isdisjoint(board.blanks) for span in _spans(board, 1))


def may_be_double_spaced(board: BoardLines) -> bool:
    """Whether blank lines that would do for empty columns could as well be mere spacing."""
    lines, headers = board.lines, board.headers
    if len(lines) == board.width or len({line.number % 2 for line in lines}) > 1:
        return False
    if _spans(board, 2) or any(line.label and line.label.number for line in lines):
        return False  # The count or the numbers leave nothing to guess.
    first, second = sorted((headers.home_line, headers.cells_line))
    return (first > 0 and second == first + 2) or not fills_the_width(board)


def may_be_trimmed(board: BoardLines, reading: Columns) -> bool:
    """Whether a blank first column could as well be spacing, with the blank last one cut off."""
    if _spans(board, 2) or any(line.label and line.label.number for line in board.lines):
        return False
    return not reading[0] and bool(board.lines[0].cards) and bool(reading[-1])


def _spans(board: BoardLines, spacing: int) -> list[list[int]]:
    """A line's number for each column, that far apart. Those that have no cards are blank."""
    own = {line.number for line in board.lines}
    first, last, width = min(own), max(own), board.width
    around = range(first - width * spacing, last + width * spacing)
    # A remark among the columns takes no place.
    usable = [n for n in around if n in own or n in board.blanks or not first < n < last]
    runs = (usable[at : at + (width - 1) * spacing + 1] for at in range(width * spacing + 1))
    return [
        span
        for run in runs
        if own.issubset(span := run[::spacing])
        and all(number in own or number in board.blanks for number in run)
        and _agrees_with_labels(board, span)
    ]


def _agrees_with_labels(board: BoardLines, span: list[int]) -> bool:
    """A line that is numbered 3 is the third column, or the fourth if the count starts at 0."""
    said = {line.number: line.label.number for line in board.lines if line.label}
    named = enumerate(span, 0 if 0 in said.values() else 1)
    return all(said.get(number) in (None, column) for column, number in named)
