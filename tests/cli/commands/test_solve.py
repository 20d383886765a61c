import json
import re
import signal
import subprocess
import sys

import pytest
from support.command import COMMAND, run_freecell
from support.surveys import running

import freecell
from freecell.rules import write_board

LONG_PROOF = (37, "--shortest", "--single-cards")
"""It takes minutes."""


def solve(*arguments, **options):
    done = run_freecell("solve", *arguments, "--json", **options)
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("autoplay", ["off", "safe", "all"])
def test_its_line_is_verified(autoplay):
    status, answer = solve(617, "--autoplay", autoplay, "--shorten", 0.05)
    assert (status, answer["verdict"]) == (0, "winnable")
    assert sum(move[1] == "h" for move in answer["moves"]) == 52
    assert (answer["player_moves"] == len(answer["moves"])) == (autoplay == "off")
    assert run_freecell("verify", 617, "-", stdin=" ".join(answer["moves"])).returncode == 0


def test_a_board_on_standard_input():
    board = write_board(freecell.deal(11982))
    assert solve("-", stdin=board)[0] == 1
    assert solve("-", "--cells", 5, stdin=board)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "status", "verdict"),
    [
        ([11982], 1, "unwinnable"),
        ([98714, "--autoplay", "all"], 1, "unwinnable"),
        ([11982, "--timeout", 1e-9], 3, "unknown"),
        ([982, "--cells", 2, "--memory", 1], 3, "unknown"),
    ],
)
def test_the_other_verdicts(arguments, status, verdict):
    code, answer = solve(*arguments)
    assert (code, answer["verdict"], answer["moves"]) == (status, verdict, [])
    assert verdict in run_freecell("solve", *arguments).stdout.splitlines()[-1].lower()


def test_people_get_the_board_and_numbered_moves_in_words():
    board = write_board(freecell.Position([["QS", "KS"], ["KH"], *[[]] * 6], [], [13, 13, 12, 11]))
    lines = run_freecell("solve", "-", "--cells", 0, stdin=board).stdout.splitlines()
    assert ["Q♠", "K♥", *["--"] * 6] in [line.split() for line in lines]
    assert " ".join(lines[-3].split()) == "1. 13v1 K♠ into an empty column then home: Q♠ K♥ K♠"
    assert lines[-1].startswith("Winnable in 1 move, with autoplay safe")


def test_ctrl_c_stops_a_search():
    # The search itself raises the signal, through a C function. No Python runs between that and
    # the end of the beam, so only the compiled search can notice it in time.
    code = """
import _thread, signal, freecell
from freecell.solver.limits import Cancel, start_engine
signal.signal(signal.SIGINT, signal.default_int_handler)
cancel = Cancel()
position = freecell.deal(617)
engine = start_engine(position.variant, 1000, 4096, max_positions=30_000_000, cancel=cancel)
engine.set_up(position, "safe")
engine.judge()
engine.begin_shortening()
cancel.pause(_thread.interrupt_main)
engine.shorten(2_000_000)
"""
    with running(sys.executable, "-c", code, stderr=subprocess.PIPE) as process:
        _, errors = process.communicate(timeout=60)
    assert process.returncode == -signal.SIGINT
    assert "Budget.check" in errors


@pytest.mark.parametrize(
    ("options", "moves"), [([], 29), (["--autoplay", "off"], 70), (["--single-cards"], 73)]
)
def test_the_shortest_win(options, moves):
    status, answer = solve(3, "--shortest", *options)
    assert (status, answer["shortest"]) == (0, True)
    assert answer["player_moves"] == answer["at_least"] == moves
    assert run_freecell("verify", 3, "-", stdin=" ".join(answer["moves"])).returncode == 0


def test_out_of_time_the_best_line_is_given_with_its_bound():
    done = run_freecell("solve", *LONG_PROOF, "--timeout", 0.5)
    assert done.returncode == 0
    assert done.stdout.splitlines()[-1].startswith("Not proved shortest: a win needs at least ")


def test_ctrl_c_gives_the_best_line_and_its_bound():
    command = [*COMMAND, "solve", *LONG_PROOF, "--timeout", 600, "--json"]
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        progress = re.fullmatch(
            r"The shortest win has (\d+) to (\d+) moves\n", process.stderr.readline()
        )
        process.send_signal(signal.SIGINT)
        answer = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, answer["verdict"], answer["shortest"]) == (130, "winnable", False)
    assert int(progress[1]) <= answer["at_least"] < answer["player_moves"] <= int(progress[2])
