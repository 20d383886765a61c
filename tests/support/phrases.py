"""How a test that names things in English finds them in another language."""

import re
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from support.made_up import TAG, made_up

_SOURCES = Path(__file__).parents[2] / "po"


def phrase(english: str, language: str, is_name: bool = False) -> re.Pattern[str]:
    """What a text with those words says there. A name begins with them."""
    if language == TAG:
        wanted = _pattern(made_up(english))
        return re.compile(rf"^{wanted}(?!\w)" if is_name else wanted, 0 if is_name else re.I)
    entries = _entries(language)
    found = [text for source, text in entries if source == english] if is_name else []
    if not found:
        begins = str.startswith if is_name else str.__contains__
        found += [text for source, text in entries if begins(source, english)]
    assert found, english
    either = "|".join(map(_pattern, found))
    return re.compile(f"^(?:{either})" if is_name else either)


def word(english: str, language: str, context: str) -> str:
    return made_up(english) if language == TAG else _catalog(language).get(english, context).string


def _pattern(text: str) -> str:
    parts = re.split(r"\{\w+\}|</?\w+>|(?:10|[2-9AJQK])[♣♦♥♠]", text)
    loose = (re.sub(r"\\ |\xa0", r"\\s*", re.escape(part)) for part in parts)
    # A soft hyphen is left out of some names.
    return ".*".join(loose).replace("\xad", "\xad?").replace("/", r"\/")


@cache
def _catalog(language: str):
    with (_SOURCES / f"{language}.po").open("rb") as file:
        return read_po(file)


@cache
def _entries(language: str) -> list[tuple[str, str]]:
    return [
        (entry.id[0] if entry.pluralizable else entry.id, text)
        for entry in _catalog(language)
        if entry.id
        for text in (entry.string if entry.pluralizable else [entry.string])
    ]
