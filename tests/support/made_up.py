"""A made-up language: English with an accent on every letter, and 40 % more letters."""

import re
import string
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from freecell.server import languages, page
from scripts.compile_languages import compile_languages

TAG = "uk"
"""It borrows Ukrainian's three plurals, and its dates, which have no letter of English either."""

_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçďéƒĝĥíĵķĺṁñóþǫŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
_KEPT_OR_WORD = re.compile(r"\{\w+\}|</?\w+>|[AJQK][♣♦♥♠]|([A-Za-z]+)")


def made_up(english: str) -> str:
    """Slots, tags and cards are kept."""

    def lengthen(found: re.Match[str]) -> str:
        word = found[1]
        if not word:
            return found[0]
        return (word + word[: round(0.4 * len(word))].lower()).translate(_ACCENTED)

    return _KEPT_OR_WORD.sub(lengthen, english)


def compile_made_up(template: Catalog, folder: Path) -> None:
    """Give the language to that copy of the page."""
    catalog = Catalog(locale=TAG)
    for entry in filter(lambda each: each.id, template):
        if isinstance(entry.id, str):
            catalog.add(entry.id, made_up(entry.id), context=entry.context)
        else:
            one, other = map(made_up, entry.id)
            catalog.add(entry.id, (one, other, other))
    with (folder / f"{TAG}.po").open("wb") as file:
        write_po(file, catalog)
    compile_languages(folder, folder / "languages")


def serve_page(folder: Path) -> None:
    """Have this process's server use that copy of the page."""
    page.STATIC_FOLDER, languages.FOLDER = folder, folder / "languages"
