"""`freecell verify`."""

import json

import pytest
from support.command import run_freecell
from support.samples import SAMPLES, random_record, sample

from freecell.formats import write_record


def verify(source, moves, *options):
    result = run_freecell("verify", source, "-", "--json", *options, stdin=moves)
    return result.returncode, json.loads(result.stdout)


@pytest.mark.parametrize(
    ("name", "status", "expected", "sentence"),
    [
        ("full", 0, {"outcome": "won", "played": 103}, "Won in 103 moves (full dialect)."),
        ("classic-as-typed", 0, {"outcome": "won", "played": 66}, "Won in 66 moves"),
        ("unfinished", 1, {"outcome": "unfinished", "played": 20}, "Unfinished after 20 moves"),
        (
            "illegal-at-12",
            1,
            {
                "outcome": "illegal",
                "played": 11,
                "at": 12,
                "reason": "10♠ cannot go on J♠: columns alternate colours.",
            },
            "Move 12 (13, line 2) is illegal: 10♠ cannot go on J♠",
        ),
    ],
)
def test_outcomes(name, status, expected, sentence):
    moves = f"moves/617-{name}.txt"
    returned, answer = verify("617", sample(moves))
    assert returned == status and expected.items() <= answer.items()
    result = run_freecell("verify", SAMPLES / "opening/rows.txt", SAMPLES / moves)
    assert result.returncode == status and sentence in result.stdout


def test_it_takes_what_solve_prints_as_json():
    solved = run_freecell("solve", "617", "--json").stdout
    status, answer = verify("617", solved)
    assert (status, answer["outcome"]) == (0, "won")
    assert answer["played"] == len(json.loads(solved)["moves"])
    lost = run_freecell("solve", "11982", "--json").stdout
    assert "no moves" in run_freecell("verify", "11982", "-", stdin=lost).stderr


@pytest.mark.parametrize("options", [(), ("--autoplay", "off"), ("--cells", "5")])
def test_it_takes_what_solve_prints_in_words(options):
    status, answer = verify("617", run_freecell("solve", "617", *options).stdout)
    assert (status, answer["outcome"], answer["remarks"]) == (0, "won", [])


def test_a_list_that_relies_on_autoplay_all_is_refused_with_advice():
    solved = run_freecell("solve", "617", "--autoplay", "all").stdout
    result = run_freecell("verify", "617", "-", stdin=solved)
    assert result.returncode == 2 and "Solve with --json" in result.stderr


def test_cells_in_the_heading_apply_unless_the_option_is_given():
    moves = "#617 (one freecell)\n2a 7b"
    assert verify("617", moves)[1]["reason"] == "This game has no cell 'b'."
    assert verify("617", moves, "--cells", "2")[1]["outcome"] == "unfinished"


def test_it_says_when_it_took_the_classic_reading():
    _, answer = verify(SAMPLES / "under-way/colons.txt", "15")
    assert answer["dialect"] == "classic" and "read as classic" in answer["remarks"][0]


def test_it_says_when_the_heading_names_another_deal():
    assert "different deal" in verify("1", sample("moves/617-classic.txt"))[1]["remarks"][-1]
    assert verify("617", sample("moves/617-classic.txt"))[1]["remarks"] == []


def test_our_record_is_its_own_source(tmp_path):
    record = random_record(1, cells=3)
    (tmp_path / "game.txt").write_text(write_record(record))
    _, answer = verify(tmp_path / "game.txt", write_record(record))
    assert answer["played"] == sum(len(step.moves) for step in record.steps)


@pytest.mark.parametrize(
    ("source", "moves", "message"),
    [("617", "", "no moves"), ("617", "2a 7b zz", "Line 1: 'zz'"), ("-", "2a", "Only one")],
)
def test_bad_input(source, moves, message):
    result = run_freecell("verify", source, "-", "--json", stdin=moves)
    assert (result.returncode, result.stdout) == (2, "") and message in result.stderr


def test_a_lone_digit_above_the_moves_is_not_taken_for_another_deal():
    result = run_freecell("verify", "1", str(SAMPLES / "reported/cell-count-on-first-line.txt"))
    assert result.returncode == 0 and result.stdout.startswith("Won in")
    assert "The 3 on a line of its own" in result.stdout and "“Cells: 3”" in result.stdout
    assert "different deal" not in result.stdout
