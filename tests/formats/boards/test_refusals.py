"""What is wrong with a board is named, with its line."""

import json

import pytest
from support.samples import UNDER_WAY, sample

from freecell import BadInput, deal, read_board
from freecell.errors import TooLarge
from freecell.formats import MAX_BYTES
from freecell.rules import write_board

COLUMNS = sample("opening/columns.txt")
ROWS = sample("opening/rows.txt")
COLONS = sample("under-way/colons.txt")
SYMBOLS = sample("opening/rows-symbols-numbered.txt")
GAPS = sample("under-way/rows.txt")
JSON = sample("under-way/position.json")
CARDS = ROWS.split()

REFUSALS = {
    "stray letter": (COLUMNS.replace("QH", "QH d"), "Line 8: 'd' is not a card"),
    "stray letter first": (COLUMNS.replace("7D", "x 7D"), "Line 1: 'x' is not a card"),
    "stray letter in the cells": ("Freecells: d\n" + COLUMNS, "Line 1: 'd' is not a card"),
    "stray letter for a column": (COLONS.replace(":\n", ": x\n"), "Line 7: 'x' is not a card"),
    "word between columns": (COLUMNS.replace("\n5S", "\nand\n5S"), "Line 5: 'and'"),
    "lone card misspelt": (COLONS.replace(": QD", ": QX"), "Line 10: 'QX' is not a card"),
    "eleven for a jack": (COLUMNS.replace("JD", "11D"), "Line 1: '11D' is not a card"),
    "escape code": (COLUMNS.replace("AD", "A\x1b]D"), r"Line 2: 'A\\x1b'"),
    "doubled on two lines": (COLUMNS.replace("QH", "7D"), "7D is on lines 1 and 8"),
    "doubled in a cell": (
        "FC: 7D\n" + COLUMNS,
        "7D appears more than once. 7D is on lines 1 and 2",
    ),
    "spelt with symbols": (
        SYMBOLS.replace("10♠", "10♥"),
        "^10♥ appears more than once. 10♠ is missing. 10♥ is",
    ),
    "spelt suit first": (
        sample("opening/columns-suit-first.txt").replace("♥9", ""),
        "^♥9 is missing",
    ),
    "spelt in lower case": (
        COLUMNS.lower().replace("qs", "qc"),
        "^qc appears more than once. qs is missing",
    ),
    "spelt so in JSON": (
        JSON.replace('"T', '"10').replace("10H", "10D"),
        "^10D appears more than once. 10H is",
    ),
    "a 53rd card as spelt": (COLUMNS + "10♠\n", "Line 9: 10♠ is one card too many"),
    "a 53rd card": (COLUMNS + "KS\n", "Line 9: KS is one card too many"),
    "two boards": (COLUMNS + "\n" + ROWS, "Line 10: 7D is one card too many"),
    "two headers": ("FC: - - -\n" + COLONS, "Line 3: This label was already given on line 1"),
    "bad foundation": (COLONS.replace("H-7", "H-14"), "Line 1: 'H-14' is not a foundation"),
    "suit twice": (COLONS.replace("C-7", "H-7"), "Line 1: The foundation of ♥ is given twice"),
    "no headers": (COLONS.split("\n", 2)[2], "AC, AD, AH, .* are missing"),
    "seven with colons": (COLONS.replace(":\n", ""), "lines 3 to 9 make 7"),
    "nine with colons": (COLONS + ":\n", "lines 3 to 11 make 9"),
    "uneven opening": (COLUMNS.replace("JD\nAD", "\nJD AD"), "Line 1: Column 1 .* has 6"),
    "thirteen rows": ("\n".join(map(" ".join, zip(*[iter(CARDS)] * 4, strict=True))), "make 13"),
    "last row adrift": (ROWS.replace("JD KS", "JD    KS"), "Line 7: The last row of a new deal"),
    "last row adrift in a table": (ROWS.replace(" ", ",").replace("JD", ",JD"), "Line 7"),
    "card under a gap": (GAPS.replace("JS -- --", "JS 8D --").replace("8D 9D", "-- 9D"), "under"),
    "row of nine": (GAPS.replace("TD QH", "TD -- QH"), "Line 4: A row has 8 .* has 9"),
    "columns out of order": ("2 1 3 4 5 6 7 8\n" + ROWS, "Line 1: .* out of order"),
    "labels out of order": (
        COLUMNS.replace("7D", "2: 7D").replace("AD", "1: AD"),
        "Line 2: This line is numbered 1",
    ),
    "odd groups": (" / ".join(map(" ".join, zip(*[iter(CARDS)] * 13, strict=True))), "Line 1"),
    "too many cells": ("#1 (9 freecells)\n" + COLUMNS, "Line 1: A game has 0 to 8"),
    "two counts of cells": ("2 cells\nthree cells\n" + COLUMNS, "Line 2: .* both as 2 and as 3"),
    "two counts on a line": ("2 cells, 3 cells\n" + COLUMNS, "Line 1: .* both as 2 and as 3"),
    "too many cells in words": ("#1 (ten freecells)", "Line 1: A game has 0 to 8"),
    "too many slots": ("Freecells:" + " -" * 11 + "\n" + COLUMNS, "Line 1: .* each of 11 free"),
    "cells overfull": (
        "(2 freecells)\n" + COLONS,
        "room for 2. If the game has 3 free cells, say so",
    ),
    "a title over unreadable cards": ("Game 617\nseven of diamonds\n", "no cards"),
    "no such deal": ("#0", "There is no deal 0"),
    "moves alone": ("2a 7b 21", "These moves have no board"),
    "a workbook": (b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)), "not plain text"),
    "a long list of something else": ("x\n" * 400_000, "over 50,000 lines"),
    "not text at all": (617, "text, not int"),
    "JSON cut short": ("\n" + JSON[:80], "Line 2: This is not valid JSON"),
    "JSON with a bad card": (JSON.replace("QD", "QX"), "'QX' in column 8 is not a card"),
    "JSON with a key twice": (JSON.replace('"D": 6', '"C": 6'), "gives 'c' twice|gives 'C' twice"),
    "JSON of something else": ('{"name": "x"}', 'needs "columns" or "tableau piles"'),
    "JSON with odd ranks": (JSON.replace('"C": 7', '"C": 7.5'), "rank from 0 to 13"),
    "JSON with odd cells": (json.dumps(UNDER_WAY.to_json() | {"cells": 4}), '"cells" is a list'),
    "JSON twice": (JSON + JSON, "Line 2: A second board"),
    "JSON too deep": ('{"columns": ' + "[" * 200_000, "nested too deeply"),
    "JSON with a huge number": ('{"columns": ' + "9" * 5000 + "}", "huge number"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusal(case):
    text, message = REFUSALS[case]
    with pytest.raises(BadInput, match=message):
        read_board(text)


def test_a_fifth_card_in_the_cells_makes_a_fifth_cell_unless_a_label_denies_it():
    position = deal(1, 5)
    for cell, column in zip("abcde", position.columns, strict=False):
        position = position.play((column[-1], cell))
    assert read_board(write_board(position)) == position
    with pytest.raises(BadInput, match=r"room for 4\. .*--cells"):
        read_board(f"Cells: 4\n{write_board(position)}")


def test_the_limit_on_size_is_in_bytes():
    full = COLUMNS + " " * (MAX_BYTES - len(COLUMNS))
    assert read_board(full) == read_board(full.encode()) == deal(617)
    for text in [full + " ", full.encode() + b" ", full[:-1] + "♠"]:
        with pytest.raises(TooLarge, match="1 MB"):
            read_board(text)
