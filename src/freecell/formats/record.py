"""Our own record of a game, which loses nothing.

Records and links are kept for years: whatever a version says must always mean the same.
"""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Final, NamedTuple

from freecell.errors import BadInput, IllegalMove
from freecell.formats.messages import fault
from freecell.formats.solutions.move_list import (
    ListedMove,
    check_move_count,
    illegal_move,
    is_comment,
    not_a_move,
)
from freecell.formats.titles import clean_title
from freecell.rules import (
    AUTOPLAY_SETTINGS,
    Autoplay,
    Move,
    Position,
    Step,
    parse_move,
    play_step,
    resolve_move,
    write_board,
    write_labels,
    write_moves,
)
from freecell.words import msg, quoted

VERSION: Final = 2
"""It adds the labels of the table. A reader of version 1 would take every game for FreeCell."""

_SIGNATURE: Final = re.compile(r"[\s>]*+FreeCell Coach record,? version (\S+)\s*", re.IGNORECASE)
_TOKEN: Final = re.compile(r"autoplay:\s*+\w*|[()]|[^\s,()>`]+", re.IGNORECASE)
# not translated: the format of a record
_END: Final = "End of record"
_STEPS_A_LINE: Final = 10


@dataclass(frozen=True)
class Record:
    """A game: where it started and each step since."""

    start: Position
    steps: tuple[Step, ...] = ()
    settings: tuple[Autoplay, ...] = ()
    """The autoplay under which each step was played."""
    autoplay: Autoplay | None = None
    """The setting after the last step, if the record says."""
    deal: int | None = None
    title: str | None = None

    def __str__(self) -> str:
        """Our own record, from which `read_record` gives this one again."""
        return write_record(self)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The player's own moves. Those of autoplay are in `steps`."""
        return tuple(step.move for step in self.steps)

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, and then the position after each move and its autoplay."""
        return (self.start, *(step.after for step in self.steps))

    @property
    def last_autoplay(self) -> Autoplay | None:
        """The setting that the record ends with, or else that of its last move."""
        return self.autoplay or (self.settings[-1] if self.settings else None)

    @property
    def end(self) -> Position:
        return self.steps[-1].after if self.steps else self.start


class WrittenStep(NamedTuple):
    """The player's move and then the automatic ones, and the setting that they claim."""

    moves: list[ListedMove]
    setting: Autoplay


# not translated: the format of a record
def write_record(record: Record) -> str:
    """The record as text. Its moves are in the full dialect, the automatic ones in brackets."""
    table = record.start.table
    lines = [f"FreeCell Coach record, version {1 if table.is_eight_column_freecell else VERSION}"]
    if title := clean_title(record.title):
        lines.append(f"Title: {title}")
    if record.deal:
        lines.append(f"Deal: {record.deal}")
    lines += write_labels(replace(table, cells=table.variant.cells))
    lines += [f"Cells: {table.cells}", write_board(record.start) + "Moves:"]
    setting = None
    written = zip(record.settings, _write_steps(record), strict=True)
    for setting, run in groupby(written, key=lambda pair: pair[0]):
        words = [word for _, word in run]
        lines.append(f"Autoplay: {setting}")
        for first in range(0, len(words), _STEPS_A_LINE):
            lines.append(" ".join(words[first : first + _STEPS_A_LINE]))
    if record.autoplay not in (None, setting):
        lines.append(f"Autoplay: {record.autoplay}")
    return "\n".join([*lines, _END, ""])


def find_record(lines: list[str]) -> range | None:
    """The indexes of the lines inside our record, or None if the text is not one."""
    signatures = [
        (i, found) for i, text in enumerate(lines) if (found := _SIGNATURE.fullmatch(text))
    ]
    if not signatures:
        return None
    first, signature = signatures[0]
    if signature[1] not in map(str, range(1, VERSION + 1)):
        raise fault(
            first + 1, msg("This record is from a newer FreeCell Coach. Update to read it.")
        )
    if len(signatures) > 1:
        raise fault(signatures[1][0] + 1, msg("A second record begins here. Give one at a time."))
    ends = (i for i in range(first, len(lines)) if lines[i].strip("> \t").lower() == _END.lower())
    end = next(ends, None)
    if end is None:
        raise BadInput(
            msg("This record was cut short: its last line, “{words}”, is missing.", words=_END)
        )
    return range(first + 1, end)


def read_steps(lines: list[str], after: int) -> tuple[list[WrittenStep], Autoplay | None]:
    """The steps written after line number `after`, and the setting that is left in force."""
    steps: list[WrittenStep] = []
    setting: Autoplay | None = None
    automatic = False
    for number, text in enumerate(lines[after:], after + 1):
        for token in [] if is_comment(text) else _TOKEN.findall(text):
            if token in "()":
                automatic = token == "("
            elif token.lower().startswith("autoplay:"):
                setting = _read_setting(number, token.partition(":")[2].strip().lower())
            elif not (written := parse_move(token)):
                raise not_a_move(number, token)
            elif setting is None:
                raise fault(
                    number, msg("A line such as “Autoplay: safe” must come before the first move.")
                )
            elif automatic and steps:
                steps[-1].moves.append(ListedMove(written, number))
            else:
                steps.append(WrittenStep([ListedMove(written, number)], setting))
                check_move_count(len(steps))
    return steps, setting


def play_steps(start: Position, written: list[WrittenStep]) -> tuple[Step, ...]:
    """Play the steps, and check that autoplay makes just the moves that are marked as its own."""
    steps = []
    position = start
    for count, (listed, setting) in enumerate(written, 1):
        before, moves = position, []
        for move, line in listed:
            try:
                moves.append(resolve_move(position, move, "full"))
                position = position.play(moves[-1])
            except IllegalMove as error:
                raise illegal_move(count, ListedMove(move, line), error.message) from None
        steps.append(play_step(before, moves[0], setting))
        if set(steps[-1].automatic) != set(moves[1:]):
            cause = msg(
                "The moves in brackets after move {number} are not those "
                "that “Autoplay: {setting}” makes.",
                number=str(count),
                setting=setting,
            )
            raise fault(listed[0].line, cause)
    return tuple(steps)


def _read_setting(number: int, word: str) -> Autoplay:
    for setting in AUTOPLAY_SETTINGS:
        if word == setting:
            return setting
    raise fault(number, msg("Autoplay is off, safe or all, not {word}.", word=quoted(word, 20)))


def _write_steps(record: Record) -> list[str]:
    words = []
    position = record.start
    for step in record.steps:
        move, *automatic = write_moves(position, step.moves)
        words.append(f"{move} ({' '.join(automatic)})" if automatic else move)
        position = step.after
    return words
