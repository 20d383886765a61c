"""setuptools, with Zig's C compiler fetched for the build where the machine has none.

It also compiles the translations.
"""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any

from compile_languages import compile_languages
from setuptools import build_meta
from toolchain import check_headers, find_compiler

ZIG = "ziglang>=0.13,<1"

build_sdist = build_meta.build_sdist
prepare_metadata_for_build_wheel = build_meta.prepare_metadata_for_build_wheel
prepare_metadata_for_build_editable = build_meta.prepare_metadata_for_build_editable


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    check_headers()
    # On Windows setuptools finds Microsoft's compiler by itself, or says how to get it.
    return [] if os.name == "nt" or find_compiler() else [ZIG]


get_requires_for_build_editable = get_requires_for_build_wheel


def build_wheel(*arguments: Any, **keywords: Any) -> str:
    _choose_compiler()
    compile_languages()
    # setuptools packs whatever earlier builds left here, such as the tests' probe.
    for leftovers in Path("build").glob("lib*"):
        shutil.rmtree(leftovers)
    return str(build_meta.build_wheel(*arguments, **keywords))


def build_editable(*arguments: Any, **keywords: Any) -> str:
    _choose_compiler()
    compile_languages()
    return str(build_meta.build_editable(*arguments, **keywords))


def _choose_compiler() -> None:
    if os.name == "nt" or os.environ.get("CC"):
        return
    compiler = find_compiler()
    if compiler == sysconfig.get_config_var("CC"):
        return
    # Unless told, Zig builds for this very processor, and the wheel would crash on older ones.
    compiler = compiler or shlex.join([sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline"])
    link = "-shared -undefined dynamic_lookup" if sys.platform == "darwin" else "-shared"
    os.environ.update(CC=compiler, LDSHARED=f"{compiler} {link}")
