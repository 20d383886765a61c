"""What building needs from the machine, and what to tell someone whose machine lacks it."""

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"


def check_headers() -> None:
    """Exit with advice unless Python's C headers are installed."""
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(
            "Python's headers are missing, and the solver is compiled against them. Install them:\n"
            f"  Debian, Ubuntu:  sudo apt install {PYTHON}-dev\n"
            f"  Fedora:          sudo dnf install {PYTHON}-devel"
        )


def find_compiler() -> str | None:
    """The command of a C compiler that works, Python's own if possible, or None."""
    candidates = [sysconfig.get_config_var("CC"), "cc", "gcc", "clang"]
    return os.environ.get("CC") or next(filter(_compiles, filter(None, candidates)), None)


def _compiles(command: str) -> bool:
    """Being on the PATH is not enough: macOS has a stub, and gcc may lack the C library."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text("#include <stdlib.h>\nint main(void) { return 0; }\n")
        try:
            probe = [*shlex.split(command), "probe.c"]
            return subprocess.run(probe, cwd=folder, capture_output=True).returncode == 0
        except OSError:
            return False
