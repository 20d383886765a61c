"""Words that are spelt like moves and are none: a running count, `(12)`, or a name, `Ed`."""

import re
from typing import NamedTuple

from freecell.formats.messages import fault, quote
from freecell.rules import HOME
from freecell.words import Message, msg


class MoveWord(NamedTuple):
    """A word that reads as a move, and what sets it apart from the others."""

    text: str
    line: int
    in_brackets: bool
    """Alone in them."""
    is_apart: bool
    """Alone on its line, or at its end after a wide space."""
    signs_off: bool
    """After a dash, or alone under a blank line."""


def without_strays(words: list[MoveWord]) -> tuple[list[MoveWord], list[Message]]:
    """The words that are moves, and remarks on those that were taken for something else."""
    usual = _Usual(words)
    moves: list[MoveWord] = []
    remarks = []
    for index, word in enumerate(words):
        shown, line = quote(word.text), str(word.line)
        if word.text.isdigit() and usual.stands_out(word) and int(word.text) == len(moves):
            if not word.in_brackets:
                remarks.append(
                    msg(
                        "{word} on line {line} was taken for a count, not a move.",
                        word=shown,
                        line=line,
                    )
                )
        elif word.text.isdigit() and word.in_brackets and not usual.in_brackets:
            raise fault(
                word.line,
                msg(
                    "{word} could be a count or a move. Take it out, or take away its brackets.",
                    word=shown,
                ),
            )
        elif usual.is_like_a_name(word) and (
            index == len(words) - 1 or (not index and word.is_apart)
        ):
            remarks.append(
                msg(
                    "{word} on line {line} was taken for a name, not a move.", word=shown, line=line
                )
            )
        elif usual.has_odd_case(word) and word.text[1].lower() != HOME:
            raise fault(
                word.line,
                msg(
                    "{word} could be a name or a move. Take it out, or write it like the others.",
                    word=shown,
                ),
            )
        else:
            moves.append(word)
    return moves, remarks


class _Usual:
    """How most of the moves in one list are written."""

    def __init__(self, words: list[MoveWord]) -> None:
        self.in_brackets = 2 * sum(word.in_brackets for word in words) > len(words)
        self._apart = 2 * sum(word.is_apart for word in words) > len(words)
        self._signing_off = sum(word.signs_off for word in words) > 1
        sure = [word.text[:2] for word in words if re.search("[0-9]", word.text)]
        self._letters = "".join(c for text in sure for c in text if c.isalpha())
        self._capitalised = any(text[0].isupper() for text in sure) and not self._letters.isupper()

    def stands_out(self, word: MoveWord) -> bool:
        return (word.in_brackets and not self.in_brackets) or (word.is_apart and not self._apart)

    def has_odd_case(self, word: MoveWord) -> bool:
        if not word.text.isalpha() or self._capitalised:
            return False
        if self._letters.isupper():
            return not word.text.isupper()
        return not word.text.islower() if self._letters.islower() else word.text.istitle()

    def is_like_a_name(self, word: MoveWord) -> bool:
        # No one ends a game by moving a card from one cell to another.
        pointless = word.text.isalpha() and word.text[1].lower() != HOME
        if pointless and (word.text.istitle() or (word.signs_off and not self._signing_off)):
            return True
        return self.has_odd_case(word) and (pointless or word.signs_off)
