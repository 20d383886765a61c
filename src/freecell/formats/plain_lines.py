"""From a text to plain lines, however it was typed."""

import re
import unicodedata
from typing import Final

from freecell.cards import RANKS
from freecell.errors import BadInput, TooLarge
from freecell.formats.backup_name import refuse_backup
from freecell.formats.encoding import MAX_BYTES, NOT_TEXT, TOO_LARGE, decode
from freecell.words import msg

# The longest game needs 20,000. Half a million short lines of something else would take a while.
_MAX_LINES: Final = 50_000

_COLOUR_CODE: Final = re.compile(r"\x1b\[[0-9;]*[mK]")
_FORUM_TAG: Final = re.compile(
    r"\[/?(?:code|pre|tt|quote|spoiler|noparse|font|size|colou?r|[biu])(?:=[^\[\]]{0,80})?\]"
    r"|</?(?:code|pre|tt|br)(?: [^<>]{0,80})?/?>",
    re.IGNORECASE,
)
_LOOKALIKES: Final = {
    **str.maketrans("♧♢♡♤◆❤–—−‐‑‒―“”„‘’│┃║¦", '♣♦♥♠♦♥-------"""\'\'||||'),
    # Marks that take no room: zero-width, direction and emoji-style marks, and DOS's end of file.
    **dict.fromkeys([0x1A, 0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F)]),
    **dict.fromkeys([0x61C, *range(0x2060, 0x2070), 0xFE0E, 0xFE0F, 0xFEFF]),
    # Unicode's playing cards have a knight between the jack and the queen.
    **{
        0x1F0A1 + 16 * row + index + (rank in "QK"): f" {rank}{suit}"
        for row, suit in enumerate("SHDC")
        for index, rank in enumerate(RANKS)
    },
}


def split_lines(text: str | bytes) -> list[str]:
    """The text's lines as they were written. Raises `TooLarge` past `MAX_BYTES`."""
    if not isinstance(text, str | bytes):
        raise BadInput(msg("A board or record is text, not {kind}.", kind=type(text).__name__))
    refuse_backup(text)
    if isinstance(text, bytes):
        text = decode(text)
    elif len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise TooLarge(TOO_LARGE)
    if "\0" in text:
        raise BadInput(NOT_TEXT)
    # Windows line ends that were converted twice would read as blank lines, or empty columns.
    lines = text.replace("\r\r\n", "\n").splitlines()
    if sum(map(bool, lines)) > _MAX_LINES:
        raise BadInput(
            msg(
                "This has over {most} lines of text, which is more than any board or record needs.",
                most=_MAX_LINES,
            )
        )
    return lines


def plain(line: str) -> str:
    """The line with one spelling for each space, dash, quote, letter and suit."""
    line = without_tags(_COLOUR_CODE.sub("", line)).translate(_LOOKALIKES)
    if line.isascii():
        return line
    # One character at a time: normalising a long run of accents takes quadratic time.
    return line.translate({ord(c): _plain_character(c) for c in set(line) if not c.isascii()})


def without_tags(line: str) -> str:
    """The line as a forum shows it. A tag alone is a fence: as a blank it would be a column."""
    shown = _FORUM_TAG.sub("", line)
    return shown if shown == line or shown.strip() else "```"


def _plain_character(character: str) -> str:
    usual = unicodedata.normalize("NFKC", character)
    return usual if usual.isascii() else character
