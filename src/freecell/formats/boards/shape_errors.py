"""The errors for lines of cards that make no table, or more than one."""

from typing import Final

from freecell.errors import BadInput
from freecell.formats.boards.cells_and_home import LABELS_ADVICE
from freecell.formats.boards.rows import OPENING_COLUMNS, OPENING_ROWS, WIDTH
from freecell.formats.boards.scanning import ScannedLine
from freecell.formats.messages import fault
from freecell.words import Message, and_list, msg, plural, sentences

_HOW_TO_MARK: Final = msg(
    "Start each of the eight columns with a colon, an empty one too, "
    "or write rows of eight with -- in every gap."
)
_MOST_LENGTHS_LISTED: Final = 13


def blank_lines_unclear(lines: list[ScannedLine]) -> BadInput:
    cause = msg("It is not clear which of the blank lines around the cards are empty columns.")
    return BadInput(sentences(cause, _HOW_TO_MARK), lines[0].number)


def wrong_width(lines: list[ScannedLine], width: int) -> BadInput:
    return BadInput(sentences(_columns_made(lines, width), _HOW_TO_MARK), lines[0].number)


def rows_or_columns_unclear(lines: list[ScannedLine]) -> BadInput:
    first = lines[0].number
    cause = msg(
        "From line {line} on, the cards could be rows or columns, which are different boards.",
        line=str(first),
    )
    return BadInput(sentences(cause, _HOW_TO_MARK), first)


def rows_do_not_line_up(lines: list[ScannedLine]) -> BadInput:
    for line in lines:
        if (width := len(line.slots)) > WIDTH:
            return fault(
                line.number, msg("A row has 8 columns, and this one has {width}.", width=width)
            )
    first = lines[0].number
    cause = msg(
        "In the rows from line {line} on, some card does not lie directly under another.",
        line=str(first),
    )
    return BadInput(sentences(cause, _HOW_TO_MARK), first)


def not_an_opening(lines: list[ScannedLine]) -> BadInput:
    """For bare cards, which must be a new deal."""
    advice = sentences(LABELS_ADVICE, msg("Start each column with a colon."))
    lengths = [len(line.cards) for line in lines]
    if len(lines) == WIDTH:
        index = next(i for i in range(WIDTH) if lengths[i] != OPENING_COLUMNS[i])
        cause = plural(
            "Column {column} of a new deal has {count} card, and this one has {length}.",
            "Column {column} of a new deal has {count} cards, and this one has {length}.",
            OPENING_COLUMNS[index],
            column=str(index + 1),
            length=lengths[index],
        )
        return fault(lines[index].number, sentences(cause, advice))
    causes = [_columns_made(lines, len(lines))]
    if 1 < len(lengths) <= _MOST_LENGTHS_LISTED:
        causes.append(msg("Their lengths are {lengths}.", lengths=and_list(lengths)))
    if len(lines) == len(OPENING_ROWS) and lengths.count(WIDTH) > 3:
        causes.append(msg("As rows, a new deal has 8, 8, 8, 8, 8, 8 and 4 cards."))
    return BadInput(sentences(*causes, advice), lines[0].number)


def _columns_made(lines: list[ScannedLine], width: int) -> Message:
    first, last = str(lines[0].number), str(lines[-1].number)
    if first == last:
        return msg("A board has 8 columns, and line {line} makes only one.", line=first)
    return plural(
        "A board has 8 columns, and lines {first} to {last} make {count} column.",
        "A board has 8 columns, and lines {first} to {last} make {count} columns.",
        width,
        first=first,
        last=last,
    )
