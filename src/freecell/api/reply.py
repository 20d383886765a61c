"""What goes back to the caller."""

import json
from typing import NamedTuple

from freecell.words import Message


class Reply(NamedTuple):
    status: int
    body: str
    media_type: str = "application/json"
    allow: str | None = None
    """With status 405, the methods that the path does take."""


def to_json(value: object) -> str:
    # Escaped to ASCII, because a message may quote input that UTF-8 cannot hold.
    return json.dumps(value, separators=(",", ":"), default=_text)


def _text(message: object) -> str:
    if not isinstance(message, Message):
        raise TypeError(f"An answer cannot hold a {type(message).__name__}.")
    return str(message)
