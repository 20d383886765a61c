"""What fc-solve prints when it is not asked for standard notation."""

import re
from typing import Final

from freecell.errors import BadInput
from freecell.formats.messages import fault
from freecell.formats.solutions.move_list import starts_moves
from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.words import msg

# not translated: fc-solve's words
_PLACE: Final = r"(stack [0-9]|freecell [0-7]|the foundations)"
_SENTENCE: Final = re.compile(
    rf"[\s>]*+Move (a|[1-9]|1[0-3]) cards? from {_PLACE} to {_PLACE}[\s.]*+", re.IGNORECASE
)
_LIKE_A_SENTENCE: Final = re.compile(
    r"\bMove \w+ cards?\b|\b(?:stack|freecell) [0-9]", re.IGNORECASE
)
_BETWEEN_BOARDS: Final = "=" * 20
_FIRST_LINE: Final = "-=" * 11 + "-"


def sentences_as_notation(lines: list[str]) -> list[str] | None:
    """The lines with `Move: 7a` for each of fc-solve's sentences, or None if they have none."""
    sentences = [_SENTENCE.fullmatch(line) for line in lines]
    first = next((index for index, found in enumerate(sentences) if found), None)
    if first is None:
        return None
    for number, (line, found) in enumerate(zip(lines, sentences, strict=True), 1):
        meant_as_one = number > first or line.lstrip("> \t").startswith("Move ")
        if not found and meant_as_one and _LIKE_A_SENTENCE.search(line):
            cause = msg("This is not one of fc-solve's moves, whose stacks and cells count from 0.")
            raise fault(number, cause)
    return [_notation(found) if found else s for s, found in zip(lines, sentences, strict=True)]


def refuse_boards_without_moves(lines: list[str]) -> None:
    """By default fc-solve shows the table after each move, and not the moves."""
    stripped = [line.strip("> \t") for line in lines]
    is_transcript = _FIRST_LINE in stripped and stripped.count(_BETWEEN_BOARDS) > 1
    if is_transcript and not any(map(starts_moves, lines)):
        raise BadInput(
            msg(
                "This is fc-solve's list of boards, which has no moves in it. Run fc-solve with -m."
            )
        )


# not translated: the notation
def _notation(sentence: re.Match[str]) -> str:
    source, to = _place(sentence[2].lower()), _place(sentence[3].lower())
    count = f"v{int(sentence[1]):x}" if sentence[1].isdigit() else ""
    return f"Move: {source}{to}{count}"


# not translated: fc-solve's words
def _place(words: str) -> str:
    if words == "the foundations":
        return HOME
    return (COLUMN_NAMES if words.startswith("stack") else CELL_NAMES)[int(words[-1])]
