"""From a file's bytes to plain lines, however the file was saved."""

import codecs
import re
import unicodedata
from typing import Final

from freecell.cards import RANKS
from freecell.errors import BadInput, TooLarge

MAX_BYTES: Final = 1_000_000
# The longest game needs 20,000. Half a million short lines of something else would take a while.
_MAX_LINES: Final = 50_000

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS: Final = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_COLOUR_CODE: Final = re.compile(r"\x1b\[[0-9;]*[mK]")
_LOOKALIKES: Final = {
    **str.maketrans("♧♢♡♤◆❤–—−‐‑‒―“”„‘’│┃║¦", '♣♦♥♠♦♥-------"""\'\'||||'),
    # Marks that take no room: zero-width, direction and emoji-style marks, and DOS's end of file.
    **dict.fromkeys([0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060]),
    **dict.fromkeys([0xFE0E, 0xFE0F, 0xFEFF]),
    # Unicode's playing cards have a knight between the jack and the queen.
    **{
        0x1F0A1 + 16 * row + index + (rank in "QK"): f" {rank}{suit}"
        for row, suit in enumerate("SHDC")
        for index, rank in enumerate(RANKS)
    },
}


def fault(line: int, cause: str) -> BadInput:
    """The error for a cause that lies on one line, counted from 1."""
    return BadInput(f"Line {line}: {cause}")


def quote(word: str) -> str:
    """Part of someone's text, short and with no control characters, fit for a message."""
    return repr(word if len(word) <= 30 else word[:30] + "…")


def counted(count: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def split_lines(text: str | bytes) -> list[str]:
    """The text's lines as they were written. Raises `TooLarge` past `MAX_BYTES`."""
    if not isinstance(text, str | bytes):
        raise BadInput(f"A board or record is text, not {type(text).__name__}.")
    if len(text) > MAX_BYTES or (
        isinstance(text, str) and len(text.encode(errors="replace")) > MAX_BYTES
    ):
        raise TooLarge("This is larger than 1 MB, which is the most that a board or record can be.")
    if isinstance(text, bytes):
        text = _decode(text)
    if "\0" in text:
        raise BadInput("This is not plain text. Save the board as a text or CSV file.")
    # Windows line ends that were converted twice would read as blank lines, or empty columns.
    lines = text.replace("\r\r\n", "\n").splitlines()
    if sum(map(bool, lines)) > _MAX_LINES:
        raise BadInput(
            f"This has over {_MAX_LINES:,} lines of text: no board or record needs them."
        )
    return lines


def plain(line: str) -> str:
    """The line with one spelling for each space, dash, quote, letter and suit."""
    line = _COLOUR_CODE.sub("", line).translate(_LOOKALIKES)
    if line.isascii():
        return line
    # One character at a time: normalising a long run of accents takes quadratic time.
    return line.translate({ord(c): _plain_character(c) for c in set(line) if not c.isascii()})


def _plain_character(character: str) -> str:
    usual = unicodedata.normalize("NFKC", character)
    return usual if usual.isascii() else character


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # An older Windows encoding. Only a title or a hard space can depend on which.
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
