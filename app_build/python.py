"""The app's python/ folder: Pyodide, and the Python that it runs, compiled ahead of time."""

import json
import shutil
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Final

from .solver import compile_solver
from .steps import CACHE, HERE, NPM, PACKAGE, cached, copy_into, run

PYODIDE: Final = NPM / "pyodide"
LIBRARIES: Final = ("cachetools", "chardet", "ijson", "typing_extensions")
"""From PyPI. Each works without its compiled parts, if it has any."""

_FOR_OTHER_HOSTS: Final = {"__main__.py", "cli", "page", "server", "surveys"}
_UNUSED_STANDARD_MODULES: Final = """
    _markupbase _pydatetime _pyio _pyrepl _ssl _sysconfigdata__emscripten_wasm32-emscripten argparse
    asyncio bdb cProfile calendar cmd compileall concurrent.futures.process concurrent.interpreters
    configparser ctypes difflib doctest email encodings.idna encodings.punycode filecmp fileinput
    ftplib getopt getpass html http imaplib importlib.metadata logging.config
    logging.handlers mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools
    pkgutil platform plistlib poplib profile pstats pty py_compile pyclbr pydoc pyodide.console
    pyodide.http quopri rlcompleter runpy sched selectors shelve smtplib socket socketserver ssl
    stringprep subprocess symtable sysconfig tabnanny tarfile timeit tomllib trace tracemalloc
    unittest urllib.request urllib.robotparser uuid wave webbrowser wsgiref xml xmlrpc zipapp
    zoneinfo
"""
# Nothing here awaits in Python, and asyncio would be a sixth of the library and of its start.
_NO_EVENT_LOOP: Final = {
    "asyncio.py": b"",
    # A snapshot expects Python to hold on to that function, as the real event loop does.
    "pyodide/webloop.py": (
        b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass"
    ),
}

Files = dict[str, bytes]


def write_python(folder: Path) -> None:
    archives = [
        _archive("python_stdlib.zip", dict(_standard_library()) | _NO_EVENT_LOOP),
        _archive("libraries.zip.zst", dict(_libraries())),
        _archive("freecell.zip.zst", dict(_freecell())),
    ]
    copy_into(folder, *archives, PYODIDE / "pyodide.asm.wasm")
    # Some hosts do not know that .mjs is JavaScript.
    for script in ("pyodide", "pyodide.asm"):
        shutil.copyfile(PYODIDE / f"{script}.mjs", folder / f"{script}.js")
    # It needs the list of the packages that it could fetch, which is none.
    packages = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(packages))


def _standard_library() -> Iterator[tuple[str, bytes]]:
    unused = tuple(f"{module}." for module in _UNUSED_STANDARD_MODULES.split())
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        for name in archive.namelist():
            is_unused = name.replace("/", ".").startswith(unused)
            if name.endswith(".py") and not is_unused:
                yield name, archive.read(name)


def _libraries() -> Iterator[tuple[str, bytes]]:
    for library in LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix in (".py", ".bin"):
                yield file.as_posix(), file.read_binary()


def _freecell() -> Iterator[tuple[str, bytes]]:
    for file in PACKAGE.rglob("*"):
        name = file.relative_to(PACKAGE)
        if file.suffix in (".py", ".json") and name.parts[0] not in _FOR_OTHER_HOSTS:
            yield f"freecell/{name.as_posix()}", file.read_bytes()
    for name, module in compile_solver().items():
        yield f"freecell/{name.as_posix()}", module.read_bytes()


def _archive(name: str, files: Files) -> Path:
    """Those files in a zip, with bytecode in place of source: that is most of a start's time."""
    sources = CACHE / "sources.zip"
    with zipfile.ZipFile(sources, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    compiler = [HERE / "precompile.js", HERE / "precompile.py"]
    return cached(
        name,
        [sources, *compiler, PYODIDE / "package.json"],
        lambda made: run("node", *compiler, sources, made),
    )
