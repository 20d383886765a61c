"""The free text above a board or its moves: a title, a deal's number, a number of cells."""

import re
from typing import Final, NamedTuple

from freecell.deals import read_deal_number
from freecell.errors import BadInput
from freecell.formats.cell_counts import CellCount, find_cell_counts, without_cell_counts
from freecell.formats.messages import fault
from freecell.formats.plain_lines import without_tags
from freecell.formats.titles import clean_title
from freecell.rules import MAX_CELLS, check_cell_count
from freecell.words import msg

_NUMBER: Final = r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?!\w|[-/.:][0-9])"
# The surer ways of naming a deal come first: "Try #2 at game 617" is deal 617.
_DEAL_NAMES: Final = (
    rf"\b(?:game|deal|board|seed|ms)(?: +(?:number|no\.?))?[ :#]{{0,4}}{_NUMBER}",
    rf"(?:#|\bno\.?|\bnumber) ?{_NUMBER}",
    rf"^\s*+(?:free ?cell +)?{_NUMBER}\s*+(?:$|[(:,])",
)
_LEADS_TO_CELLS: Final = re.compile(r",? with | *+[(\[]", re.IGNORECASE)
_LONE_DIGIT: Final = re.compile(rf"[\s>]*+([0-{MAX_CELLS}])\s*+")


class Heading(NamedTuple):
    """What the lines above the cards or moves say."""

    title: str | None = None
    deal: str | None = None
    """The deal's number as written, since a title may hold a number that is no deal's."""
    cells: int | None = None
    """From a label, or a line that says nothing else."""
    mention: CellCount | None = None
    """Any other talk of cells."""
    lone_digit: int | None = None
    """Alone on its line, where it may be a deal's number or a number of cells."""


def read_heading(lines: list[tuple[int, str, str]]) -> Heading:
    """Read lines given as their number, their plain text and their text as written."""
    deal = cells = title = lone_digit = None
    mentions = []
    for number, text, written in lines:
        if digit := _LONE_DIGIT.fullmatch(text):
            lone_digit = int(digit[1])
            continue
        says_more = False
        if named := find_deal_name(text):
            deal = deal or named[1]
            after = text[named.end(1) :]
            text = f"{text[: named.start()]}; {after}"
            # "Deal 7 with one cell" says nothing else. "Deal 7: no cells!" may be a cry for help.
            says_more = not _LEADS_TO_CELLS.match(after)
        counts = list(find_cell_counts(text, says_more))
        cells = _stated_cells(number, counts, cells)
        mentions += [count for count in counts if count.cells <= MAX_CELLS]
        if not title and _says_more(text):
            title = clean_title(without_tags(written))
    mention = min(mentions, key=lambda count: count.is_of_the_moment, default=None)
    return Heading(title, deal, cells, mention, lone_digit)


def find_deal_name(text: str) -> re.Match[str] | None:
    """Where the text names a deal. The number is the match's first group."""
    matches = (re.search(pattern, text, re.IGNORECASE) for pattern in _DEAL_NAMES)
    return next(filter(None, matches), None)


def deal_if_any(name: str | None) -> int | None:
    """The number that a heading gives, unless no deal has it."""
    try:
        return read_deal_number(name) if name else None
    except BadInput:
        return None


def _stated_cells(line: int, counts: list[CellCount], earlier: int | None) -> int | None:
    """The number that is stated so far, which every statement must agree on."""
    stated = sorted({count.cells for count in counts if count.is_stated})
    if not stated:
        return earlier
    try:
        check_cell_count(stated[-1])
    except BadInput as error:
        raise fault(line, error.message) from None
    figures = sorted({*stated, stated[0] if earlier is None else earlier})
    if len(figures) > 1:
        raise fault(
            line,
            msg(
                "The number of free cells is given both as {one} and as {other}.",
                one=figures[0],
                other=figures[-1],
            ),
        )
    return stated[0]


def _says_more(text: str) -> bool:
    """Whether a line is more than a rule, column numbers or what `Heading` holds anyway."""
    text = without_cell_counts(text)
    return not text.lstrip().startswith(("```", "sep=")) and bool(re.search(r"[^\W\d_]{2}", text))
