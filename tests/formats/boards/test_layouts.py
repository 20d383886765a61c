"""Rows or columns: each way of laying out real games gives the same position, or a refusal."""

import re
from contextlib import suppress
from functools import cache
from itertools import combinations, zip_longest

import pytest
from support.samples import UNDER_WAY, random_record, sample

from freecell import BadInput, Position, deal, read_board
from freecell.formats import Document, read_record
from freecell.rules import write_board

# Unmarked layouts often come with a remark. The tests that are about remarks look for them.
pytestmark = pytest.mark.filterwarnings("ignore:Each .* was taken to")


@cache
def positions():
    """Positions from all through won games and from random play."""
    games = [
        read_record("#617\n" + sample(f"moves/617-{name}.txt")) for name in ["full", "classic"]
    ]
    lines = [game.steps for game in games + [random_record(seed) for seed in range(8)]]
    found = [step.after for steps in lines for step in steps if any(step.after.columns)]
    assert len(found) > 300
    return found + [Position(tapering(one.columns), *rest(one)) for one in found[::5]]


def tapering(piles):
    """Lines that only get shorter look most like rows."""
    return sorted(piles, key=len, reverse=True)


def headers(position):
    return "".join(write_board(position).splitlines(keepends=True)[:2])


def rows(slot, between, gap, above="", line="{}"):
    def write(position):
        grid = zip_longest(*position.columns)
        lines = [between.join(slot(card) if card else gap for card in row) for row in grid]
        return (
            headers(position) + above + "".join(line.format(row).rstrip() + "\n" for row in lines)
        )

    return write


def columns(lead, between=" ", end="\n"):
    return lambda position: (
        headers(position) + "".join(lead + between.join(pile) + end for pile in position.columns)
    )


def numbered(write, label):
    def write_numbered(position):
        lines = write(position).splitlines(keepends=True)[2:]
        return headers(position) + "".join(label.format(n) + s for n, s in enumerate(lines, 1))

    return write_numbered


def tens(card):
    return card.replace("T", "10")


def right(width):
    return lambda card: tens(card).rjust(width)


def left(width):
    return lambda card: tens(card).ljust(width)


ALWAYS_READ = {
    "colons": columns(": "),
    "colons, double-spaced": columns(": ", end="\n\n"),
    "dashes": rows(tens, " ", "--"),
    "dashes, double-spaced": rows(str, " ", "--", line="\n{}"),
    "dots": rows(right(3), " ", "  ."),
    "blanks under numbers": rows(left(3), " ", "   ", "1   2   3   4   5   6   7   8\n"),
    "blanks under a rule": rows(right(3), " ", "   ", " --" + "  --" * 7 + "\n"),
    "spreadsheet with numbers": rows(tens, ",", "", "1,2,3,4,5,6,7,8\n"),
    "spreadsheet with names": rows(tens, ";", "", ";".join(f"Col {n}" for n in "12345678") + "\n"),
    "Markdown": rows(tens, " | ", "", "|1|2|3|4|5|6|7|8|\n" + "|---" * 8 + "|\n", "| {} |"),
}
# These can fit two layouts. The number is the share of positions that must be read all the same.
OFTEN_READ = {
    "bare columns": (columns(""), 0.95),
    "bare columns with commas": (columns("", ","), 0.95),
    "bare columns and a blank line": (lambda position: columns("")(position) + "\n", 0.9),
    "bare columns, trimmed": (lambda position: columns("")(position).strip(), 0.8),
    "bare columns, double-spaced": (columns("", end="\n\n"), 0.5),
    "bare columns, all double-spaced": (lambda one: columns("")(one).replace("\n", "\n\n"), 0.5),
    "numbered columns": (numbered(columns(""), "{}: "), 0.8),
    "indented columns": (columns("    "), 0.8),
    "indented columns, trimmed": (lambda position: columns("    ")(position).strip(), 0.6),
    "columns from a spreadsheet's second field": (columns(",", ","), 0.8),
    "a list with dashes": (columns("- "), 0.9),
    "a list with stars": (columns("* "), 0.9),
    "numbered rows with blanks": (numbered(rows(str, " ", "  "), "{:2}  "), 0.8),
    "named rows with blanks": (numbered(rows(str, " ", "  "), "Row {:2}: "), 0.8),
    "blanks": (rows(str, " ", "  "), 0.9),
    "blanks and a blank line": (lambda position: rows(str, " ", "  ")(position) + "\n", 0.9),
    "blanks and two blank lines": (lambda one: rows(str, " ", "  ")(one) + "\n\n", 0.8),
    "blanks, right-aligned": (rows(right(3), " ", "   "), 0.9),
    "blanks, left-aligned": (rows(left(3), "  ", "   "), 0.9),
    "blanks, wide": (rows(left(6), "  ", "      "), 0.85),
    "blanks, pushed out by tens": (rows(tens, " ", "  "), 0.0),
    "spreadsheet": (rows(tens, ",", ""), 0.9),
    "tabs": (rows(tens, "\t", ""), 0.9),
}


@pytest.mark.parametrize("layout", ALWAYS_READ)
def test_a_marked_layout_is_always_read(layout):
    for position in positions():
        text = ALWAYS_READ[layout](position)
        assert read_board(text) == position, text


@pytest.mark.long
@pytest.mark.parametrize("layout", OFTEN_READ)
def test_an_unmarked_layout_is_never_misread(layout):
    write, share = OFTEN_READ[layout]
    read = 0
    for position in positions():
        try:
            assert read_board(write(position)) == position, write(position)
            read += 1
        except BadInput as error:
            assert "colon" in str(error) and "--" in str(error)
    assert read >= share * len(positions())


def test_rows_with_a_blank_line_after_them_are_not_eight_columns():
    text = rows(str, " ", "  ")(deal(11982)) + "\n"
    assert read_board(text) == read_board(text.split("\n", 2)[2]) == deal(11982)
    moved = deal(11982).play((deal(11982).columns[3][-1], "a"))
    with pytest.raises(BadInput, match="could be rows or columns"):
        read_board(rows(str, " ", "  ")(moved) + "\n")


def test_eight_tapering_lines_are_columns_unless_play_could_lead_to_the_rows():
    moved = deal(617).play(("QH", "a"))
    assert read_board(columns("")(moved)) == moved
    pile = ["JC", "JD", "QC", "QD", "KD", "KH", "KC", "QH"]
    ending = Position([pile] + [[]] * 7, foundations=[10, 10, 11, 13])
    with pytest.raises(BadInput, match="could be rows or columns"):
        read_board(rows(str, " ", "  ")(ending))


def test_blank_lines_that_could_stand_for_different_columns():
    shifted = Position([*UNDER_WAY.columns[:4], *UNDER_WAY.columns[5:], []], *rest(UNDER_WAY))
    text = columns("")(shifted)
    assert read_board(text) == shifted
    with pytest.raises(BadInput, match="which of the blank lines"):
        read_board(text.replace("9C\n", "9C\n\n"))


@pytest.mark.parametrize("trim", [str, str.strip])
@pytest.mark.parametrize("spaced_headers", [False, True])
def test_double_spacing_is_never_taken_for_empty_columns(spaced_headers, trim):
    read = 0
    for places in combinations(range(8), 4):
        filled = dict(zip(places, [["KC"], ["KD", "QC"], ["KH"], ["KS"]], strict=True))
        piles = [filled.get(place, []) for place in range(8)]
        ending = Position(piles, foundations=[11, 12, 12, 12])
        top = headers(ending).replace("\n", "\n\n" if spaced_headers else "\n")
        with suppress(BadInput):
            assert read_board(trim(top + "".join(f"{' '.join(p)}\n\n" for p in piles))) == ending
            read += 1
    assert read > 20


def test_a_column_keeps_its_number_when_the_empty_ones_are_left_out():
    ending = Position([[], *UNDER_WAY.columns[:4], *UNDER_WAY.columns[5:]], *rest(UNDER_WAY))
    text = numbered(columns(""), "{}: ")(ending)
    assert read_board(text.replace("1: \n", "\n") + "\n") == ending
    with pytest.raises(BadInput, match="7 columns"):
        read_board(text.replace("1: \n", "") + "\n")


@pytest.mark.parametrize("row", ["KS             KH", "               KS    KH"])
def test_a_lone_row_is_not_closed_up_over_its_empty_columns(row):
    with pytest.raises(BadInput, match="-- in every gap"):
        read_board(f"Foundations: C-K D-K H-Q S-Q\nRow 1:  {row}\n")


def test_an_opening_as_a_list_with_dashes():
    assert read_board(columns("- ")(deal(617)).split("\n", 2)[2]) == deal(617)


def rest(position):
    return position.cells, position.foundations


def test_the_display_of_fc_solve():
    text = rows(right(3), " ", "   ", " --" + "  --" * 7 + "\n")(UNDER_WAY).split("\n", 2)[2]
    top = "     KS  9S  9C         H-7 C-7 D-6 S-6\n--- --- --- --- \n\n\n"
    assert read_board("-=-=-=-=-\n\n" + top + text) == UNDER_WAY


def test_a_spreadsheet_that_does_not_start_in_its_corner():
    text = "".join(f",,{line}\n" for line in sample("opening/rows-spreadsheet.csv").splitlines())
    assert read_board(",,,,\n" + text) == deal(617)


def read_or_doubted(text):
    """The position if it was read with no remark, or else None."""
    with suppress(BadInput):
        document = Document(text)
        return None if document.doubts() else document.start
    return None


SQUEEZES = {
    "at the start of a line": lambda text: re.sub("(?m)^[ \t]+", "", text),
    "to one blank": lambda text: re.sub("[ \t]+", " ", text),
    "and trimmed": lambda text: "".join(" ".join(s.split()) + "\n" for s in text.splitlines()),
}


@pytest.mark.parametrize("squeeze", SQUEEZES)
@pytest.mark.parametrize(
    "layout",
    [
        "blanks",
        "blanks and a blank line",
        "tabs",
        "numbered rows with blanks",
        "blanks under a rule",
    ],
)
def test_squeezed_blanks_never_give_another_board_in_silence(layout, squeeze):
    write = ALWAYS_READ.get(layout) or OFTEN_READ[layout][0]
    for position in positions()[::3]:
        text = SQUEEZES[squeeze](write(position))
        assert read_or_doubted(text) in (position, None), text


@pytest.mark.parametrize("layout", ALWAYS_READ)
def test_a_layout_that_shows_its_gaps_leaves_no_doubt(layout):
    if layout.startswith("blanks"):
        gapped = [one for one in positions()[::10] if tapering(one.columns)[0] != one.columns[0]]
    else:
        gapped = positions()[::10]
    assert all(read_or_doubted(ALWAYS_READ[layout](one)) == one for one in gapped)


def padded_columns(position):
    lines = [" ".join([*pile, *["--"] * (8 - len(pile))]) + "\n" for pile in position.columns]
    return headers(position) + "".join(lines)


def under_a_blank_line(position):
    return columns("")(position).replace(headers(position), headers(position) + "\n")


@pytest.mark.parametrize(
    "write",
    [
        padded_columns,
        lambda position: under_a_blank_line(position).rstrip() + "\n",
        lambda position: columns("    ")(position).rstrip(),
    ],
    ids=["padded to 8 by 8", "trimmed, under a blank line", "trimmed and indented"],
)
def test_columns_that_look_like_something_else_are_read_rightly_or_refused(write):
    read = 0
    for position in positions():
        with suppress(BadInput):
            assert read_board(write(position)) == position, write(position)
            read += 1
    assert read > len(positions()) / 2
