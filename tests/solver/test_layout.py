"""import-linter cannot read Cython, so the order of the solver's imports is held here."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import freecell.solver

SOLVER = Path(freecell.solver.__file__).parent
FOLDERS = ["core", "scoring", "shortest", "verdict", "builds"]
"""Each may import from those before it."""


def imports_by_module():
    imports = {}
    for source in (file for folder in FOLDERS for file in (SOLVER / folder).glob("*.p[xy]*")):
        named = re.findall(r"^from freecell\.solver\.(\w+)\.(\w+)", source.read_text("utf-8"), re.M)
        imports.setdefault((source.parent.name, source.stem), set()).update(named)
    assert ("core", "budget") in imports["verdict", "engine"]
    return imports


def test_folders_import_downwards_only():
    upwards = [
        (module, imported)
        for module, imports in imports_by_module().items()
        for imported in imports
        if FOLDERS.index(imported[0]) > FOLDERS.index(module[0])
    ]
    assert upwards == []


def test_no_modules_import_each_other_in_a_circle():
    imports = imports_by_module()
    assert set(TopologicalSorter(imports).static_order()) == set(imports)
