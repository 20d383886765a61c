"""What is wrong with a translation: a sentence that is missing, fuzzy, or has other slots."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

_MARKS: Final = re.compile(r"\{\w*\}|</?\w+>|[{}]|(?:10|[2-9AJQK])[♣♦♥♠]")
"""Slots, tags and cards."""


def faults_in(path: Path, template: Catalog) -> Iterator[str]:
    with path.open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    forms = len({*map(Locale.parse(path.stem, sep="-").plural_form, range(200))})
    if catalog.num_plurals < forms:
        yield f"{path.name}: Plural-Forms has {catalog.num_plurals} forms, and needs {forms}"
    for english in filter(lambda entry: entry.id, template):
        entry = catalog.get(_texts(english.id)[0], english.context)
        if fault := _fault(english, entry, catalog.num_plurals):
            line = entry.lineno if entry else 1
            yield f"{path.name}:{line}: {fault}: {_texts(english.id)[0][:70]!r}"
    for entry in filter(lambda entry: entry.id, catalog):
        if not template.get(_texts(entry.id)[0], entry.context):
            yield f"{path.name}:{entry.lineno}: no longer used: {_texts(entry.id)[0][:70]!r}"


def _fault(english: Message, entry: Message | None, forms: int) -> str | None:
    if entry is None or _texts(entry.id) != _texts(english.id) or not any(_texts(entry.string)):
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    # The build gives Python and the page each only the sentences that are located in them.
    if entry.locations and not _sides_of(english) <= _sides_of(entry):
        return "its locations are out of date"
    texts = _texts(entry.string)
    if english.pluralizable and (len(texts) != forms or not all(texts)):
        return "a plural form is missing"
    wanted = set(_MARKS.findall(_texts(english.id)[-1]))
    # A form that stands for just one may say so in words, as "your last game" does.
    optional = {"{count}"} if english.pluralizable else set()
    found = [set(_MARKS.findall(text)) for text in texts]
    differing = {mark for marks in found for mark in (marks ^ wanted) - optional}
    if differing := differing | (wanted - found[-1]):
        return f"differs from the English in {', '.join(sorted(differing))}"
    return None


def _sides_of(entry: Message) -> set[bool]:
    return {file.endswith(".py") for file, _ in entry.locations}


def _texts(value: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else list(value or [""])
