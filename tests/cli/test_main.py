"""What every command shares: its start, its errors and its output."""

import os
import pty
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest
from support.command import COMMAND, run_freecell

from freecell import deal, read_board
from freecell.cli import COMMANDS


def test_version():
    result = run_freecell("--version")
    assert (result.returncode, result.stdout) == (
        0,
        f"FreeCell Coach {version('freecell-coach')}\n",
    )


def test_help_lists_every_command():
    result = run_freecell("--help")
    assert result.returncode == 0
    assert all(command in result.stdout for command in COMMANDS)


def test_options_alone_mean_play():
    options = ["--port", "0", "--no-browser"]
    with subprocess.Popen([*COMMAND, *options], stdout=subprocess.PIPE, text=True) as game:
        try:
            assert "http://127.0.0.1:" in game.stdout.readline()
        finally:
            game.terminate()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "0"], "There is no deal 0"),
        (["show", "8589934592"], "1 to 8,589,934,591"),
        (["show", "no-such-file"], "Cannot read 'no-such-file': No such file"),
        (["show", "."], "Is a directory"),
        (["show", "-", "--json"], "no cards"),
        (["show", "1", "--cells", "9"], "--cells"),
        (["show"], "SOURCE"),
        (["shw", "1"], "No such command"),
    ],
)
def test_bad_input_is_a_message_and_status_2(arguments, message):
    result = run_freecell(*arguments, NO_COLOR="1")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr and "Traceback" not in result.stderr


def test_endless_input_is_refused_without_being_read():
    result = run_freecell("show", "/dev/zero")
    assert result.returncode == 2 and "larger than 1 MB" in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "ascii:strict"])
def test_a_terminal_without_suit_symbols_gets_letters(encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    shown = subprocess.check_output([*COMMAND, "show", "617"], env=environment)
    assert b"10D" in shown
    assert read_board(shown.decode(encoding.split(":")[0])) == deal(617)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_reader_that_went_away_is_no_error_and_no_verdict(options):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, "show", "1", *options], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.fixture
def terminal():
    ours, theirs = pty.openpty()
    yield ours, theirs
    os.close(ours)
    os.close(theirs)


def test_ctrl_c_while_waiting_for_a_board(terminal):
    with subprocess.Popen(
        [*COMMAND, "show", "-"],
        stdin=terminal[1],
        stderr=subprocess.PIPE,
        text=True,
    ) as waiting:
        assert "Ctrl-D" in waiting.stderr.readline()
        waiting.send_signal(signal.SIGINT)
        assert (waiting.stderr.read(), waiting.wait()) == ("", 130)


@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_red_cards_are_red_on_a_terminal(terminal, no_colour, coloured):
    environment = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    subprocess.run([*COMMAND, "show", "1"], stdout=terminal[1], env=environment, check=True)
    assert (b"\x1b[31m" in os.read(terminal[0], 4096)) == coloured


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("import freecell", {"typer", "click", "rich", "fastapi", "starlette", "uvicorn"}),
        ("from freecell.cli import main; main()", {"rich", "pydantic", "sqlite3", "dask"}),
    ],
)
def test_nothing_heavy_is_loaded_at_the_start(program, unwanted):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    loaded = subprocess.check_output([sys.executable, "-c", report + program, "solve", "617"])
    modules = set(loaded.decode().splitlines()[-1].split())
    assert "freecell" in modules and not modules & unwanted
