"""A record packed into the fragment of a link, which a browser sends to no server."""

import base64
import re
import zlib
from contextlib import suppress
from typing import Final
from urllib.parse import parse_qsl

from freecell.errors import BadInput
from freecell.formats.encoding import MAX_BYTES
from freecell.words import msg

# A packed record begins with zlib's header. Without it, `record=` is a word in someone's title,
# unless the text is one address and nothing else.
_LINK: Final = re.compile(r"(?:^|[#\s])record(?:=|%3D)(?=[\s>]*+e[AFJN])")
_DAMAGED_LINK: Final = re.compile(r"\s*+(?:\S*#)?record(?:=|%3D)(?=\S*+\s*+$)")
_DEAL_LINK: Final = re.compile(
    r"\s*+https?://[^\s?]*+\?((?:\S*&)?deal=[0-9]+(?:&[^\s#]*)?)(?:#\S*)?\s*"
)


def write_fragment(record: str) -> str:
    """What follows the `#` in a link to that record."""
    packed = base64.urlsafe_b64encode(zlib.compress(record.encode(), 9))
    return "record=" + packed.decode().rstrip("=")


def follow_link(text: str) -> bytes | None:
    """The record that a link holds, or None if the text is no link. Nothing is fetched."""
    link = _LINK.search(text) or _DAMAGED_LINK.match(text[:2000])
    if not link:
        deal = _DEAL_LINK.fullmatch(text[:2000])
        return _labels_of(deal[1]).encode() if deal else None
    # Mail wraps long lines, and words may follow: the packed stream knows where it ends.
    digits = re.sub(r"[^A-Za-z0-9_-]", "", text[link.end() :])
    packed = base64.urlsafe_b64decode(digits + "A" * (-len(digits) % 4))
    unpacker = zlib.decompressobj()
    with suppress(zlib.error):
        record = unpacker.decompress(packed, MAX_BYTES + 1)
        if unpacker.eof or len(record) > MAX_BYTES:
            return record
    raise BadInput(msg("This link is damaged or was cut short. Copy the whole of it again."))


def _labels_of(query: str) -> str:
    """The deal that an address names, with its table."""
    given = {name: " ".join(value.split()) for name, value in parse_qsl(query)}
    labels = (f"{name}: {given[name]}" for name in ("variant", "columns", "cells") if name in given)
    return "\n".join([f"#{given['deal']}", *labels])
