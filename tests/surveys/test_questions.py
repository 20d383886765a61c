"""Surveys of boards and shuffled decks, and of more than verdicts."""

import csv
import json
import os
from collections import Counter

import pytest
from support.command import run_freecell
from support.samples import sample
from support.surveys import survey

from freecell import deal, fewest_cells, shuffled, solve
from freecell.surveys import Tally
from freecell.surveys.measures import Finding


def table_in(out):
    with out.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_fewest_cells(tmp_path):
    out, deals = tmp_path / "out.csv", [164, 11982, 1, 2, 617]
    status, answer = survey(*deals, "--measure", "cells", "--out", out)
    fewest = [str(fewest_cells(deal(number))) for number in deals]
    assert fewest[:2] == ["0", "5"]
    assert (status, answer["fewest_cells"], answer["unsettled"]) == (0, Counter(fewest), 0)
    assert answer["unwinnable_deals"] == [11982] and answer["positions"] > 0
    assert out.read_text().startswith("deal,verdict,cells,survey,fewest_cells\n")
    assert [row["fewest_cells"] for row in table_in(out)] == fewest


def test_fewest_cells_that_are_not_known_are_left_empty_and_tried_again(tmp_path):
    out = tmp_path / "out.csv"
    arguments = (982, "--measure", "cells", "--out", out)
    status, answer = survey(*arguments, "--memory", 1)
    assert (status, answer["fewest_cells"], answer["unsettled_deals"]) == (3, {}, [982])
    assert [(row["verdict"], row["fewest_cells"]) for row in table_in(out)] == [("winnable", "")]
    assert "  1 with 3\n" in run_freecell("survey", *arguments).stdout
    assert table_in(out)[0]["fewest_cells"] == "3"


def test_the_shortest_wins(tmp_path):
    out = tmp_path / "out.csv"
    arguments = (2, 3, 11982, "--measure", "shortest", "--out", out)
    assert "2 shortest wins proved: from 29 to 30" in run_freecell("survey", *arguments).stdout
    lengths = [(row["moves"], row["at_least"]) for row in table_in(out)]
    assert lengths == [("30", "30"), ("29", "29"), ("", "")]
    status, answer = survey(*arguments)
    assert (status, answer["shortest"], answer["positions"]) == (0, {"29": 1, "30": 1}, 0)


def test_a_second_try_with_lower_limits_forgets_nothing():
    earlier = Finding("winnable", 40, 33)
    assert Finding("unknown").with_earlier(earlier) == earlier
    assert Finding("winnable", 45, 35).with_earlier(earlier) == Finding("winnable", 40, 35)


def test_folders_of_boards_go_on_past_a_bad_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "boards" / "more").mkdir(parents=True)
    files = {
        "boards/10.txt": str(deal(11982)),
        "boards/9.txt": str(deal(11982, cells=5)),
        "boards/.hidden": "x",
        "boards/bad\x1b.txt": sample("refused/not-a-card.txt"),
        'boards/more/a;"b",é\n.txt': sample("opening/one-line.txt"),
        "=1+1": str(deal(1)),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    os.mkfifo("boards/pipe")
    arguments = (
        "survey",
        617,
        "boards",
        "=1+1",
        "gone.txt",
        1,
        "--out",
        "boards/out.csv",
        "--json",
    )
    done, out = run_freecell(*arguments), tmp_path / "boards" / "out.csv"
    assert [(row["deal"], row["verdict"], row["cells"]) for row in table_in(out)] == [
        ("617", "winnable", "4"),
        ("boards/9.txt", "winnable", "5"),
        ("boards/10.txt", "unwinnable", "4"),
        ('boards/more/a;"b",é\\n.txt', "winnable", "4"),
        ("./=1+1", "winnable", "4"),
        ("1", "winnable", "4"),
    ]
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["unwinnable_deals"]) == (2, ["boards/10.txt"])
    assert answer["unreadable"] == ["boards/bad\\x1b.txt", "gone.txt"]
    assert "bad\\x1b.txt: Line 6: '8X'" in done.stderr and "dealing order" in done.stderr

    whole = out.read_bytes()
    out.write_bytes(whole[: whole.index(b"more/") + 8])
    assert json.loads(run_freecell(*arguments).stdout)["unreadable"] == answer["unreadable"]
    assert out.read_bytes() == whole
    (tmp_path / "=1+1").write_text(str(deal(2)))
    assert "not written by this survey" in run_freecell(*arguments).stderr


def test_a_sample_is_of_decks_that_their_names_deal_again(tmp_path):
    out = tmp_path / "out.csv"
    arguments = ("--sample", 40, "--seed", 7, "--cells", 1)
    status, answer = survey(*arguments, "--out", out)
    rows = table_in(out)
    assert [row["deal"] for row in rows] == [f"seed7-{number}" for number in range(1, 41)]
    assert all(solve(shuffled(row["deal"], 1)).verdict == row["verdict"] for row in rows)
    low, high = answer["interval"]
    assert status == 0 and 0 < low < answer["win_rate"] == answer["winnable"] / 40 < high < 1
    assert "with 95 % confidence" in run_freecell("survey", *arguments, "--out", out).stdout


@pytest.mark.parametrize(
    ("won", "lost", "unknown", "interval"),
    [
        (81, 182, 0, (0.2553, 0.3662)),
        (0, 20, 0, (0, 0.1611)),
        (0, 0, 9, (0, 1)),
        (0, 28, 1, (0, 0.1718)),
    ],
)
def test_wilsons_interval_which_the_unknown_widen(won, lost, unknown, interval):
    verdicts = ["winnable"] * won + ["unwinnable"] * lost + ["unknown"] * unknown
    tally, rows = Tally("verdict"), range(len(verdicts))
    tally.add(rows, rows, list(map(Finding, verdicts)))
    assert tally.interval == pytest.approx(interval, abs=1e-4)
