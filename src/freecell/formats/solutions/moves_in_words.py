"""Moves that name cards, such as `KS to free cell`. They are not read, but refused as such."""

import re
from typing import Final

from freecell.formats.messages import fault, quote
from freecell.words import msg

_CARD: Final = (
    r"(?:the )?(?:(?:10|[2-9ATJQK])[CDHS♣♦♥♠]|[♣♦♥♠](?:10|[2-9ATJQK])"
    r"|\w{1,5} of (?:clubs|diamonds|hearts|spades))"
)
_PLACE: Final = (
    r"(?:an? |the )?(?:empty |free ?)?"
    r"(?:cell|temp|reserve|col(?:umn)?|pile|stack|cascade|space|foundation|home)s?(?: \w\b)?"
)
_MOVE: Final = re.compile(
    rf"(?<!\w)(?:move )?{_CARD}(?: from {_PLACE})? "
    rf"(?:(?:to|on|onto|into|->|→) (?:{_CARD}|{_PLACE})|out|home)(?!\w)",
    re.IGNORECASE,
)


def refuse_moves_in_words(lines: list[str]) -> None:
    """Raise `BadInput` if the lines list such moves. One among many lines is only a remark."""
    written = [(number, text) for number, text in enumerate(lines, 1) if text.strip()]
    moves = [(number, move) for number, text in written for move in _only_moves(text)]
    if len(moves) > 1 or (moves and len(written) <= 2):
        line, first = moves[0]
        raise fault(
            line,
            msg(
                "{words} is a move in words, and moves are read only in notation. "
                "Write where each goes from and to: 3a is column 3 to the first free cell, "
                "b7 the second free cell to column 7, and 4h column 4 to home.",
                words=quote(first),
            ),
        )


def _only_moves(text: str) -> list[str]:
    """The line's moves in words, unless it has other words too."""
    text = " ".join(text.split())
    moves = _MOVE.findall(text)
    return moves if moves and not re.search(r"[^\W\d_]", _MOVE.sub("", text)) else []
