"""Texts that players brought, which were once misread or refused."""

import pytest
from support.samples import UNDER_WAY, sample

from freecell import BadInput, deal, read_board
from freecell.formats import Document
from freecell.rules import TableChoice


def reported(name):
    return sample(f"reported/{name}")


@pytest.mark.parametrize(
    ("name", "position", "remark"),
    [
        ("title-mentions-cells.txt", deal(617), "“no free cells” was taken as part of the title"),
        ("title-mentions-cells-under-way.txt", UNDER_WAY, "in a line such as “Cells: 1”"),
        ("title-in-brackets.txt", deal(617), "“one free cell” was taken as part of the title"),
        ("title-hyphenated.txt", deal(617), "“2-cell” was taken as part of the title"),
        ("six-cell-slots.txt", deal(11982, 6), ""),
        ("title-mentions-a-record.txt", deal(617), ""),
        ("rows-with-colons.txt", deal(617), ""),
        ("ace-as-1.txt", deal(617), ""),
        ("forum-code-tags.txt", deal(617), ""),
        ("board-after-every-move.txt", deal(617), ""),
    ],
)
def test_a_board(name, position, remark):
    document = Document(reported(name))
    assert document.start == position
    assert [remark in str(doubt.remark) for doubt in document.doubts()] == [True] * bool(remark)
    assert not Document(reported(name), TableChoice(cells=4)).doubts()


def test_home_as_a_list_of_cards():
    assert read_board(reported("home-as-card-list.json")).key == UNDER_WAY.key


def test_cells_that_wrap_to_a_second_line():
    display = reported("six-cells-displayed.txt")
    for text in display, display.replace("\n", "\n\n"):
        assert read_board(text, 6) == read_board(reported("six-cells.json"))
    with pytest.raises(BadInput, match="5 cards in its free cells"):
        read_board(display)


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("rows-with-gaps-collapsed.txt", "gaps may be lost"),
        ("one-line-by-column.txt", "dealing order"),
    ],
)
def test_a_program_is_warned_of_what_was_assumed(name, remark):
    with pytest.warns(UserWarning, match=remark):
        read_board(reported(name))


def test_a_copy_of_a_screen_is_told_what_it_lacks():
    with pytest.raises(BadInput, match="the cells and foundations need labels"):
        read_board(reported("screen-top-row.txt"))


@pytest.mark.parametrize(
    ("name", "outcome", "played", "remark"),
    [
        ("cells-in-heading.txt", "illegal", 8, ""),
        ("moves-in-sentences.txt", "won", 103, ""),
        ("board-after-every-move.txt", "unfinished", 3, ""),
        ("longest-run-to-empty-column.txt", "won", 67, "the longest run"),
        ("home-as-f.txt", "won", 103, "f was taken to mean home"),
    ],
)
def test_a_solution(name, outcome, played, remark):
    document = Document(reported(name))
    (reading,) = document.replays(deal(617, document.cells or 4))
    assert (reading.outcome, len(reading.steps)) == (outcome, played)
    assert [remark in str(said) for said in reading.remarks] == [True] * bool(remark)


def test_boards_with_no_moves_between_them_are_refused_with_advice():
    lines = reported("board-after-every-move.txt").splitlines()
    with pytest.raises(BadInput, match="Run fc-solve with -m"):
        read_board("\n".join(line for line in lines if not line.startswith("Move")))


@pytest.mark.parametrize(
    "slip", ["stack 10 to freecell 1", "stack 6 to freecell 8", "stak 6 to stack 1"]
)
def test_a_sentence_that_is_no_move_is_never_skipped(slip):
    with pytest.raises(BadInput, match=r"Line 2: .* count from 0"):
        Document(reported("moves-in-sentences.txt").replace("stack 6 to freecell 1", slip, 1))


def test_f_among_moves_that_also_have_h_is_explained():
    reading = Document(reported("home-as-f.txt").replace("8F", "8H")).replays(deal(617))[0]
    assert str(reading.reason) == "This game has no cell 'f'."
    assert list(map(str, reading.remarks)) == ["Home is written h: the letter f is the sixth cell."]


@pytest.mark.parametrize(
    "text",
    [
        reported("moves-by-card-name.txt"),
        "#617\n1. Move the K♠ from column 2 to a free cell\n2. JC -> QH\n3. AS out",
        sample("opening/rows.txt") + "king of spades to cell a, jack of clubs onto queen of hearts",
    ],
)
def test_moves_in_words_are_refused_as_such(text):
    with pytest.raises(BadInput, match=r"is a move in words, .* 3a is column 3"):
        Document(text)


@pytest.mark.parametrize("mark", ["\u202e", "\u2067", "\u200f", "\u061c", "\x1b"])
def test_a_title_cannot_turn_the_text_around_it(mark):
    assert Document(f"My {mark}game\n{sample('opening/rows.txt')}").title == "My game"


@pytest.mark.parametrize("title", ["👨\u200d👩\u200d👧 at play", "می\u200cخواهم", "משחק"])
def test_a_title_keeps_its_spelling(title):
    assert Document(f"{title}\n{sample('opening/rows.txt')}").title == title
