"""The folder, and the solver as it is compiled for it."""

import json
import re
from pathlib import Path

import pytest
from support.main_tests import MAIN_TESTS
from support.playing import start

from app_build.release import first_visit_bytes

pytestmark = pytest.mark.app

COUNT_POSITIONS = """
import json, freecell
limits = dict(timeout=600, memory=256)
results = [freecell.solve(freecell.deal(n), **limits) for n in (1, 617, 1941, 11982, 8589934591)]
results += [freecell.solve(freecell.deal(n, cells=2), **limits) for n in range(1, 9)]
results += [freecell.solve(freecell.deal(n), shortest=True, max_positions=2_000_000, **limits)
            for n in (2, 617)]
counts = json.dumps([[r.verdict, r.positions, r.notation] for r in results])
"""
IMPORT_ALL = """
import importlib, pathlib, freecell
root = pathlib.Path(freecell.__file__).parents[1]
files = [*root.glob("freecell/**/*.pyc"), *root.glob("freecell/**/*.so")]
names = [".".join(file.relative_to(root).parts).rsplit(".", 1)[0] for file in files]
names = {name.removesuffix(".__init__").removesuffix(".abi3") for name in names}
len([importlib.import_module(name) for name in names - {"freecell.api.checking"}])
"""


def test_the_solver_counts_the_same_positions_and_finds_the_same_lines(pyodide):
    natively = {}
    exec(COUNT_POSITIONS, natively)
    assert json.loads(pyodide.run(f"{COUNT_POSITIONS}\ncounts")) == json.loads(natively["counts"])


def test_a_search_that_is_refused_memory_does_not_know(pyodide):
    search = "freecell.solve(freecell.deal(9452398), memory={}, timeout=600).verdict"
    verdicts = [pyodide.run(f"import freecell; {search.format(size)}") for size in (1, 256)]
    assert verdicts == ["unknown", "unwinnable"]


def test_every_module_has_the_parts_of_the_library_that_it_imports(pyodide):
    assert pyodide.run(IMPORT_ALL) > 100


@pytest.mark.parametrize("path", ["/api/preview", "/api/games"])
def test_json_that_is_nested_without_end_is_refused(pyodide, path):
    response = pyodide.client().post(path, json={"text": '{"columns": ' + "[" * 100_000})
    assert response.status_code == 422


def test_it_is_7_mb_at_most_gzipped_and_carries_its_licences(built_app):
    assert first_visit_bytes(built_app) <= 7_000_000
    licences = (built_app / "licences.txt").read_text(encoding="utf-8")
    for words in ("Mozilla Public License", "Thomas Kemmer", "chardet", "PYTHON SOFTWARE"):
        assert words in licences
    for words in ("error-stack-parser", "Makoto Matsumoto", "LLVM Exceptions to", "David M. Gay"):
        assert words in licences


def test_each_of_the_main_tests_exists():
    sources = "".join(file.read_text() for file in Path(__file__).parents[1].glob("page/*.py"))
    assert MAIN_TESTS - set(re.findall(r"def (test_\w+)", sources)) == set()


def test_the_daily_puzzle_is_the_same_as_on_a_computer(pyodide, server):
    with server.client() as computer:
        games = [
            start(api, kind="puzzle", date="2027-01-05") for api in (computer, pyodide.client())
        ]
    here, there = ((game["position"], game["puzzle"]) for game in games)
    assert here == there
