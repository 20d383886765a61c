"""The solver's modules as WebAssembly that Pyodide can load.

They use only Python's limited API, which is the same in every release. So this Python's headers
and Zig's C compiler will do, and no Emscripten is needed.
"""

import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import Final

from .steps import HERE, PACKAGE, ROOT, cached, run

_SOURCES: Final = PACKAGE / "solver"
_ZIG: Final = (sys.executable, "-m", "ziglang")
_COMPILE: Final = (
    *("cc", "-c", "-target", "wasm32-wasi", "-O3", "-g0", "-fPIC", "-fvisibility=default"),
    # Zig's default processor has features that older browsers refuse.
    "-mcpu=mvp+mutable_globals+sign_ext+bulk_memory+nontrapping_fptoint",
    *("-DNDEBUG", "-DPy_LIMITED_API=0x030b0000", "-DCYTHON_LIMITED_API=1"),
)
_LINK: Final = ("wasm-ld", "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic")


def compile_solver() -> dict[Path, Path]:
    """Each of its Cython modules as a file NAME.abi3.so, by its path within the package."""
    # Whatever it is asked, setup.py first turns the sources that have changed into C.
    run(sys.executable, "setup.py", "--name")
    sources = [
        file for name in ("builds", "core") for file in sorted(_SOURCES.glob(f"{name}/*.pyx"))
    ]
    names = [source.relative_to(PACKAGE).with_suffix(".abi3.so") for source in sources]
    with ThreadPoolExecutor(2) as pool:
        return dict(zip(names, pool.map(_module, sources), strict=True))


def _module(source: Path) -> Path:
    c_file = ROOT / "build" / "cython" / source.relative_to(ROOT).with_suffix(".c")

    def make(module: Path) -> None:
        headers, compiled = module.with_name("include"), module.with_suffix(".o")
        shutil.copytree(sysconfig.get_path("include"), headers)
        shutil.copy(HERE / "pyconfig.h", headers)
        run(*_ZIG, *_COMPILE, f"-I{headers}", c_file, "-o", compiled)
        run(*_ZIG, *_LINK, f"--export=PyInit_{source.stem}", "--strip-all", compiled, "-o", module)

    inputs = [c_file, HERE / "pyconfig.h", Path(__file__)]
    return cached(f"{source.stem}.abi3.so", [*inputs, version("ziglang")], make)
