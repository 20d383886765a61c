"""Every command takes a table."""

import json

from support.command import run_freecell
from support.samples import SAMPLES

from freecell import deal, read_board, shuffled

TABLE = ("--variant", "Eight Off", "--columns", 10, "--cells", 7)
START = deal(617, 7, variant="eight-off", columns=10)


def test_what_is_shown_reads_back():
    for form in ([], ["--plain"], ["--json"]):
        assert read_board(run_freecell("show", 617, *TABLE, *form).stdout) == START
    assert read_board(run_freecell("show", "seed7-12").stdout) == shuffled("seed7-12")


def test_a_solution_verifies_on_the_table_that_it_names_and_on_no_other():
    solution = run_freecell("solve", 617, *TABLE).stdout
    assert run_freecell("verify", 617, "-", stdin=solution).stdout.startswith("Won in")
    moves = " ".join(json.loads(run_freecell("solve", 617, *TABLE, "--json").stdout)["moves"])
    assert run_freecell("verify", 617, "-", *TABLE, stdin=moves).returncode == 0
    assert run_freecell("verify", 617, "-", "--columns", 10, stdin=moves).returncode == 1


def test_a_board_of_ten_columns_needs_its_table_named():
    board = SAMPLES / "reported" / "ten-columns.txt"
    refused = run_freecell("analyse", board)
    assert refused.returncode == 2 and "--variant seahaven" in refused.stderr
    assert "Unwinnable" in run_freecell("analyse", board, "--variant", "seahaven").stdout


def test_unlimited_runs_cannot_be_counted_in_single_cards():
    refused = run_freecell("solve", 1, "--variant", "relaxed", "--single-cards")
    assert refused.returncode == 2 and "Relaxed FreeCell cannot be counted" in refused.stderr


def test_the_terminal_game_plays_the_family():
    typed = "rules\n10a\nnew bakers-game 617\n12\ngames\n"
    said = run_freecell("play", 1, "--text", "--variant", "seahaven", stdin=typed).stdout
    for words in (
        "Deal 1 of Seahaven Towers, 0 moves",
        "Only a king",
        "goes to cell a. Column 10 ends in",
        "J♦ cannot go on K♠: columns go down one rank at a time, in one suit.",
        "Game 1: deal 1 of Seahaven Towers, 1 move",
    ):
        assert words in said
