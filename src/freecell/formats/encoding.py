"""From a file's bytes to its text, in whichever encoding it was saved."""

from typing import Final

from freecell.errors import BadInput, TooLarge
from freecell.formats.backup_name import refuse_backup
from freecell.words import msg

MAX_BYTES: Final = 1_000_000
TOO_LARGE: Final = msg("This is larger than 1 MB, which is the most that a board or record can be.")
NOT_TEXT: Final = msg("This is not plain text. Save it as a text or CSV file, in UTF-8.")

# What editors, shells and spreadsheets save. A board has too few words to tell more apart.
_ENCODINGS: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# A terminal's colours and DOS's end of file are text here, but would be binary to chardet.
_CONTROLS_AS_SPACES: Final = bytes.maketrans(b"\x1b\x1a", b"  ")


def decode(data: bytes) -> str:
    """The text of a board, solution or record. Raises `TooLarge` past `MAX_BYTES`."""
    refuse_backup(data)
    if len(data) > MAX_BYTES:
        raise TooLarge(TOO_LARGE)
    return decode_any_size(data)


def decode_any_size(data: bytes) -> str:
    """The text that the bytes spell. Raises `BadInput` for an image, a workbook and the like."""
    # Imported here, so that only a command that reads a file waits for it.
    import chardet

    sample = data.translate(_CONTROLS_AS_SPACES)
    found = chardet.detect(sample, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    # A stray byte in a title should not cost the board. Among cards it spoils one, which is named.
    if found is None or "\0" in (text := data.decode(found, errors="replace")):
        raise BadInput(NOT_TEXT)
    return text
