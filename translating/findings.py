"""What reading a source file gives."""

import re
from typing import Final, NamedTuple

PRODUCT: Final = "FreeCell Coach"
"""The same in every language."""
EXCUSE: Final = "not translated:"
"""A comment that starts so lets its line, or the statement below it, keep its English."""


class Sentence(NamedTuple):
    """An entry of the template, and one place where it is used."""

    path: str
    line: int
    text: str
    plural: str | None = None
    context: str | None = None
    arguments: list[str] | None = None
    """The names of the slots that the code fills."""
    takes_tags: bool = False


class Fault(NamedTuple):
    path: str
    line: int
    problem: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.problem}"


Finding = Sentence | Fault


def unmarked(path: str, line: int, text: str) -> Fault:
    return Fault(path, line, f"{text.strip()!r:.60} is not marked for translation")


def has_words(text: str) -> bool:
    return bool(re.search(r"[A-Za-z]{2}", text))
