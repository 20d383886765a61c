"""Compiles each po/LANGUAGE.po: for Python's gettext, for the page, and into a manifest."""

import gettext
import json
import re
import shutil
import sys
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "src" / "freecell" / "page"

# Between them they fall into every plural category that whole numbers have, in any language.
SAMPLE_COUNTS = (*range(200), 1_000_000)


def compile_languages(sources: Path = ROOT / "po", target: Path = PAGE / "languages") -> None:
    shutil.rmtree(target, ignore_errors=True)
    for source in sorted(sources.glob("*.po")):
        with source.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
        translated = [each for each in catalog if each.id and all(_forms(each)) and not each.fuzzy]
        for message in translated:
            _check_slots(source, message)
        language = source.stem
        on_the_page = [each for each in translated if "page" in _users_of(each)]
        entries = _for_the_page(catalog, language, on_the_page)
        target.mkdir(exist_ok=True)
        # Babel would fill the gaps of a half-translated plural with English.
        for message in list(catalog):
            if message.id and not (all(_forms(message)) and "python" in _users_of(message)):
                catalog.delete(message.id, message.context)
        # Whatever the header says, which msginit leaves fuzzy and in the terminal's encoding.
        catalog.fuzzy, catalog.charset = False, "utf-8"
        with (target / f"{language}.mo").open("wb") as file:
            write_mo(file, catalog)
        _write_json(target / f"{language}.json", entries)
        _write_json(target / f"{language}.webmanifest", _manifest(language, entries))


def _users_of(message: Message) -> set[str]:
    """A phone downloads each side's sentences apart. One with no location is given to both."""
    sides = {"python" if file.endswith(".py") else "page" for file, _ in message.locations}
    return sides or {"python", "page"}


def _forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _check_slots(source: Path, message: Message) -> None:
    """A slot that nothing fills would fail in front of a player."""
    english = message.id if isinstance(message.id, str) else f"{{count}} {' '.join(message.id)}"
    marks = re.compile(r"\{\w*\}|</?\w+>|[{}]")
    if unknown := set(marks.findall(" ".join(_forms(message)))) - set(marks.findall(english)):
        sys.exit(f"{source}:{message.lineno}: the English has no {', '.join(sorted(unknown))}")


def _for_the_page(catalog: Catalog, language: str, messages: list[Message]) -> dict[str, object]:
    """gettext numbers a language's plural forms, and the browser's Intl names them."""
    name_of, number_of = (
        Locale.parse(language, sep="-").plural_form,
        gettext.c2py(catalog.plural_expr),
    )
    numbers = {name_of(count): number_of(count) for count in SAMPLE_COUNTS}
    entries: dict[str, object] = {}
    for message in messages:
        if isinstance(message.id, str):
            key = f"{message.context}\x04{message.id}" if message.context else message.id
            entries[key] = message.string
        else:
            entries[message.id[0]] = {name: _forms(message)[at] for name, at in numbers.items()}
    return entries


def _manifest(language: str, entries: dict[str, object]) -> dict[str, object]:
    """Its addresses are relative to itself, and it lies two folders below the English one."""
    manifest = json.loads((PAGE / "manifest.webmanifest").read_bytes())
    words = {key: manifest[key] for key in ("name", "short_name", "description")}
    return {
        **manifest,
        **{key: entries.get(english, english) for key, english in words.items()},
        "lang": language,
        "start_url": "../../",
        "icons": [icon | {"src": f"../../{icon['src']}"} for icon in manifest["icons"]],
    }


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    compile_languages()
