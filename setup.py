"""Compiles the solver. Everything else about the package is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOLVER = Path("src/freecell/solver")
PROBES = Path("tests/support/probes")
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-fno-wrapv"]

# The other .pyx files are not modules of their own: those in builds/ include them.
sources = {
    ".".join(source.relative_to("src").with_suffix("").parts): source
    for folder in ("builds", "core")
    for source in sorted((SOLVER / folder).glob("*.pyx"))
}
# Only a checkout runs the tests, so a wheel goes without their view into the solver.
if {"editable_wheel", "--inplace"} & set(sys.argv):
    sources |= {f"freecell.solver.{probe.stem}": probe for probe in PROBES.glob("probe_*.pyx")}

setup(
    ext_modules=cythonize(
        [
            Extension(module, [str(source)], extra_compile_args=FLAGS)
            for module, source in sources.items()
        ],
        include_path=["src"],
        build_dir="build/cython",
        compiler_directives={
            "language_level": 3,
            "auto_pickle": False,
            "boundscheck": False,
            "cdivision": True,
            "initializedcheck": False,
            "wraparound": False,
        },
    )
)
