"""A file that lists deals: numbers and ranges, or a table with a column headed `deal`."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import Final, NamedTuple

from freecell.errors import BadInput, TooLarge
from freecell.formats import MAX_BYTES, decode_any_size
from freecell.surveys.deal_list import DealList

MAX_LIST_BYTES: Final = 100_000_000
_LONGEST_LINE: Final = 1_000_000
_MOST_HEADINGS: Final = 20

_TEXT_LINE: Final = re.compile(r"([^\r\n]*+)(?:\r\n?|\n)?")
_DELIMITERS: Final = "\t;,"
_DEAL_HEADER: Final = re.compile(r"\s*deals?(?:[ _]?(?:numbers?|no\.?|#))?\s*", re.IGNORECASE)
_SPREADSHEET_ERROR: Final = re.compile(r"""[\s"]*#[¡¿]?[A-Z][A-Z/0]*[!?]?(?:$|[\t;,"]|\s*$)""")
_COMMENT: Final = re.compile(r"\s*(?:```|#\s*[^\s0-9])")
_THREE_CARDS: Final = re.compile(r"(?:[02-9ATJQK][CDHS♣♦♥♠]\W{1,9}){3}", re.IGNORECASE)
_BLANK: Final = re.compile(r"""[\s,;"']*""")


class _Header(NamedTuple):
    delimiter: str
    width: int
    deal_column: int


class ListFile:
    """Reads one file into `deals`."""

    def __init__(self, data: bytes) -> None:
        self.deals = DealList()
        self.remarks: list[str] = []
        """On the lines that were passed over, and might have been meant as deals."""
        self._data = data
        self._has_header = False
        self._shows_cards = False
        self._line = 0

    @property
    def looks_like_a_list(self) -> bool:
        """Whether it began as one and shows no cards, even if `read` then found an error."""
        return (self._has_header or self.deals.count > 0) and not self._shows_cards

    def read(self) -> None:
        """Raises `BadInput` with the line, or `TooLarge` past `MAX_LIST_BYTES`."""
        if len(self._data) > MAX_LIST_BYTES:
            raise TooLarge(
                "The list is larger than 100 MB: write ranges such as 1-32000, or survey it in "
                "parts."
            )
        text = decode_any_size(self._data)
        try:
            self._read(self._numbered(text))
        except (BadInput, csv.Error) as error:
            self._shows_cards = bool(_THREE_CARDS.search(text, 0, MAX_BYTES))
            cause = error if isinstance(error, BadInput) else f"This is not valid CSV: {error}."
            raise BadInput(f"Line {self._line}: {cause}", self._line) from None

    def _numbered(self, text: str) -> Iterator[str]:
        # One at a time, since millions of short strings would take far more room than the text.
        for self._line, line in enumerate(_TEXT_LINE.finditer(text), 1):
            if len(line[1]) > _LONGEST_LINE:
                raise BadInput("This line is longer than 1 MB: put each deal on its own.")
            yield line[1]

    def _read(self, lines: Iterator[str]) -> None:
        headings: dict[int, str] = {}
        for line in lines:
            if header := _read_header(line):
                self._has_header = True
                return self._add_rows(lines, header) if header.width > 1 else self._add(lines)
            if _is_blank_or_comment(line):
                continue
            if _is_deals(line) or len(headings) == _MOST_HEADINGS:
                self._pass_over(headings, line)
                return self._add(chain([line], lines))
            headings[self._line] = line
        return self._pass_over(headings, "")

    def _pass_over(self, headings: dict[int, str], first_row: str) -> None:
        """With no header under them, only lines that cannot be mistyped deals are headings."""
        first_row_line = self._line
        for self._line, line in headings.items():
            if any(map(str.isdigit, line)) or _SPREADSHEET_ERROR.match(line):
                DealList().add(line)
            if any(1 < _width(line, one) == _width(first_row, one) for one in _DELIMITERS):
                raise BadInput("This heads a table. Name its column of deal numbers “deal”.")
            self.remarks.append(f"Line {self._line}, {line.strip()!r:.40}, was taken as a heading.")
        self._line = first_row_line

    def _add(self, lines: Iterator[str]) -> None:
        for line in lines:
            if not _is_blank_or_comment(line):
                self.deals.add(line)

    def _add_rows(self, lines: Iterator[str], header: _Header) -> None:
        for row in csv.reader(
            lines, delimiter=header.delimiter, skipinitialspace=True, strict=True
        ):
            is_short = len(row) < header.width
            if not "".join(row).strip() or (is_short and _is_blank_or_comment(",".join(row))):
                continue
            if "".join(row[header.width :]).strip():
                raise BadInput(
                    f"This row has more fields than the header's {header.width}. "
                    "Put quotes around a field that has the separator in it."
                )
            if len(row) <= header.deal_column or not row[header.deal_column].strip():
                raise BadInput("This row has nothing in the column “deal”.")
            self.deals.add_one(row[header.deal_column])


def _read_header(line: str) -> _Header | None:
    for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
        names = _fields(line, delimiter)
        if found := [i for i, name in enumerate(names) if _DEAL_HEADER.fullmatch(name)]:
            if len(found) > 1:
                raise BadInput("More than one column is named “deal”.")
            return _Header(delimiter, len(names), found[0])
    return None


def _fields(line: str, delimiter: str) -> list[str]:
    start = line[: csv.field_size_limit()]
    return next(csv.reader([start], delimiter=delimiter, skipinitialspace=True), [])


def _width(line: str, delimiter: str) -> int:
    return sum(bool(field.strip()) for field in _fields(line, delimiter))


def _is_blank_or_comment(line: str) -> bool:
    """A spreadsheet's `#N/A` looks like a comment, but stands where a deal was meant."""
    return bool(
        _BLANK.fullmatch(line) or (_COMMENT.match(line) and not _SPREADSHEET_ERROR.match(line))
    )


def _is_deals(line: str) -> bool:
    try:
        DealList().add(line)
    except BadInput:
        return False
    return True
