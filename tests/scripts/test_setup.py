"""Set-up on machines that lack something. Whole builds take minutes, and are not run here."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from unittest.mock import Mock

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Makes a program out of a line of shell. They are all that the PATH has."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.delenv("PYTHON", raising=False)

    def add(name, line):
        (folder / name).write_text(f"#!/bin/sh\n{line}\n")
        (folder / name).chmod(0o755)

    return add


@pytest.fixture
def toolchain(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    import toolchain

    return toolchain


@pytest.fixture
def prepare(toolchain, tmp_path, monkeypatch):
    """The set-up script, in a small checkout of its own."""
    import prepare

    (tmp_path / "builds").mkdir()
    for name in ["pyproject.toml", "setup.py", "builds/search.pyx", "table.pxd", "search.abi3.so"]:
        (tmp_path / name).write_text("")
    for name, path in {"ROOT": tmp_path, "SOLVER": tmp_path, "VENV": tmp_path / "venv"}.items():
        monkeypatch.setattr(prepare, name, path)
    monkeypatch.setattr(prepare, "VENV_PYTHON", tmp_path / "venv" / "bin" / "python")
    return prepare


def with_python(**environment):
    command = ["/bin/sh", SCRIPTS / "with-python.sh", "-c", "print('ran')"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_an_old_python_is_passed_over_or_named(programs):
    programs("python3", '[ "$1" = --version ] && echo Python 3.9.2')
    refused = with_python()
    assert (
        refused.returncode == 1 and "3.11 or later, and python3 is Python 3.9.2" in refused.stderr
    )
    programs("python3.12", f'exec "{sys.executable}" "$@"')
    assert with_python().stdout == "ran\n"
    assert "and python3 is Python 3.9.2" in with_python(PYTHON="python3").stderr


def test_missing_headers_are_named(toolchain, tmp_path, monkeypatch):
    toolchain.check_headers()
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-dev"):
        toolchain.check_headers()


def test_a_missing_venv_is_named(prepare, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        prepare.prepare_game()


def test_only_a_compiler_that_works_counts(toolchain, programs, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_config_var", lambda name: "absent-gcc -pthread")
    programs("cc", "exit 1")
    assert toolchain.find_compiler() is None
    programs("clang", "exit 0")
    assert toolchain.find_compiler() == "clang"


def test_the_solver_is_compiled_just_when_it_must_be(prepare, tmp_path, monkeypatch):
    prepare.VENV_PYTHON.parent.mkdir(parents=True)
    prepare.VENV_PYTHON.symlink_to(shutil.which("true"))
    installs = []
    monkeypatch.setattr(prepare, "_pip_install", lambda *arguments: installs.append(arguments))

    def compiles():
        installs.clear()
        prepare.prepare_game()
        return bool(installs)

    assert compiles() and not compiles()
    for source in ["builds/search.pyx", "included.pyx", "table.pxd", "setup.py", "pyproject.toml"]:
        (tmp_path / source).write_text("# changed")
        assert compiles() and not compiles()
    (tmp_path / "tests/support/probes").mkdir(parents=True)
    (tmp_path / "probe_one.abi3.so").write_text("")
    (tmp_path / "tests/support/probes/probe_one.pyx").write_text("# new")
    assert compiles() and not compiles()
    (tmp_path / "search.abi3.so").unlink()
    assert compiles()


def test_languages_are_compiled_just_when_they_must_be(prepare, tmp_path, monkeypatch):
    source, compiled = tmp_path / "po" / "de.po", tmp_path / "languages" / "de.mo"
    for folder in (source.parent, compiled.parent, prepare.VENV):
        folder.mkdir()
    monkeypatch.setattr(prepare, "PAGE", tmp_path)
    monkeypatch.setattr(prepare, "prepare_tools", Mock())

    def compiles():
        monkeypatch.setattr(prepare, "_run", Mock(side_effect=lambda _: compiled.write_text("x")))
        prepare.prepare_languages()
        return prepare._run.called

    assert not compiles()
    for text in ("new", "corrected"):
        source.write_text(text)
        assert compiles() and not compiles()
    compiled.unlink()
    assert compiles()
    source.unlink()
    assert compiles()


@pytest.mark.parametrize(
    ("command", "has_probe"),
    [("bdist_wheel", False), ("editable_wheel", True), ("build_ext --inplace", True)],
)
def test_only_a_checkout_gets_the_probe(command, has_probe, monkeypatch):
    # The build's tools need not be installed: pip fetches them for each build.
    setuptools = Mock(Extension=lambda name, *sources, **options: name)
    monkeypatch.setitem(sys.modules, "setuptools", setuptools)
    monkeypatch.setitem(sys.modules, "Cython.Build", Mock(cythonize=lambda names, **options: names))
    monkeypatch.setattr(sys, "argv", ["setup.py", *command.split()])
    monkeypatch.chdir(SCRIPTS.parent)
    runpy.run_path("setup.py")
    modules = setuptools.setup.call_args.kwargs["ext_modules"]
    assert "freecell.solver.builds.by_suit" in modules
    assert ("freecell.solver.probe_by_suit" in modules) == has_probe


def test_a_missing_system_package_is_installed_or_named(prepare, programs, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    with pytest.raises(SystemExit, match="apt install freecell-solver-bin"):
        prepare.prepare_fc_solve()
    programs("env", f'echo "$@" >> "{tmp_path}/asked"')
    programs("apt-get", "exit 0")
    programs("apt-cache", "echo Package: $2")
    prepare.prepare_chromium()
    asked = (tmp_path / "asked").read_text()
    assert "--no-install-recommends libatomic1" in asked
    assert "--no-install-recommends chromium" in asked
