"""The errors for lines of cards that make no table, or more than one."""

from typing import Final

from freecell.errors import BadInput
from freecell.formats.boards.board_lines import BoardLines
from freecell.formats.boards.cells_and_home import LABELS_ADVICE
from freecell.formats.messages import fault
from freecell.words import Message, and_list, msg, plural, sentences

_HOW_TO_MARK: Final = msg(
    "Start each column with a colon, an empty one too, or write full rows with -- in every gap."
)
_MOST_LENGTHS_LISTED: Final = 13


class WrongWidth(BadInput):
    """The lines may be a board of another table. The reader then gives other advice."""

    def __init__(self, board: BoardLines, cause: BadInput, advice: Message | None) -> None:
        super().__init__(sentences(cause.message, advice), cause.line)
        self.cause = cause.message
        self.widths = (len(board.lines), max(len(line.slots) for line in board.lines))
        """The width of the lines as columns, and as rows."""


def blank_lines_unclear(board: BoardLines) -> BadInput:
    cause = msg("It is not clear which of the blank lines around the cards are empty columns.")
    return BadInput(sentences(cause, _HOW_TO_MARK), board.lines[0].number)


def wrong_width(board: BoardLines, made: int) -> BadInput:
    return WrongWidth(
        board, BadInput(_columns_made(board, made), board.lines[0].number), _HOW_TO_MARK
    )


def rows_or_columns_unclear(board: BoardLines) -> BadInput:
    first = board.lines[0].number
    cause = msg(
        "From line {line} on, the cards could be rows or columns, which are different boards.",
        line=str(first),
    )
    return BadInput(sentences(cause, _HOW_TO_MARK), first)


def rows_do_not_line_up(board: BoardLines) -> BadInput:
    for line in board.lines:
        if len(line.slots) > board.width:
            cause = plural(
                "A row has {count} column, and this one has {width}.",
                "A row has {count} columns, and this one has {width}.",
                board.width,
                width=len(line.slots),
            )
            return WrongWidth(board, fault(line.number, cause), None)
    first = board.lines[0].number
    cause = msg(
        "In the rows from line {line} on, some card does not lie directly under another.",
        line=str(first),
    )
    return BadInput(sentences(cause, _HOW_TO_MARK), first)


def not_an_opening(board: BoardLines) -> BadInput:
    """For bare cards, which must be a new deal."""
    advice = sentences(LABELS_ADVICE, msg("Start each column with a colon."))
    lines, columns, rows = board.lines, board.opening_columns, board.opening_rows
    lengths = [len(line.cards) for line in lines]
    if len(lines) == board.width:
        index = next(at for at, length in enumerate(lengths) if length != columns[at])
        cause = plural(
            "Column {column} of a new deal has {count} card, and this one has {length}.",
            "Column {column} of a new deal has {count} cards, and this one has {length}.",
            columns[index],
            column=str(index + 1),
            length=lengths[index],
        )
        return WrongWidth(board, fault(lines[index].number, cause), advice)
    causes = [_columns_made(board, len(lines))]
    if 1 < len(lengths) <= _MOST_LENGTHS_LISTED:
        causes.append(msg("Their lengths are {lengths}.", lengths=and_list(lengths)))
    if len(lines) == len(rows) and lengths.count(board.width) > 3:
        causes.append(msg("As rows, a new deal has {lengths} cards.", lengths=and_list(rows)))
    return WrongWidth(board, BadInput(sentences(*causes), lines[0].number), advice)


def _columns_made(board: BoardLines, made: int) -> Message:
    first, last = str(board.lines[0].number), str(board.lines[-1].number)
    if first == last:
        return plural(
            "A board has {count} column, and line {line} makes only one.",
            "A board has {count} columns, and line {line} makes only one.",
            board.width,
            line=first,
        )
    return plural(
        "A board has {width} columns, and lines {first} to {last} make {count} column.",
        "A board has {width} columns, and lines {first} to {last} make {count} columns.",
        made,
        width=board.width,
        first=first,
        last=last,
    )
