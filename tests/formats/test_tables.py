"""Boards, records and links carry their table, and no other table is guessed."""

import json
import random
import warnings
from itertools import zip_longest

import pytest
from support.family import each_variant
from support.samples import sample

from freecell import BadInput, deal, read_board, read_record
from freecell.formats import Document, OtherTable, Record, write_fragment
from freecell.rules import TableChoice, play_step, write_board, write_moves

SIZES = [(4, 8), (5, 4), (6, 5), (7, 4), (8, 6), (9, 4), (10, 8)]
COLUMNS_617 = sample("opening/columns.txt")


def random_record(start, moves, seed=1):
    chance, steps, position = random.Random(seed), [], start
    while len(steps) < moves and (legal := position.legal_moves()):
        steps.append(play_step(position, chance.choice(legal), "safe"))
        position = steps[-1].after
    return Record(start, tuple(steps), ("safe",) * len(steps), "safe")


def cells_line(position):
    return f"Freecells: {' '.join(card or '-' for card in position.cells)}\n"


def as_rows(position):
    rows = zip_longest(*position.columns, fillvalue="--")
    return "\n".join(" ".join(row) for row in rows)


@each_variant
@pytest.mark.filterwarnings("ignore:This was read as FreeCell")
def test_a_board_a_record_and_a_link_read_back_on_every_size(variant):
    for columns, cells in SIZES:
        record = random_record(deal(617, cells, variant=variant, columns=columns), 30)
        for position in record.positions[::10]:
            assert read_board(str(position)) == position
            assert read_board(json.dumps(position.to_json())) == position
        assert read_record(str(record)) == record
        assert read_record(f"http://127.0.0.1/#{write_fragment(str(record))}") == record
        version = 1 if (variant.name, columns) == ("freecell", 8) else 2
        assert str(record).startswith(f"FreeCell Coach record, version {version}\n")


@each_variant
def test_bare_columns_rows_and_moves_are_read_on_the_table_that_is_named(variant):
    for columns in (4, 6, 9, 10):
        table = {"variant": variant, "columns": columns}
        start = deal(24, **table)
        header = cells_line(start) * any(start.cells)
        assert read_board(header + "\n".join(map(" ".join, start.columns)), **table) == start
        assert read_board(header + as_rows(start).replace(" --", ""), **table) == start
        record = random_record(start, 25)
        moves = write_moves(start, (move for step in record.steps for move in step.moves))
        text = f"Deal 24\nVariant: {variant.name}\nColumns: {columns}\n\n{' '.join(moves)}"
        assert read_record(text, dialect="full").end == record.end


def test_lines_that_fit_as_rows_and_as_columns_are_refused():
    start = deal(1, variant="forecell", columns=7)
    with pytest.raises(BadInput, match="could be rows or columns"):
        read_board(
            cells_line(start) + "\n".join(map(" ".join, start.columns)),
            variant="forecell",
            columns=7,
        )


@pytest.mark.parametrize(
    "heading",
    [
        "Variant: bakers-game",
        "variant = Bakers_Game",
        "Variant:,Baker’s Game,,",
        "Deal 617, Variant: bakers game, Cells: 4",
        "Baker's Game",
        "Baker's Game #617",
    ],
)
def test_a_label_or_a_line_that_says_nothing_else_sets_the_variant_in_silence(heading):
    with warnings.catch_warnings(action="error"):
        assert read_board(f"{heading}\n{COLUMNS_617}") == deal(617, variant="bakers-game")


def test_other_talk_of_a_variant_is_a_title_and_the_other_reading_is_offered():
    document = Document(f"Harder than Baker's Game!\n{COLUMNS_617}")
    ((remark, _, other),) = document.doubts()
    assert (document.start, other) == (deal(617), deal(617, variant="bakers-game"))
    assert "“Variant: bakers-game”" in str(remark)
    assert read_board(f"Relaxed\n{COLUMNS_617}") == deal(617)


def test_an_option_outranks_a_label_a_label_the_variant_and_that_the_slots():
    text = f"Variant: eight-off\nFreecells: - - - - - -\n{COLUMNS_617}"
    assert len(read_board(text).cells) == 8
    assert len(read_board(f"Cells: 5\n{text}").cells) == 5
    assert read_board(f"Cells: 5\n{text}", 3, variant="relaxed") == deal(617, 3, variant="relaxed")


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ("Variant: relaxed seahavn", "Line 1: There is no variant 'relaxed seahavn'"),
        ("Columns: 11", "Line 1: A game has 4 to 10 columns, not 11."),
        ("Variant: relaxed\nVariant: forecell", "Line 2: The game is given both as"),
        ("Columns: 8\nColumns: 9", "Line 2: The number of columns is given both as 8 and as 9."),
        ("Variant: seahaven", "has 10 columns, and lines 2 to 9 make 8 columns.*“Columns: 8”"),
    ],
)
def test_labels_that_make_no_table_are_refused(labels, cause):
    with pytest.raises(BadInput, match=cause):
        read_board(f"{labels}\n{COLUMNS_617}")


def test_ten_columns_are_refused_with_the_tables_that_fit():
    text = sample("reported/ten-columns.txt")
    with pytest.raises(OtherTable, match=r"--variant seahaven.*--columns 10") as refused:
        read_board(text)
    assert "colon" not in str(refused.value)
    offers = [(offer["variant"], offer["columns"]) for offer in refused.value.offers]
    assert offers == [("seahaven", 10), ("relaxed-seahaven", 10), ("freecell", 10)]
    assert read_board(text, variant="seahaven") == deal(617, variant="seahaven")


@pytest.mark.parametrize("columns", [4, 7, 9])
@pytest.mark.parametrize("write", [write_board, as_rows])
def test_another_width_is_never_guessed(columns, write):
    with pytest.raises(BadInput, match=f"--columns {columns}"):
        read_board(write(deal(617, columns=columns)).replace(" --", ""))


def test_cards_dealt_into_the_cells_are_freecell_with_a_remark():
    with pytest.warns(UserWarning, match="Eight Off.*--variant eight-off"):
        position = read_board(sample("reported/eight-cell-slots.txt"))
    assert position == deal(617, variant="eight-off").with_variant("freecell")


def test_a_link_to_a_deal_carries_its_table():
    link = "http://127.0.0.1:8617/?deal=617&variant=seahaven&columns=9&cells=3"
    assert read_board(link) == deal(617, 3, variant="seahaven", columns=9)


@pytest.mark.parametrize("number", [19, 104, 410])
def test_with_eight_columns_a_number_that_spells_a_move_on_ten_is_still_a_deal(number):
    assert read_record(f"{number}\n1a 2b").start == deal(number)


def test_fc_solves_sentences_reach_the_tenth_column_and_the_eighth_cell():
    text = "Move a card from stack 9 to freecell 7\nMove a card from freecell 7 to freecell 6"
    document = Document(text, TableChoice(columns=10))
    assert [str(move.written) for move in document.moves] == ["10k", "kg"]
