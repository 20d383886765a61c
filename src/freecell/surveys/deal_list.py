"""The deals that a survey is asked for, kept as ranges so that a long one takes no room."""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections.abc import Iterator
from itertools import chain
from typing import Final

from freecell.deals import is_deck_name, read_deal_number
from freecell.errors import BadInput

_DASH: Final = re.compile(r"\s*(?:[-–—]|\.\.+)\s*")
_SEPARATORS: Final = re.compile(r"""[\s;"']+""")
_GROUPED: Final = re.compile(r"(?:#|ms)?[0-9]{1,3}(?:,[0-9]{3})+", re.IGNORECASE)
_ROUNDED: Final = re.compile(r"[0-9.,]+E\+[0-9]+", re.IGNORECASE)
_GROUPED_ABROAD: Final = re.compile(r"(?<![0-9])[0-9]{1,3}(?:[\xa0\u2009\u202f'’][0-9]{3})+\b")


class DealList:
    """Deal numbers, and the names of shuffled decks, in the order asked."""

    def __init__(self) -> None:
        self.count = 0
        self._starts = array("Q")
        self._stops = array("Q")
        self._decks: dict[int, str] = {}
        """By the index of the empty range that keeps its place."""

    def __iter__(self) -> Iterator[int | str]:
        return chain.from_iterable(
            [span] if isinstance(span, str) else span for span in self._spans()
        )

    def __bytes__(self) -> bytes:
        """The same for the same deals, however they were written and on whatever machine."""
        return b" ".join(
            span.encode() if isinstance(span, str) else b"%d-%d" % (span.start, span.stop)
            for span in self._spans()
        )

    def add(self, text: str) -> None:
        """Add the numbers and ranges in a text such as `617, 1-32000`."""
        if grouped := _GROUPED_ABROAD.search(text):
            raise _list_or_thousands(grouped[0])
        for word in _SEPARATORS.split(_plain(text)):
            for item in _split_at_commas(word):
                self._add_item(item)

    def add_one(self, field: str) -> None:
        """Add the one number or range that a table's field holds."""
        self._add_item(_plain(field).strip())

    def extend(self, other: DealList) -> None:
        for span in other._spans():
            if isinstance(span, str):
                self._add_item(span)
            else:
                self._add_range(span.start, span.stop - 1)

    def _spans(self) -> Iterator[range | str]:
        for index, numbers in enumerate(map(range, self._starts, self._stops)):
            yield numbers or self._decks[index]

    def _add_item(self, item: str) -> None:
        if is_deck_name(item):
            self._decks[len(self._starts)] = item
            self._starts.append(0)
            self._stops.append(0)
            self.count += 1
        else:
            self._add_range(*_read_range(item))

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
