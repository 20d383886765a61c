"""A game's title is someone else's text, so it is made harmless before it is shown."""

import re
import unicodedata
from typing import Final

MAX_TITLE: Final = 200

_CONTROL_CATEGORIES: Final = ("Cc", "Cf", "Cs")
# Unicode files these among the controls, but they are part of how something is spelt: the joiners
# of Persian, Indian scripts and emoji, Mongolian's vowel separator, Arabic's and Syriac's signs
# over numbers, and the tags that make a black flag into that of Wales.
_SPELLING_OR_ANY: Final = re.compile(
    r"(?P<spelling>[\u200c\u200d\u180e\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2]"
    r"|\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)|."
)


def clean_title(text: str | None) -> str | None:
    """One short line, with nothing that could steer a terminal or turn the text around it.

    None if nothing would be left to see.
    """
    line = " ".join((text or "").split())[: 2 * MAX_TITLE]
    if not line.isprintable():
        line = _SPELLING_OR_ANY.sub(_unless_control, line)
    line = " ".join(line[:MAX_TITLE].split())
    return line if any(c.isprintable() and c != " " for c in line) else None


def _unless_control(found: re.Match[str]) -> str:
    is_control = not found["spelling"] and unicodedata.category(found[0]) in _CONTROL_CATEGORIES
    return "" if is_control else found[0]
