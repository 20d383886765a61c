"""Naming a release by its content, and giving the service worker the list of its files."""

import gzip
import hashlib
import json
from collections import Counter
from pathlib import Path
from typing import Final

from freecell.server.index import offline_page

from .page import STANDALONE, bundle
from .steps import digest

_HARMLESS_TO_CHANGE: Final = {".png", ".svg", ".txt", ".webmanifest"}
"""Some hosts recompress pictures, or tidy texts."""


def seal(app: Path) -> str:
    """Make the folder a release, and give its name. Nothing in it may change afterwards."""
    index, worker, named = app / "index.html", app / "service-worker.js", app / "release.json"
    bundle(STANDALONE / "workers" / "service-worker.js", worker, "iife")
    name = digest(_files(app))
    named.write_text(json.dumps({"name": name}))
    page = index.read_text(encoding="utf-8")
    page = page.replace("<html ", f'<html data-release="{name}" ')
    index.write_text(page, encoding="utf-8")
    files = [
        {
            "path": file.relative_to(app).as_posix(),
            "size": file.stat().st_size,
            "hash": hashlib.sha256(file.read_bytes()).hexdigest(),
            "isExact": file.suffix not in _HARMLESS_TO_CHANGE,
            "language": language_of(file),
        }
        for file in _files(app)
        if file not in (index, worker)
    ]
    # The page itself is in the list's file, because some hosts rewrite the HTML that they serve.
    release = json.dumps(
        {"name": name, "page": page, "offlinePage": offline_page(), "files": files}
    )
    script = worker.read_text(encoding="utf-8").replace('"THE RELEASE"', json.dumps(release))
    worker.write_text(script, encoding="utf-8")
    return name


def language_of(file: Path) -> str | None:
    """The one language that needs the file. English is always kept, in case another is missing."""
    is_translated = file.parent.name in ("languages", "first-answers") and file.stem != "en"
    return file.stem if is_translated else None


def first_visit_bytes(app: Path) -> int:
    """What a first visit downloads, gzipped, in the language that takes the most."""
    sizes: Counter[str | None] = Counter()
    for file in _files(app):
        # The page reads its sentences before the service worker is there to keep them.
        times = 2 if language_of(file) and file.suffix == ".json" else 1
        sizes[language_of(file)] += times * len(gzip.compress(file.read_bytes(), 6))
    return sizes.pop(None) + max(sizes.values(), default=0)


def _files(app: Path) -> list[Path]:
    return sorted(file for file in app.rglob("*") if file.is_file())
