"""The solver under gcc's sanitizers: `make check-sanitizers`. Each gets a build of its own."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

THREADS_SHARE_A_TABLE = """
for variant, number in [("freecell", 3), ("bakers-game", 2)]:
    start = freecell.deal(number, variant=variant)
    asked = [{}, {"jobs": 2}, {"jobs": 4}, {"jobs": 4, "memory": 1}]
    results = [freecell.solve(start, shortest=True, timeout=600, **how) for how in asked]
    assert len({result.player_moves for result in results if result.shortest}) == 1
"""

THE_EXTREME_TABLES = """
from freecell.rules import VARIANTS
from freecell.solver import trapped_cards
limits = {"max_positions": 20_000, "timeout": 600}
for variant in VARIANTS:
    fewest = len(variant.dealt_cells)
    for columns, cells in [(4, fewest), (4, 8), (10, fewest), (10, 8)]:
        start = freecell.deal(columns + cells, cells, variant=variant, columns=columns)
        one_pile = [()] * (columns - 1) + [freecell.cards.DECK]
        for position in (start, freecell.Position(one_pile, [None] * cells, [0] * 4, variant)):
            for autoplay in ("off", "safe", "all"):
                freecell.solve(position, shortest=True, autoplay=autoplay, jobs=2, **limits)
            freecell.analyse(position, **limits)
            freecell.fewest_cells(position, **limits)
            trapped_cards(position, **limits)
"""


@pytest.mark.parametrize(
    ("sanitizer", "library", "work"),
    [
        ("thread", "libtsan.so", THREADS_SHARE_A_TABLE),
        ("address", "libasan.so", THE_EXTREME_TABLES),
    ],
    ids=["thread", "address"],
)
def test_a_sanitizer_finds_nothing(tmp_path, sanitizer, library, work):
    package = build_with(sanitizer, tmp_path)
    runtime = subprocess.check_output(["gcc", f"-print-file-name={library}"], text=True).strip()
    program = f"import freecell\nassert freecell.__path__ == [{str(package)!r}]\n{work}"
    done = subprocess.run(
        # The sanitizers of gcc 12 cannot cope with the widest random addresses.
        ["setarch", "-R", "env", f"LD_PRELOAD={runtime}", sys.executable, "-c", program],
        env=os.environ | {"ASAN_OPTIONS": "detect_leaks=0", "PYTHONMALLOC": "malloc"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert (done.returncode, done.stderr) == (0, "")


def build_with(sanitizer, folder):
    """A copy of the package, whose solver is compiled from the C that `make` has generated."""
    package = folder / "freecell"
    shutil.copytree(ROOT / "src" / "freecell", package, ignore=shutil.ignore_patterns("*.so"))
    generated = ROOT / "build" / "cython" / "src" / "freecell"
    for source in [*package.glob("solver/builds/*.pyx"), *package.glob("solver/core/*.pyx")]:
        c_file = generated / source.relative_to(package).with_suffix(".c")
        options = ["-shared", "-fPIC", "-w", "-O1", "-g", f"-fsanitize={sanitizer}"]
        headers = f"-I{sysconfig.get_path('include')}"
        subprocess.run(
            ["gcc", *options, headers, c_file, "-o", source.with_suffix(".so")], check=True
        )
    return package
