"""Compiles the solver. Everything else about the package is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOLVER = Path("src/freecell/solver")
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-fno-wrapv"]

setup(
    ext_modules=cythonize(
        [
            Extension(f"freecell.solver.{source.stem}", [str(source)], extra_compile_args=FLAGS)
            for source in sorted(SOLVER.glob("*.pyx"))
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
