"""The deals that a survey is asked for, kept as ranges so that a long one takes no room."""

import re
import unicodedata
from array import array
from collections.abc import Iterator
from itertools import chain
from typing import Final

from freecell.deals import read_deal_number
from freecell.errors import BadInput, TooLarge
from freecell.formats import decode_any_size

MAX_LIST_BYTES: Final = 100_000_000
_LONGEST_LINE: Final = 1_000_000

_TEXT_LINE: Final = re.compile(r"([^\r\n]*+)(?:\r\n?|\n)?")
_DASH: Final = re.compile(r"\s*(?:[-–—]|\.\.+)\s*")
_SEPARATORS: Final = re.compile(r"""[\s;"']+""")
_GROUPED: Final = re.compile(r"(?:#|ms)?[0-9]{1,3}(?:,[0-9]{3})+", re.IGNORECASE)
_REMARK: Final = re.compile(r"\s*(?:```|#\s*[^\s0-9])")


class DealList:
    """Deal numbers in the order asked."""

    def __init__(self) -> None:
        self.count = 0
        self._starts = array("Q")
        self._stops = array("Q")

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(map(range, self._starts, self._stops))

    def __bytes__(self) -> bytes:
        """The same for the same deals, however they were written and on whatever machine."""
        return b" ".join(b"%d-%d" % span for span in zip(self._starts, self._stops, strict=True))

    def add(self, text: str) -> None:
        """Add the numbers and ranges in a text such as `617, 1-32000`."""
        for word in _SEPARATORS.split(_DASH.sub("-", unicodedata.normalize("NFKC", text))):
            for item in _split_at_commas(word):
                self._add_range(*_read_range(item))

    def add_file(self, data: bytes) -> None:
        """Add the deals that a file lists. Raises `TooLarge` past `MAX_LIST_BYTES`."""
        if len(data) > MAX_LIST_BYTES:
            raise TooLarge(
                "The list is larger than 100 MB: write ranges such as 1-32000, or survey it in "
                "parts."
            )
        # One at a time, since millions of short strings would take far more room than the text.
        for number, line in enumerate(_TEXT_LINE.finditer(decode_any_size(data)), 1):
            try:
                self.add_line(line[1])
            except BadInput as error:
                raise BadInput(f"Line {number}: {error}") from None

    def add_line(self, line: str) -> None:
        """Likewise for a line of a file, which may be a comment or a heading instead."""
        if len(line) > _LONGEST_LINE:
            raise BadInput("This line is longer than 1 MB: put each deal on its own.")
        is_heading = not self.count and not any(map(str.isdigit, line))
        if not (is_heading or _REMARK.match(line)):
            self.add(line)

    def _add_range(self, first: int, last: int) -> None:
        if self._stops and self._stops[-1] == first:
            self._stops[-1] = last + 1
        else:
            self._starts.append(first)
            self._stops.append(last + 1)
        self.count += last + 1 - first


def _split_at_commas(word: str) -> list[str]:
    word = word.strip(",")
    ends = word.split("-")
    if "," not in word or not all(_GROUPED.fullmatch(end) for end in ends if "," in end):
        return [item for item in word.split(",") if item]
    # No list has a number that starts with 0.
    if ",0" in word:
        return [word]
    raise BadInput(
        f"{word!r:.40} could be a list or have commas between its thousands: "
        "put spaces between deals, and none in a number."
    )


def _read_range(item: str) -> tuple[int, int]:
    ends = [read_deal_number(end.removesuffix(".0")) for end in item.split("-", 1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None:
        raise BadInput(f"{item!r:.40} is neither a deal number nor a range such as 1-32000.")
    if first > last:
        raise BadInput(f"The range {item} runs backwards: write {last}-{first}.")
    return first, last
