"""fc-solve reads the boards that we write, and we verify the solutions that it writes.

`make check-fc-solve` installs fc-solve and runs this. Without fc-solve it fails; it never skips.
"""

import subprocess

import pytest

from freecell import deal, read_board
from freecell.formats import Document, write_board


def fc_solve(position, *options):
    command = ["fc-solve", "--freecells-num", str(len(position.cells)), "-l", "lg", *options]
    board = write_board(position)
    return subprocess.run(command, input=board, capture_output=True, text=True, timeout=60).stdout


def assert_wins(position, solution):
    (reading,) = Document(solution).replays(position)
    assert (reading.outcome, reading.dialect, reading.remarks) == ("won", "full", [])


@pytest.mark.parametrize("number", range(1, 101))
def test_a_deal(number):
    assert_wins(deal(number), fc_solve(deal(number), "-m", "-snx"))


# Its plain display wraps the cells after the fourth, and those we do not read.
@pytest.mark.parametrize(
    ("display", "cells"),
    [("", cells) for cells in range(5)] + [(form, n) for form in ["-p", "-p -t"] for n in range(8)],
)
def test_a_game_under_way_and_each_of_its_displays(cells, display):
    solved = 0
    # With no cells, few deals can be won: these can.
    for number in [164, 892, 1012]:
        start = deal(number, cells)
        (line,) = Document(fc_solve(start, "-m", "-snx")).replays(start)
        for step in line.steps[5:-5:15]:
            transcript = fc_solve(step.after, "-sam", "-snx", *display.split())
            assert read_board(transcript, cells) == step.after
            assert_wins(step.after, transcript)
            solved += 1
    assert solved >= 3
