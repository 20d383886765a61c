"""The sentences of the page's files, and the prose in them that is not marked."""

import json
import re
import subprocess
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import Final

from .findings import PRODUCT, Fault, Finding, Sentence, has_words, unmarked

_SHOWN_ATTRIBUTES: Final = ("aria-label", "title", "alt", "placeholder")
_MANIFESTS_SENTENCES: Final = ("name", "short_name", "description")


def read_scripts(sources: dict[str, str]) -> Iterator[Finding]:
    command = ["node", str(Path(__file__).with_name("read-scripts.js"))]
    printed = subprocess.check_output(command, input=json.dumps(sources), encoding="utf-8")
    for found in json.loads(printed):
        if "unmarked" in found:
            yield unmarked(found["path"], found["line"], found["unmarked"])
        else:
            yield Fault(**found) if "problem" in found else Sentence(**found)


def read_style_sheet(path: str, source: str) -> Iterator[Finding]:
    for content in re.finditer(r"(?<![\w-])content:([^;}]*)", source):
        for _, text in re.findall(r"""(["'])(.*?)\1""", content[1]):
            if has_words(re.sub(r"\\[0-9a-fA-F]+", "", text)):
                yield unmarked(path, _line_at(source, content.start()), text)


def read_manifest(path: str, source: str) -> Iterator[Finding]:
    for field in re.finditer(r'"(\w+)": *("[^"]*")', source):
        line, text = _line_at(source, field.start()), json.loads(field[2])
        if field[1] in _MANIFESTS_SENTENCES and json.loads(source).get(field[1]) == text:
            yield Sentence(path, line, text)
        elif re.match("[A-Z][a-z]", text):
            yield unmarked(path, line, text)


def read_html(path: str, source: str) -> list[Finding]:
    reader = _HtmlReader(path)
    reader.feed(source)
    return reader.findings


class _HtmlReader(HTMLParser):
    """Only the description is translated where it stands. Other words belong in a script."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self._path = path

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if attributes.get("name") == "description":
            self.findings.append(Sentence(self._path, self.getpos()[0], attributes["content"]))
        for name in _SHOWN_ATTRIBUTES:
            self.handle_data(attributes.get(name, ""))

    def handle_data(self, data: str) -> None:
        if has_words(data.replace(PRODUCT, "")):
            self.findings.append(unmarked(self._path, self.getpos()[0], data))


def _line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1
