"""A survey's CSV names its table and keeps its solutions."""

import csv
from itertools import count, islice

import pytest
from support.command import run_freecell
from support.surveys import survey

import freecell
from freecell import deal, read_record, shuffled, solve


def rows(out):
    with out.open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("measure", ["verdict", "cells", "shortest"])
def test_each_solution_wins_on_the_table_of_its_row(tmp_path, measure):
    out = tmp_path / "out.csv"
    options = ("--variant", "seahaven", "--solutions", "--measure", measure, "--out", out)
    assert survey(1, 617, "seed7-12", *options)[0] == 0
    found = rows(out)
    assert [*found[0]][-3:] == ["solution", "variant", "columns"]
    starts = [
        deal(1, variant="seahaven"),
        deal(617, variant="seahaven"),
        shuffled("seed7-12", variant="seahaven"),
    ]
    for row, start in zip(found, starts, strict=True):
        assert (row["verdict"], row["variant"], row["columns"]) == (
            solve(start).verdict,
            "seahaven",
            "10",
        )
        if row["verdict"] == "winnable":
            assert read_record(f"{start}\nMoves: {row['solution']}", dialect="full").end.is_won
        else:
            assert row["solution"] == ""


@pytest.mark.parametrize("begun_with", [[], ["--solutions"]])
def test_a_survey_that_is_carried_on_keeps_its_columns(tmp_path, begun_with):
    out = tmp_path / "out.csv"
    asked = ("survey", "1-6", "--columns", 9, "--out", out)
    run_freecell(*asked, *begun_with)
    whole = out.read_bytes()
    out.write_bytes(whole[: len(whole) // 2])
    again = run_freecell(*asked, *([] if begun_with else ["--solutions"]))
    assert out.read_bytes() == whole
    assert ("carried on without them" in again.stderr) == (not begun_with)


def test_another_table_does_not_carry_a_file_on(tmp_path):
    out = tmp_path / "out.csv"
    survey("1-3", "--variant", "relaxed", "--out", out)
    refused = run_freecell("survey", "1-3", "--variant", "bakers-game", "--out", out)
    assert refused.returncode == 2 and "was not written by this survey" in refused.stderr


def test_a_samples_own_csv_is_a_list_of_its_decks(tmp_path):
    out = tmp_path / "out.csv"
    first = survey("--sample", 20, "--seed", 7, "--cells", 1, "--out", out)[1]
    assert survey(out, "--cells", 1)[1]["unwinnable_deals"] == first["unwinnable_deals"]


def test_the_librarys_rows_come_lazily_and_in_order():
    found = list(islice(freecell.survey(count(615), variant="seahaven", jobs=2), 5))
    assert [(row.deal, row.verdict) for row in found] == [
        (number, solve(deal(number, variant="seahaven")).verdict) for number in range(615, 620)
    ]


def test_positions_and_decks_may_stand_for_numbers():
    games = [deal(11982, 5), 11982, "seed7-12"]
    found = list(freecell.survey(games, measure="cells", solutions=True))
    assert [row.deal for row in found] == games
    assert [(row.verdict, row.fewest_cells) for row in found[:2]] == [
        ("winnable", 5),
        ("unwinnable", 5),
    ]
    assert read_record(f"{games[0]}\nMoves: {found[0].solution}").end.is_won


@pytest.mark.parametrize(
    ("deals", "options"),
    [([0], {}), (["617"], {}), (617, {}), ([1], {"jobs": 0}), ([1], {"measure": "speed"})],
)
def test_the_library_refuses_what_makes_no_sense(deals, options):
    with pytest.raises(freecell.BadInput):
        list(freecell.survey(deals, **options))
