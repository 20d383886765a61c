"""Naming a release by its content, and giving the service worker the list of its files."""

import hashlib
import json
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


def _files(app: Path) -> list[Path]:
    return sorted(file for file in app.rglob("*") if file.is_file())
