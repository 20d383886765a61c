"""`freecell show`."""

import json

import pytest
from support.command import run_freecell
from support.samples import SAMPLES, UNDER_WAY, random_record, sample

from freecell import deal, read_board
from freecell.cli.output import print_board
from freecell.cli.source import Source


@pytest.mark.parametrize("source", ["617", "#617", "ms617", SAMPLES / "opening/columns-utf-16.txt"])
def test_json_is_the_position(source):
    result = run_freecell("show", source, "--json", "--cells", "2")
    assert (result.returncode, json.loads(result.stdout)) == (0, deal(617, 2).to_json())


def test_standard_input():
    result = run_freecell("show", "-", stdin=sample("under-way/rows.txt"))
    assert "Free cells:       --   K♠   9♠   9♣\n" in result.stdout
    assert "\n   7♦   K♣   J♣   K♥   --   8♣   J♦   Q♦\n" in result.stdout
    assert read_board(result.stdout) == UNDER_WAY


@pytest.mark.parametrize("cells", range(8))
def test_what_is_printed_reads_back(cells, capsys):
    for seed in range(10):
        game = random_record(seed, cells)
        for source in [Source(game.start, game.deal), Source(game.end, None)]:
            print_board(source.position, source.title)
            assert read_board(capsys.readouterr().out) == source.position


def test_plain_is_the_columns_form_with_its_cells():
    result = run_freecell("show", "617", "--plain", "--cells", "2")
    assert result.stdout.splitlines()[2::8] == [": 7D TD TH KD 4C 4S JD", "Cells: 2"]
    assert read_board(result.stdout) == deal(617, 2)
    assert run_freecell("show", "617", "--plain", "--json").returncode == 2


def test_what_was_assumed_goes_to_standard_error():
    result = run_freecell("show", SAMPLES / "reported/title-mentions-cells.txt", "--json")
    assert (result.returncode, json.loads(result.stdout)) == (0, deal(617).to_json())
    assert "The option --cells does the same." in result.stderr
