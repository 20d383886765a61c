"""What a line says of the number of free cells."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

# not translated: words that are read
_FIGURES: Final = {
    word: figure
    for figure, words in enumerate(
        ["zero no without", "one single", "two", "three", "four", "five", "six", "seven", "eight"]
    )
    for word in words.split()
} | {"nine": 9, "ten": 10}
_COUNT: Final = rf"(?P<count>[0-9]{{1,2}}|{'|'.join(_FIGURES)})"
_CELLS: Final = r"(?P<cells>(?:free[ -]?)?cells?|fcs?)"
_PHRASE: Final = re.compile(rf"\b{_COUNT}(?P<joint>[ -]?){_CELLS}\b", re.IGNORECASE)
_LABEL: Final = re.compile(
    rf"\b(?:num(?:ber)?(?: of)?[ _]?)?{_CELLS}(?<=s)(?P<joint> ?[:=])[\s,;\"]{{0,9}}{_COUNT}"
    r"(?![\w♣♦♥♠])",
    re.IGNORECASE,
)
_FILLER: Final = re.compile(r"\b(?:with|board|deal|game)\b", re.IGNORECASE)
# not translated: words that are read
_IN_USE: Final = r"(?:left|remain\w*|empty|open|available|spare|used|in use|full|filled|occupied)"
_IN_USE_BEFORE: Final = re.compile(rf"\b{_IN_USE} $", re.IGNORECASE)
_IN_USE_AFTER: Final = re.compile(rf" (?:(?:is|are) )?(?:{_IN_USE}|free)\b", re.IGNORECASE)


class CellCount(NamedTuple):
    """A number of cells, and the words that give it."""

    cells: int
    words: str
    is_stated: bool
    """Whether it is a label, or its line says nothing else. Anything else is talk in a title."""
    is_of_the_moment: bool
    """Whether it counts the cells that are empty or full just now, as `one cell left` does."""


def find_cell_counts(text: str, says_more: bool) -> Iterator[CellCount]:
    """Each number of cells that the line gives. With `says_more`, only a label is stated."""
    is_alone = not (says_more or re.search(r"\w", _FILLER.sub("", without_cell_counts(text))))
    for match in (*_PHRASE.finditer(text), *_LABEL.finditer(text)):
        word = match["count"].casefold()
        count = int(word) if word.isdigit() else _FIGURES.get(word)
        before = text[max(0, match.start() - 20) : match.start()]
        if count is None or _is_the_games_name(match, before):
            continue
        # "Out of cells: 3 moves in" has a colon, but no label.
        is_label = match.re is _LABEL and ("=" in match[0] or not before.rstrip()[-1:].isalpha())
        in_use = bool(_IN_USE_BEFORE.search(before) or _IN_USE_AFTER.match(text, match.end()))
        yield CellCount(count, match[0], not in_use and (is_label or is_alone), in_use)


def is_cells_label(text: str) -> bool:
    """Whether the line is such as `Cells: 2`, and no more."""
    return bool(_LABEL.search(text)) and not re.search(r"\w", _LABEL.sub("", text))


def without_cell_counts(text: str) -> str:
    """What else the line says."""
    return _PHRASE.sub("", _LABEL.sub("", text))


def _is_the_games_name(match: re.Match[str], before: str) -> bool:
    """`Windows 7 FreeCell` does not have seven cells."""
    if match["cells"].lower() != "freecell" or before.endswith("(") or match["joint"] == "-":
        return False
    is_version = match["count"].isdigit() and match["cells"] == "FreeCell"
    return is_version or before.lower().endswith("windows ")
