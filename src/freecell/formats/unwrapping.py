"""Getting at the lines that matter: those inside a link, a solver's output or our own record."""

import re
from typing import NamedTuple

from freecell.formats.link import follow_link
from freecell.formats.plain_lines import plain, split_lines
from freecell.formats.record import find_record
from freecell.formats.solutions.solver_output import unwrap_solution
from freecell.formats.titles import clean_title


class Unwrapped(NamedTuple):
    written: list[str]
    lines: list[str]
    """The same lines in plain spelling. Those outside a record are blank."""
    is_ours: bool
    own_title: str | None = None
    """That of our own record."""


def unwrap(text: str | bytes, at_shell: bool) -> Unwrapped:
    outer = _load(text)
    if outer.is_ours:
        return outer
    whole = "\n".join(outer.lines)
    inner = follow_link(whole) or unwrap_solution(whole, at_shell)
    return outer if inner is None else _load(inner)


def _load(text: str | bytes) -> Unwrapped:
    written = split_lines(text)
    lines = [line and plain(line) for line in written]
    inside = find_record(lines)
    if inside is None:
        return Unwrapped(written, lines, is_ours=False)
    lines = [""] * inside.start + lines[inside.start : inside.stop]
    # The title is lifted out first, so that nothing in it is taken for a card or a number.
    for index, line in enumerate(lines):
        if re.match(r"[\s>]*+title:", line, re.IGNORECASE):
            lines[index] = ""
            return Unwrapped(written, lines, True, clean_title(written[index].partition(":")[2]))
    return Unwrapped(written, lines, is_ours=True)
