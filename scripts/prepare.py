"""Sets up what a `make` target needs: `prepare.py game test chromium`.

Each part is skipped if nothing that it depends on has changed. Only the standard library is used.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from toolchain import PYTHON, check_headers

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / "bin" / "python"
SOLVER = ROOT / "src" / "freecell" / "solver"
PAGE = ROOT / "src" / "freecell" / "page"

LAUNCH_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""


def prepare_game() -> None:
    """The environment, with the game in it and its solver compiled from today's sources."""
    _prepare_environment()
    probes = ROOT / "tests" / "support" / "probes"
    cython = sorted([*SOLVER.rglob("*.pyx"), *SOLVER.rglob("*.pxd"), *probes.glob("*.pyx")])
    sources = [ROOT / "pyproject.toml", ROOT / "setup.py", *cython]
    modules = [
        *SOLVER.glob("builds/*.pyx"),
        *SOLVER.glob("core/*.pyx"),
        *probes.glob("probe_*.pyx"),
    ]
    # An editable install remembers where the checkout is, so moving it counts as a change.
    inputs = b"".join([bytes(ROOT), *(source.read_bytes() for source in sources)])
    compiled = all(any(SOLVER.rglob(f"{module.stem}.*.so")) for module in modules)
    if not compiled or _has_changed("game", inputs):
        check_headers()
        _tell("Installing FreeCell Coach and compiling its solver. This takes a minute or two.")
        _pip_install("--editable", str(ROOT))
        _remember("game", inputs)


def prepare_languages() -> None:
    """po/*.po, compiled. A corrected sentence does not wait for the solver to be compiled again."""
    languages = sorted(ROOT.glob("po/*.po"))
    sources = [*languages, *ROOT.glob("scripts/*_languages.py"), *PAGE.glob("*.webmanifest")]
    inputs = b"".join(source.read_bytes() for source in sources)
    compiled = {file.stem for file in PAGE.glob("languages/*.mo")}
    is_stale = bool(languages) and _has_changed("languages", inputs)
    if is_stale or compiled != {file.stem for file in languages}:
        prepare_tools("translating")
        if not _run([str(VENV_PYTHON), "scripts/compile_languages.py"]):
            sys.exit("A translation could not be compiled; the reason is above.")
        _remember("languages", inputs)


def prepare_tools(group: str) -> None:
    """One of pyproject.toml's dependency groups."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    requirements = project["dependency-groups"][group]
    inputs = f"{ROOT} {requirements}".encode()
    if _has_changed(group, inputs):
        _tell(f"Installing the {group} tools.")
        _pip_install(*requirements)
        _remember(group, inputs)


def prepare_chromium() -> None:
    """The system's Chromium, or else Playwright's own."""
    playwright = [str(VENV_PYTHON), "-m", "playwright"]
    # Playwright brings its own Node.js, which needs one library that a bare Debian lacks.
    if not _works([*playwright, "--version"]) and not _apt_install("libatomic1"):
        sys.exit("Playwright does not start. On Debian or Ubuntu: sudo apt install libatomic1")
    launch = [str(VENV_PYTHON), "-c", LAUNCH_CHROMIUM]
    if shutil.which("chromium") or shutil.which("chromium-browser") or _works(launch):
        return
    if os.geteuid() == 0 and _apt_install("chromium"):
        # Debian's lighter build, which most of the tests prefer and none needs.
        _apt_install("chromium-headless-shell")
        return
    _tell("Downloading Chromium for the browser tests.")
    _run([*playwright, "install", "chromium"])
    if not _works(launch) and not _apt_install("chromium"):
        sys.exit(
            "The tests need Chromium, and none could be installed and started.\n"
            "Install your system's chromium package, or run:\n"
            "  sudo .venv/bin/playwright install --with-deps chromium"
        )


def prepare_cjk_fonts() -> None:
    """For the screens in Japanese. Other systems have such fonts of their own."""
    if shutil.which("apt-get") and not _works(["fc-list", "--quiet", ":lang=ja"]):
        _apt_install("fonts-noto-cjk")


def prepare_fc_solve() -> None:
    """The solver that ours is checked and measured against."""
    if not shutil.which("fc-solve") and not _apt_install("freecell-solver-bin"):
        sys.exit("This needs fc-solve. On Debian or Ubuntu: sudo apt install freecell-solver-bin")


def prepare_gcc() -> None:
    """For its sanitizers."""
    if not shutil.which("gcc") and not _apt_install("gcc", "libc6-dev"):
        sys.exit("This needs gcc. On Debian or Ubuntu: sudo apt install gcc")


def prepare_firefox_and_webkit() -> None:
    """The other browsers that the app is played in, and a virtual screen for WebKit."""
    programs = ("firefox-esr", "WebKitWebDriver", "Xvfb")
    packages = ("firefox-esr", "webkit2gtk-driver", "xvfb")
    if not all(map(shutil.which, programs)) and not _apt_install(*packages):
        sys.exit(f"This needs Debian's packages: sudo apt install {' '.join(packages)}")


def prepare_node() -> None:
    """What checks the page, and what builds it into the app: Pyodide and esbuild."""
    if not shutil.which("npm") and not _apt_install("nodejs", "npm"):
        sys.exit("This needs Node.js 18.18 or later with npm. Install them.")
    inputs = (ROOT / "package.json").read_bytes()
    if not (ROOT / "node_modules").exists() or _has_changed("node", inputs):
        _tell("Installing the packages from npm.")
        if not _run(["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"]):
            sys.exit("npm could not install them; its message is above.")
        _remember("node", inputs)


def _prepare_environment() -> None:
    if _works([str(VENV_PYTHON), "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]):
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make a virtual environment. Install that part of it:\n"
            f"  Debian, Ubuntu:  sudo apt install {PYTHON}-venv {PYTHON}-dev"
        )
    if not _run([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"Could not make a virtual environment in {VENV}.")


def _pip_install(*arguments: str) -> None:
    pip = [str(VENV_PYTHON), "-m", "pip", "--disable-pip-version-check"]
    # `uv run` makes the same folder, without pip.
    if not _works([*pip, "--version"]) and not _works([str(VENV_PYTHON), "-m", "ensurepip"]):
        sys.exit(f"{VENV} has no pip. Delete it and try again.")
    if not _run([*pip, "install", "--quiet", *arguments]):
        sys.exit("pip could not install it; its message is above. It needs to reach PyPI.")


def _apt_install(*packages: str) -> bool:
    """Install Debian packages as root, or through sudo if someone is there to be asked."""
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    can_ask = sys.stdin.isatty() and shutil.which("sudo")
    if not shutil.which("apt-get") or (as_root and not can_ask):
        return False
    _tell(f"Installing {' and '.join(packages)} with apt.")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _run([*apt, "update"])
    # Ubuntu has no package named chromium, and would take a stub for its snap in its place.
    offered = subprocess.run(["apt-cache", "show", *packages], capture_output=True).stdout
    return bool(offered.strip()) and _run([*apt, "install", "--no-install-recommends", *packages])


def _has_changed(part: str, inputs: bytes) -> bool:
    stamp = VENV / f"prepared-{part}"
    return not stamp.exists() or stamp.read_text() != hashlib.sha256(inputs).hexdigest()


def _remember(part: str, inputs: bytes) -> None:
    (VENV / f"prepared-{part}").write_text(hashlib.sha256(inputs).hexdigest())


def _run(command: Sequence[str]) -> bool:
    """Run a command for all to see. Standard output is left to the game's address."""
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def _works(command: Sequence[str]) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


PARTS: dict[str, Callable[[], None]] = {
    "game": prepare_game,
    "app": partial(prepare_tools, "app"),
    "test": partial(prepare_tools, "test"),
    "languages": prepare_languages,
    "translating": partial(prepare_tools, "translating"),
    "lint": partial(prepare_tools, "lint"),
    "chromium": prepare_chromium,
    "cjk-fonts": prepare_cjk_fonts,
    "browsers": partial(prepare_tools, "browsers"),
    "firefox-and-webkit": prepare_firefox_and_webkit,
    "fc-solve": prepare_fc_solve,
    "gcc": prepare_gcc,
    "node": prepare_node,
}

if __name__ == "__main__":
    try:
        for name in sys.argv[1:]:
            PARTS[name]()
    except KeyboardInterrupt:
        sys.exit(130)
