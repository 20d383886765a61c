"""What goes back to the caller."""

import json
from collections.abc import Iterator
from functools import partial
from gettext import NullTranslations
from typing import IO, NamedTuple

from freecell.words import Message


class Reply(NamedTuple):
    status: int
    body: str
    media_type: str = "application/json"
    allow: str | None = None
    """With status 405, the methods that the path does take."""
    file: IO[bytes] | None = None
    """An answer that is too large for memory, in place of the body."""

    def file_in_parts(self) -> Iterator[bytes]:
        """The file is closed at the end."""
        if self.file:
            with self.file:
                yield from iter(partial(self.file.read, 2**20), b"")


def to_json(value: object, catalogue: NullTranslations) -> str:
    """This is where messages become text."""
    # Escaped to ASCII, because a message may quote input that UTF-8 cannot hold.
    return json.dumps(value, separators=(",", ":"), default=partial(_text, catalogue))


def _text(catalogue: NullTranslations, message: object) -> str:
    if not isinstance(message, Message):
        raise TypeError(f"An answer cannot hold a {type(message).__name__}.")
    return message.text(catalogue)
