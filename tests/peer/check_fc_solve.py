"""fc-solve reads the boards that we write, and we verify the solutions that it writes.

`make check-fc-solve` installs fc-solve and runs this. Without fc-solve it fails; it never skips.
"""

import subprocess

import pytest

from freecell import BadInput, deal, read_board
from freecell.formats import Document


def fc_solve(position, *options):
    command = ["fc-solve", "--freecells-num", str(len(position.cells)), "-l", "lg", *options]
    board = f"{position}\n"
    return subprocess.run(command, input=board, capture_output=True, text=True, timeout=60).stdout


def assert_wins(position, solution):
    (reading,) = Document(solution).replays(position)
    assert (reading.outcome, reading.dialect, reading.remarks) == ("won", "full", [])


@pytest.mark.parametrize("number", range(1, 101))
def test_a_deal(number):
    assert_wins(deal(number), fc_solve(deal(number), "-m", "-snx"))


@pytest.mark.parametrize("number", range(1, 21))
def test_its_other_ways_of_writing_moves(number):
    start = deal(number)
    for options in ["-m"], ["-sam"], ["-p", "-t", "-sam"]:
        assert_wins(start, fc_solve(start, *options))
    reading = Document(fc_solve(start, "-m", "-sn")).replays(start)[0]
    assert reading.outcome == "won" or "Counts are missing" in str(reading.remarks[-1])
    with pytest.raises(BadInput, match="with -m"):
        Document(fc_solve(start))


@pytest.mark.parametrize("display", ["", "-p", "-p -t"])
@pytest.mark.parametrize("cells", range(8))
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
