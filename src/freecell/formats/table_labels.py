"""What a text says of its variant and of its number of columns."""

import re
from collections.abc import Callable, Iterable
from typing import Final, TypeVar

from freecell.errors import BadInput
from freecell.formats.cell_counts import without_cell_counts
from freecell.formats.messages import fault
from freecell.rules import FREECELL, VARIANTS, TableChoice, Variant, variant_named
from freecell.words import msg

T = TypeVar("T")

FENCE: Final = "```"
"""Stands for a line that has been read and taken out. A blank one could be an empty column."""


def _any_of(names: Iterable[str]) -> str:
    """A pattern that is indifferent to punctuation. The longest name is tried first."""
    spellings = (r"[\W_]{0,2}".join(re.findall("[a-z]+", name.lower())) for name in names)
    return "|".join(sorted(set(spellings), key=lambda each: (-len(each), each)))


_OTHERS: Final = [variant for variant in VARIANTS if variant is not FREECELL]
_NAMES: Final = _any_of(n for v in VARIANTS for n in (v.name, str(v.title), v.fc_solve_name))
# Not the short names: "Relaxed" could be anyone's title.
_TITLE: Final = re.compile(
    rf"\b(?:{_any_of(n for v in _OTHERS for n in (str(v.title), v.fc_solve_name))})\b", re.I
)
_AFTER_A_NAME: Final = r"(?=\s*+(?:$|[^\w\s-]|[0-9]|(?:deal|game|cells|columns|free ?cells)\b))"
_VARIANT_LABEL: Final = re.compile(
    rf"\bvariant ?[:=][\s,;\"]{{0,9}}((?:{_NAMES}){_AFTER_A_NAME}|[^,;\"]{{0,40}})", re.I
)
# "Columns: 1 2 3" numbers them, and "Columns: 7♦" begins a board.
_COLUMNS_LABEL: Final = re.compile(
    r"\b(?:num(?:ber)?(?: of)?[ _]?)?columns ?[:=][\s,;\"]{0,9}([0-9]{1,2})"
    r"(?![\w♣♦♥♠]|[\s,;|]{1,9}[0-9])",
    re.I,
)
_DEAL_WORDS: Final = re.compile(r"\b(?:with|board|deal|game|number|no|ms|[0-9]+)\b", re.I)


def take_table_labels(lines: list[str]) -> tuple[TableChoice, list[str]]:
    """What is stated, by a label or by a line that says nothing else, and the lines without it."""
    variants: dict[Variant, int] = {}
    widths: dict[int, int] = {}
    rest = []
    for number, line in enumerate(lines, 1):
        text = _take(_COLUMNS_LABEL, line, number, widths, _read_width)
        text = _take(_VARIANT_LABEL, text, number, variants, variant_named)
        if _TITLE.search(text) and _names_only_a_game(text):
            text = _take(_TITLE, text, number, variants, variant_named)
        rest.append(text if text == line or re.search(r"\w", text) else FENCE)
    if len(variants) > 1:
        one, other, *_ = variants
        cause = msg(
            "The game is given both as {one} and as {other}.", one=one.title, other=other.title
        )
        raise fault(variants[other], cause)
    if len(widths) > 1:
        first, second, *_ = widths
        cause = msg(
            "The number of columns is given both as {one} and as {other}.", one=first, other=second
        )
        raise fault(widths[second], cause)
    return TableChoice(next(iter(variants), None), next(iter(widths), None)), rest


def mentioned_variant(title: str) -> Variant | None:
    """One other than FreeCell that a title speaks of."""
    found = _TITLE.search(title)
    return variant_named(found[0]) if found else None


def _take(
    pattern: re.Pattern[str], text: str, line: int, found: dict[T, int], read: Callable[[str], T]
) -> str:
    for match in pattern.finditer(text):
        try:
            found.setdefault(read(match[match.lastindex or 0].strip()), line)
        except BadInput as error:
            raise fault(line, error.message) from None
    return pattern.sub("", text)


def _read_width(digits: str) -> int:
    return TableChoice.of(columns=int(digits)).table.columns


def _names_only_a_game(text: str) -> bool:
    return not re.search(r"\w", _DEAL_WORDS.sub("", without_cell_counts(_TITLE.sub("", text))))
