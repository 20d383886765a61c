"""Reading lines as columns: working out which blank lines are the empty ones."""

from freecell.formats.rows import WIDTH, Columns
from freecell.formats.sheet import Sheet


def column_readings(sheet: Sheet) -> list[Columns]:
    """Each way to get exactly eight columns, with blank lines for the empty ones if need be."""
    cards = {line.number: line.cards for line in sheet.lines}
    if len(cards) == WIDTH:
        return [list(cards.values())]
    spans = _spans(sheet, 1) + _spans(sheet, 2)
    readings = [[cards.get(number, []) for number in span] for span in spans]
    return [reading for index, reading in enumerate(readings) if reading not in readings[:index]]


def has_exactly_eight(sheet: Sheet) -> bool:
    """Whether the lines and the blank ones that adjoin them come to eight, with none to spare."""
    return any({span[0] - 1, span[-1] + 1}.isdisjoint(sheet.blanks) for span in _spans(sheet, 1))


def may_be_double_spaced(sheet: Sheet) -> bool:
    """Whether blank lines that would do for empty columns could as well be mere spacing."""
    lines, headers = sheet.lines, sheet.headers
    if len(lines) == WIDTH or len({line.number % 2 for line in lines}) > 1:
        return False
    if _spans(sheet, 2) or any(line.label and line.label.number for line in lines):
        return False  # The count or the numbers leave nothing to guess.
    first, second = sorted((headers.home_line, headers.cells_line))
    return (first > 0 and second == first + 2) or not has_exactly_eight(sheet)


def _spans(sheet: Sheet, spacing: int) -> list[list[int]]:
    """The numbers of eight lines, that far apart, which are the board's and otherwise blank."""
    own = {line.number for line in sheet.lines}
    first, last = min(own), max(own)
    around = range(first - WIDTH * spacing, last + WIDTH * spacing)
    # A remark among the columns takes no place.
    usable = [n for n in around if n in own or n in sheet.blanks or not first < n < last]
    runs = (usable[at : at + (WIDTH - 1) * spacing + 1] for at in range(WIDTH * spacing + 1))
    return [
        span
        for run in runs
        if own.issubset(span := run[::spacing])
        and all(number in own or number in sheet.blanks for number in run)
        and _agrees_with_labels(sheet, span)
    ]


def _agrees_with_labels(sheet: Sheet, span: list[int]) -> bool:
    """A line that is numbered 3 is the third column, or the fourth if the count starts at 0."""
    said = {line.number: line.label.number for line in sheet.lines if line.label}
    named = enumerate(span, 0 if 0 in said.values() else 1)
    return all(said.get(number) in (None, column) for column, number in named)
