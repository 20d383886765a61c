"""A board reads the same however it was typed or saved."""

import json
import re

import pytest
from support.samples import UNDER_WAY, sample

from freecell import Position, deal, read_board
from freecell.formats import Document
from freecell.rules import TableChoice, write_board

pytestmark = pytest.mark.filterwarnings("ignore:.* taken (to be in dealing order|as part of)")

CARD = re.compile(r"\b([2-9ATJQK])([CDHS])\b")
BOARDS = {
    "opening/columns.txt": deal(617),
    "opening/rows.txt": deal(617),
    "opening/one-line.txt": deal(617),
    "under-way/colons.txt": UNDER_WAY,
    "under-way/blank-line-is-a-column.txt": UNDER_WAY,
    "under-way/rows.txt": UNDER_WAY,
}


def cards_as(spell):
    return lambda text: CARD.sub(lambda card: spell(card[1], card[2]), text)


def suits_as(symbols):
    return cards_as(lambda rank, suit: rank + symbols["CDHS".index(suit)])


def each_line(form):
    return lambda text: "".join(form.format(line) + "\n" for line in text.splitlines())


def playing_card(rank, suit):
    return chr(0x1F0A1 + 16 * "SHDC".index(suit) + "A23456789TJ-QK".index(rank))


def encoded(encoding, mark=""):
    return lambda text: (mark + text).encode(encoding)


SPELLINGS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": cards_as(lambda rank, suit: rank.replace("T", "10") + suit),
    "suit first": cards_as(lambda rank, suit: suit + rank.replace("T", "10")),
    "small suits": suits_as("cdhs"),
    "symbols": suits_as("♣♦♥♠"),
    "hollow symbols": suits_as("♧♢♡♤"),
    "emoji": suits_as([symbol + "\ufe0f" for symbol in "♣♦♥♠"]),
    "playing cards": cards_as(playing_card),
    "full width": cards_as(lambda *parts: "".join(chr(ord(c) + 0xFEE0) for c in parts)),
    "quoted": cards_as('"{}{}"'.format),
    "curly quotes": cards_as("“{}{}”".format),
    "bracketed": cards_as("[{}{}]".format),
    "coloured": cards_as("\x1b[31m{}{}\x1b[0m".format),
    "long dashes": lambda text: text.replace("--", "—").replace("-", "–"),
    **{
        f"separated by {separator!r}": lambda text, by=separator: text.replace(" ", by)
        for separator in ["\t", "  ", "\xa0", "\u3000", "\u200b ", ",", ", ", ";", " | ", " │ "]
    },
    **{
        f"lines end in {end!r}": lambda text, end=end: text.replace("\n", end)
        for end in ["\r\n", "\r", "\r\r\n", "\u2028", "  \n", ",\n"]
    },
    "no final newline": str.rstrip,
    "blank lines around": "\n\n{}\n\n\n".format,
    "end of a DOS file": "{}\x1a".format,
    "indented": each_line("    {}"),
    "quoted in mail": each_line("> {}"),
    "in a code fence": "```text\n{}```\n".format,
    "between rules": "==========\n{}\n----------\n".format,
    "under a title": "FreeCell: as hard as it gets\n\n{}".format,
    "under a title that ends in a colon": "Game 5:\n{}".format,
    "under a title with a card in it": "Stuck, with AH buried\n{}".format,
    "under another program's score": "Game 1\nMoves: 12\nTime: 3:05\n{}".format,
    "in a forum's tags": lambda text: f"[quote=Al][code]{text.rstrip()}[/code][/quote]",
    "between a forum's tags": "[CODE]\n{}[/CODE]\n".format,
    "in a page's tags": lambda text: f"<pre>{text}</pre>".replace("\n", "<br>\n").replace(
        "\n<br>", "\n"
    ),
    "coloured by a forum": cards_as("[color=#c00]{}{}[/color]".format),
    "ones for aces": cards_as(lambda rank, suit: rank.replace("A", "1") + suit),
    "under a title with a record in it": "My #record=12 wins\n{}".format,
    "over a note with a record in it": "{}\nsee record=best".format,
    "under a date": "2026-03-04 10:15\n{}".format,
    "over a note": "{}\nCan it be won? Ah well.\n".format,
    "under a spreadsheet's hint": "sep=;\n{}".format,
    "UTF-8 with a mark": encoded("utf-8", "\ufeff"),
    "a mark left in the text": "\ufeff{}".format,
    **{
        f"{encoding} {'with' if mark else 'without'} a mark": encoded(encoding, mark)
        for encoding in ["utf-16-le", "utf-16-be"]
        for mark in ["", "\ufeff"]
    },
    "UTF-32": encoded("utf-32"),
    "Windows-1252": lambda text: ("Zoë’s game\n" + text.replace(" ", "\xa0")).encode("cp1252"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spelling(spelling):
    for name, position in BOARDS.items():
        assert read_board(SPELLINGS[spelling](sample(name))) == position, name


@pytest.mark.parametrize(
    "label", ["{}:", "{}.", "{})", "{}", "Column {}:", "col{}:", "C{}:", "{},"]
)
@pytest.mark.parametrize("first", [0, 1])
def test_numbered_columns(label, first):
    headers = "".join(write_board(UNDER_WAY).splitlines(keepends=True)[:2])
    for above, position in [("", deal(617)), (headers, UNDER_WAY)]:
        numbered = enumerate(position.columns, first)
        lines = [" ".join([label.format(number), *column]) for number, column in numbered]
        assert read_board(above + "\n".join(lines)) == position


@pytest.mark.parametrize("label", ["{}:", "{}", "Row {}:"])
def test_numbered_rows(label):
    rows = enumerate(sample("opening/rows.txt").splitlines(), 1)
    assert read_board("\n".join(f"{label.format(n)} {row}" for n, row in rows)) == deal(617)


@pytest.mark.parametrize(
    "header",
    [
        "Foundations: S-6 D-6 C-7 H-7",
        "foundations : h7 c7 d6 s6",
        "Foundation: 7♥ 7♣ 6♦ 6♠",
        "Home: ♥-7, ♣-7, ♦-6, ♠-6",
        "Founds: H: 7 C: 7 D=6 S - 6",
        "Foundations,H-7,C-7,D-6,S-6,,,",
    ],
)
def test_foundations(header):
    board = sample("under-way/colons.txt").split("\n", 1)[1]
    assert read_board(f"{header}\n{board}") == UNDER_WAY
    assert read_board(f"{board}{header}") == UNDER_WAY


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Free cells: -- KS 9S 9C", [None, "KS", "9S", "9C"]),
        ("Cells: KS empty 9S 9C", ["KS", None, "9S", "9C"]),
        ("Freecells: 9♠ K♠ 9♣", ["9S", "KS", "9C", None]),
        ("Freecells: KS 9S 9C", ["KS", "9S", "9C", None]),
        ("Freecells:   KS 9S 9C", ["KS", "9S", "9C", None]),
        ("Freecells:  KS      9S  9C", ["KS", None, "9S", "9C"]),
        ("Freecells:     KS  9S  9C", [None, "KS", "9S", "9C"]),
        ("Freecells:,KS,9S,,9C", ["KS", "9S", None, "9C"]),
        ("Freecells:\t\tKS\t9S\t9C", [None, "KS", "9S", "9C"]),
        ("Freecells: - - KS - 9S 9C", [None, None, "KS", None, "9S", "9C"]),
    ],
)
def test_each_card_keeps_its_cell(header, cells):
    text = sample("under-way/colons.txt").replace("Freecells: - KS 9S 9C", header)
    assert list(read_board(text).cells) == cells


@pytest.mark.parametrize("between", [" / ", " | ", "; ", "    ", "], ["])
def test_one_line_grouped_into_columns_or_rows(between):
    for name in ["opening/columns.txt", "opening/rows.txt"]:
        assert read_board(between.join(sample(name).splitlines())) == deal(617)


def test_json():
    assert read_board(json.dumps(deal(617).to_json()["columns"])) == deal(617)
    laid_out = json.dumps(UNDER_WAY.to_json(), indent=2)
    assert read_board(f"My game\n```json\n{laid_out}\n```") == UNDER_WAY
    assert read_board(laid_out.replace(": 7", ": 7.0").replace(": 6", ': "6"')) == UNDER_WAY
    for home in ["7C", "6D", "7H", "6S"], [["6C", "7C"], ["6d"], ["7♥"], ["6S", "5S"]]:
        assert read_board(json.dumps(UNDER_WAY.to_json() | {"foundations": home})) == UNDER_WAY
    assert read_board(laid_out.lower().encode("utf-16")) == UNDER_WAY


def test_a_won_game():
    won = Position([[]] * 8, foundations=[13] * 4)
    assert read_board(write_board(won)) == read_board("Founds: H-K C-13 D-K S-K") == won


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("#617 (1 freecell)", 1),
        ("No free cells!", 0),
        ("Free cells: 5", 5),
        ("617 (2 FC)", 2),
        ("Game 3 freecell solution", 4),
        ("Windows 7 FreeCell", 4),
        ("My 2019 freecell notes", 4),
        ("Two free cells", 2),
        ("Deal 617 with five free cells", 5),
        ("Number of free cells: 3", 3),
        ("#617 Att.:1 NumFcs=3", 3),
        ("Stuck on game 617 with no free cells", 4),
        ("Game 617: no free cells!", 4),
        ("Help (no free cells left)", 4),
        ("Empty cells: 2", 4),
        ("Out of free cells: 3 moves in", 4),
        ("I had two cells and now have no cells", 4),
        ("I wish I had ten cells", 4),
    ],
)
def test_cells_in_a_heading(heading, cells):
    text = f"{heading}\n{sample('opening/columns.txt')}"
    assert read_board(text) == deal(617, cells)
    assert read_board(text, cells=6) == deal(617, 6)


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("Game 617, won with two free cells", 2),
        ("A zero-freecell win", 0),
        ("3-cell challenge", 3),
        ("#617 (second go, 1 freecell)", 1),
        ("Hard [2 cells]", 2),
        ("Solved with only one cell, at last", 1),
        ("Help with 617 (down to one free cell)", 1),
        ("Is there a 2-cell trick for game 617?", 2),
        ("One free cell left (3 cells)", 3),
    ],
)
def test_talk_of_cells_sets_them_only_above_moves_and_never_in_silence(title, cells):
    text = f"{title}\n{sample('opening/columns.txt')}"
    board = Document(text)
    (doubt,) = board.doubts()
    assert (board.start, doubt.other) == (deal(617), deal(617, cells))
    assert "part of the title" in str(doubt.remark)

    solution = Document(f"{text}Moves: 83")
    (doubt,) = solution.doubts()
    assert (solution.start, doubt.other) == (deal(617, cells), deal(617))
    assert "taken as the number of free cells" in str(doubt.remark)


@pytest.mark.parametrize(
    ("label", "slots", "option", "cells"),
    [("", 3, None, 4), ("", 6, None, 6), ("Cells: 5", 6, None, 5), ("Cells: 5", 6, 2, 2)],
)
def test_an_option_outranks_a_label_and_a_label_the_slots(label, slots, option, cells):
    text = f"{label}\nFreecells:{' -' * slots}\n{sample('opening/columns.txt')}"
    assert read_board(text, option) == deal(617, cells)
    assert not Document(text, TableChoice(cells=option)).doubts()


def test_cells_in_json_but_not_in_a_header():
    assert read_board(json.dumps(deal(1, 2).to_json())) == deal(1, 2)
    assert read_board(json.dumps(deal(1, 0).to_json())) == deal(1, 0)
    assert read_board(json.dumps(deal(1, 2).to_json()), cells=3) == deal(1, 3)
    assert read_board(write_board(deal(1, 2))) == deal(1, 4)


@pytest.mark.parametrize("name", ["617", "#617", "ms617\n", "Game 617", "http://x/?deal=617"])
def test_a_deal_named_alone(name):
    assert read_board(name) == deal(617)


def test_a_deal_named_alone_may_say_its_cells_as_the_remark_advises():
    assert read_board("Game 617: no free cells!\nCells: 0") == deal(617, 0)
