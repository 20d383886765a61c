"""The deals that a survey is asked for, kept as ranges so that a long one takes no room."""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections.abc import Iterator
from itertools import chain
from typing import Final

from freecell.deals import read_deal_number
from freecell.errors import BadInput

_DASH: Final = re.compile(r"\s*(?:[-–—]|\.\.+)\s*")
_SEPARATORS: Final = re.compile(r"""[\s;"']+""")
_GROUPED: Final = re.compile(r"(?:#|ms)?[0-9]{1,3}(?:,[0-9]{3})+", re.IGNORECASE)
_ROUNDED: Final = re.compile(r"[0-9.,]+E\+[0-9]+", re.IGNORECASE)
_GROUPED_ABROAD: Final = re.compile(r"(?<![0-9])[0-9]{1,3}(?:[\xa0\u2009\u202f'’][0-9]{3})+\b")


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
        if grouped := _GROUPED_ABROAD.search(text):
            raise _list_or_thousands(grouped[0])
        for word in _SEPARATORS.split(_plain(text)):
            for item in _split_at_commas(word):
                self._add_range(*_read_range(item))

    def add_one(self, field: str) -> None:
        """Add the one number or range that a table's field holds."""
        self._add_range(*_read_range(_plain(field).strip()))

    def extend(self, other: DealList) -> None:
        for start, stop in zip(other._starts, other._stops, strict=True):
            self._add_range(start, stop - 1)

    def _add_range(self, first: int, last: int) -> None:
        if self._stops and self._stops[-1] == first:
            self._stops[-1] = last + 1
        else:
            self._starts.append(first)
            self._stops.append(last + 1)
        self.count += last + 1 - first


def _plain(text: str) -> str:
    return _DASH.sub("-", unicodedata.normalize("NFKC", text))


def _split_at_commas(word: str) -> list[str]:
    word = word.strip(",")
    ends = word.split("-")
    if "," not in word or not all(_GROUPED.fullmatch(end) for end in ends if "," in end):
        return [item for item in word.split(",") if item]
    # No list has a number that starts with 0.
    if ",0" in word:
        return [word]
    raise _list_or_thousands(word)


def _list_or_thousands(word: str) -> BadInput:
    return BadInput(
        f"{word!r:.40} could be a list or one number with its thousands marked: "
        "put plain spaces between deals, and nothing inside a number."
    )


def _read_range(item: str) -> tuple[int, int]:
    ends = [read_deal_number(end.removesuffix(".0")) for end in item.split("-", 1)]
    first, last = ends[0], ends[-1]
    if _ROUNDED.fullmatch(item):
        raise BadInput(
            f"{item!r:.40} may have lost digits: have the spreadsheet show whole numbers."
        )
    if first is None or last is None:
        raise BadInput(f"{item!r:.40} is neither a deal number nor a range such as 1-32000.")
    if first > last:
        raise BadInput(f"The range {item} runs backwards: write {last}-{first}.")
    return first, last
