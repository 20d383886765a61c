"""Every sentence of the package, and everything that would keep one from being translated."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from .findings import Fault, Finding, Sentence
from .page_files import read_html, read_manifest, read_scripts, read_style_sheet
from .python_files import read_python

ROOT: Final = Path(__file__).resolve().parents[1]
PACKAGE: Final = ROOT / "src" / "freecell"

_ENGLISH_ONLY: Final = ("cli", "surveys")
_COMPILED: Final = PACKAGE / "page" / "languages"
_READERS: Final = {
    ".py": read_python,
    ".css": read_style_sheet,
    ".html": read_html,
    ".webmanifest": read_manifest,
}
_USUAL_TAGS: Final = {"b", "i", "kbd"}


def package_files() -> dict[str, str]:
    """The text of each file that may speak to a player, by its path from the repository's root."""
    return {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".js", *_READERS)
        and path.relative_to(PACKAGE).parts[0] not in _ENGLISH_ONLY
        and not path.is_relative_to(_COMPILED)
    }


def read_files(files: dict[str, str]) -> tuple[list[Sentence], list[Fault]]:
    scripts = {path: source for path, source in files.items() if path.endswith(".js")}
    findings: list[Finding] = list(read_scripts(scripts)) if scripts else []
    for path, source in files.items():
        if path not in scripts:
            findings += _READERS[Path(path).suffix](path, source)
    sentences = [found for found in findings if isinstance(found, Sentence)]
    faults = [found for found in findings if isinstance(found, Fault)]
    return sentences, sorted([*faults, *_wrong_slots(sentences), *_clashes(sentences)])


def _wrong_slots(sentences: Iterable[Sentence]) -> Iterator[Fault]:
    for each in sentences:
        both = re.sub(r"\{\{|\}\}", "", f"{each.text} {each.plural or ''}")
        slots = set(re.findall(r"\{([^{}]*)\}", both))
        tags = set(re.findall(r"</(\w+)>", both))
        given = set(each.arguments or ())
        if each.plural:
            slots.add("count")
            given.add("count")
        if tags and not each.takes_tags:
            yield Fault(each.path, each.line, "only tNodes and tnNodes take tags")
        elif odd := (slots | tags - (_USUAL_TAGS - given)) ^ given:
            names = ", ".join(sorted(odd))
            yield Fault(each.path, each.line, f"the slots and the arguments differ in: {names}")


def _clashes(sentences: Iterable[Sentence]) -> Iterator[Fault]:
    """gettext looks an entry up by its context and its singular alone."""
    first: dict[tuple[str | None, str], Sentence] = {}
    for each in sentences:
        other = first.setdefault((each.context, each.text), each)
        if other.plural != each.plural:
            problem = f"{each.text!r:.60} has another plural at {other.path}:{other.line}"
            yield Fault(each.path, each.line, problem)
