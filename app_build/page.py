"""The page as the server has it, but with its scripts bundled and started by standalone/."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from freecell import api
from freecell.server import languages
from freecell.server.index import filled_index
from freecell.server.styles import joined_styles
from freecell.service import Service

from .steps import NPM, PACKAGE, copy_into, run

PAGE: Final = PACKAGE / "page"
STANDALONE: Final = PAGE / "js" / "standalone"

_SERVERS_START: Final = '<script type="module" src="static/js/start.js"></script>'
_APPS_START: Final = '<script defer src="static/js/browser-check.js"></script>'
_CHARSET: Final = '<meta charset="utf-8" />'
_POLICY: Final = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_FIRST_ANSWERS: Final = {
    "forAll": ("/api/variants",),
    "forNew": ("/api/settings", "/api/home", "/api/tips"),
}


def write_page(app: Path) -> None:
    copy_into(app, PAGE / "manifest.webmanifest")
    copy_into(app / "static", PAGE / "icons")
    copy_into(app / "static" / "languages", *languages.FOLDER.glob("*"))
    (app / "static" / "styles.css").write_bytes(joined_styles(PAGE))
    scripts = app / "static" / "js"
    copy_into(scripts, STANDALONE / "browser-check.js")
    copy_into(scripts / "language", PAGE / "js" / "language" / "load.js")
    bundle(STANDALONE / "main.js", scripts / "main.js")
    for worker in ("game-worker.js", "search-worker.js", "snapshot-worker.js"):
        bundle(STANDALONE / "workers" / worker, scripts / worker)
    index = filled_index(PAGE)
    assert _SERVERS_START in index and _CHARSET in index
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
    index = index.replace(_SERVERS_START, _APPS_START).replace(
        _CHARSET, f"{_CHARSET}\n    {policy}"
    )
    (app / "index.html").write_text(index, encoding="utf-8")
    _write_first_answers(app / "static" / "first-answers")
    for path in app.rglob("*.webmanifest"):
        manifest = json.loads(path.read_bytes())
        # Some hosts serve nothing for a folder.
        manifest["start_url"] += "index.html"
        path.write_text(json.dumps(manifest))


def _write_first_answers(folder: Path) -> None:
    """For each language, the replies with which the page is drawn before Python has arrived."""
    folder.mkdir()
    with TemporaryDirectory() as data, Service(Path(data)) as service:
        for language, catalogue in languages.catalogues().items():
            replies: dict[str, dict[str, str]] = {players: {} for players in _FIRST_ANSWERS}
            for players, paths in _FIRST_ANSWERS.items():
                for path in paths:
                    request = api.Request("GET", path, catalogue=catalogue)
                    replies[players][path] = api.dispatch(service, request).result().body
            (folder / f"{language}.json").write_text(json.dumps(replies))


def bundle(entry: Path, output: Path, form: str = "esm") -> None:
    """One file for a module and all that it imports, so that a phone makes one request."""
    options = ("--bundle", "--minify", f"--format={form}", "--target=es2022")
    run(NPM / ".bin" / "esbuild", entry, *options, f"--outfile={output}")
