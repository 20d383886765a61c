"""fc-solve reads the boards that we write, and we verify the solutions that it writes.

`make check-fc-solve` installs fc-solve and runs this. Without fc-solve it fails; it never skips.
"""

import subprocess

import pytest
from support.family import each_variant

from benchmarks.fc_solve_library import FcSolve, board_of
from freecell import BadInput, deal, read_board
from freecell.formats import Document
from freecell.rules import Table, TableChoice
from freecell.solver import judge


def fc_solve(position, *options):
    table = position.table
    command = [
        *("fc-solve", "--game", table.variant.fc_solve_name),
        *("--stacks-num", str(table.columns), "--freecells-num", str(table.cells)),
        *(("-l", "lg") if table.is_eight_column_freecell else ("-mi", "200000")),
        *options,
    ]
    board = f"{position}\n"
    return subprocess.run(command, input=board, capture_output=True, text=True, timeout=60).stdout


def assert_wins(position, solution):
    (reading,) = Document(solution, TableChoice(position.variant, len(position.columns))).replays(
        position
    )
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


@pytest.mark.parametrize("columns", [None, 7, 9, 10])
@each_variant
def test_a_variants_solutions_in_notation_and_in_sentences(variant, columns):
    solved = 0
    for number in range(1, 7):
        start = deal(number, variant=variant, columns=columns)
        if "This game is solveable" in (in_notation := fc_solve(start, "-m", "-snx")):
            assert_wins(start, in_notation)
            assert_wins(start, fc_solve(start, "-m"))
            solved += 1
    assert solved


@pytest.mark.parametrize(("columns", "fewer_cells"), [(None, 0), (None, 2), (6, 0), (10, 2)])
@each_variant
def test_no_verdict_contradicts_its_search_of_every_move(variant, columns, fewer_cells):
    """Its default search misses wins, so only this one proves a loss."""
    table = Table.of(variant, columns, max(variant.cells - fewer_cells, len(variant.dealt_cells)))
    every_move = "0123456789ABCDE" if variant.unlimited_runs else "01ABCDE"
    settled = 0
    with FcSolve(table, "-to", every_move, "-mi", "30000") as peer:
        for number in range(1, 41):
            start = deal(number, table.cells, variant=variant, columns=columns)
            if (theirs := peer.judge(board_of(start))) != "unknown":
                assert judge(start) == theirs, start
                settled += 1
    assert settled >= 5
