"""The parts of which the readers' errors and remarks are made."""

from typing import Final, NamedTuple

from typing_extensions import TypedDict

from freecell.errors import BadInput
from freecell.rules import Position
from freecell.words import Message, msg, sentences

NO_CARDS: Final = msg("There are no cards in this text. Write them like 7H, 10s or 9♠.")


class Doubt(NamedTuple):
    """Which of two things a text was taken to mean."""

    remark: Message
    offer: Message | None = None
    """The other reading, in words for a button."""
    other: Position | None = None
    """Where the game starts in that reading, if the text holds enough to say."""


class TableOffer(TypedDict):
    label: Message
    """The words for a button."""
    variant: str
    columns: int


class OtherTable(BadInput):
    """The board is not as wide as its table. `offers` are the tables that would read it."""

    def __init__(self, message: Message, line: int | None, offers: list[TableOffer]) -> None:
        super().__init__(message, line)
        self.offers = offers


def fault(line: int, cause: Message | str) -> BadInput:
    """The error for a cause that lies on one line, counted from 1. The cause is whole sentences."""
    return BadInput(msg("Line {line}: {cause}", line=str(line), cause=cause), line)


def with_advice(error: BadInput, *advice: Message | str | None) -> BadInput:
    """The same error, followed by more sentences."""
    return BadInput(sentences(error.message, *advice), error.line)


def quote(word: str) -> str:
    """Part of someone's text, short and with no control characters, fit for a message."""
    return repr(word if len(word) <= 30 else word[:30] + "…")
