"""Every sample file gives its right result."""

import pytest
from support.samples import SAMPLES, UNDER_WAY

from freecell import BadInput, deal, read_board
from freecell.formats import Document

REFUSALS = {
    "card-twice.txt": "QC appears more than once. QS is missing. QC is on line 2",
    "card-missing.txt": "9H is missing",
    "not-a-card.txt": "Line 6: '8X' is not a card",
    "home-and-on-table.txt": "AH is both home and on the table. AH is on line 9",
    "seven-columns.txt": "7 columns",
    "nine-columns.txt": "9 columns",
    "empty.txt": "no cards",
}
SOLUTIONS = {
    "617-full.txt": ("won", 103, "full"),
    "617-classic.txt": ("won", 66, "classic"),
    "617-classic-as-typed.txt": ("won", 66, "classic"),
    "617-unfinished.txt": ("unfinished", 20, "classic"),
    "617-illegal-at-12.txt": ("illegal", 11, "classic"),
}


def each_file_in(folder):
    return pytest.mark.parametrize(
        "path", sorted((SAMPLES / folder).iterdir()), ids=lambda p: p.name
    )


@pytest.mark.filterwarnings("ignore:.* dealing order")
@each_file_in("opening")
def test_opening(path):
    assert read_board(path.read_bytes()) == deal(617)


@each_file_in("under-way")
def test_game_under_way(path):
    assert read_board(path.read_bytes()) == UNDER_WAY


@each_file_in("refused")
def test_refusal(path):
    with pytest.raises(BadInput, match=REFUSALS[path.name]):
        read_board(path.read_bytes())


@each_file_in("moves")
def test_solution(path):
    reading = Document(path.read_bytes()).replays(deal(617))[0]
    assert (reading.outcome, len(reading.steps), reading.dialect) == SOLUTIONS[path.name]
