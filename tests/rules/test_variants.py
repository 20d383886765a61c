"""The rules in which the games of the family differ."""

import pickle
from random import Random

import pytest

from freecell import BadInput, IllegalMove, Move, Position, deal, shuffled
from freecell.cards import DECK
from freecell.rules import (
    FREECELL,
    PLAIN_TABLE,
    VARIANTS,
    Table,
    parse_move,
    read_move,
    variant_named,
    write_move,
)

each_variant = pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)


def position_in(variant, *columns, cells="- - - -"):
    """Those columns, and every other card in one more."""
    named = [column.split() for column in columns]
    parked = [None if card == "-" else card for card in cells.split()]
    rest = [card for card in DECK if not any(card in pile for pile in (*named, parked))]
    return Position([*named, rest], parked, variant=variant)


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("Eight_Off", "eight-off"),
        ("SEAHAVEN TOWERS", "seahaven"),
        ("Baker\N{RIGHT SINGLE QUOTATION MARK}s Game", "bakers-game"),
        ("ko_bakers_game", "bakers-kings"),
        ("relaxed_freecell", "relaxed"),
    ],
)
def test_a_variant_is_found_by_any_of_its_names(word, name):
    assert variant_named(word).name == name


@pytest.mark.parametrize("word", ["klondike", "", 3, ["seahaven"]])
def test_an_unknown_variant_is_refused_with_the_names(word):
    with pytest.raises(BadInput, match=r"no variant .*: choose freecell, relaxed, .* or relaxed-"):
        deal(1, variant=word)


def test_deals_are_fc_solves():
    eight_off, seahaven = deal(1, variant="eight-off"), deal(1, variant="seahaven")
    assert eight_off.cells == ("6S", None, "9C", None, "2H", None, "6H", None)
    assert eight_off.columns == tuple(column[:6] for column in deal(1).columns)
    assert seahaven.cells == (None, "2H", "6H", None)
    assert " ".join(column[0] for column in seahaven.columns) == "JD 2D 9H JC 5D 7H 7C 5H KD KC"
    assert deal(1, variant="forecell").cells == ("6S", "9C", "2H", "6H")


def test_with_fewer_cells_than_usual_the_dealt_cards_take_the_first():
    assert deal(1, 3, variant="seahaven").cells == ("2H", "6H", None)
    assert deal(1, 5, variant="seahaven").cells == (None, "2H", "6H", None, None)
    with pytest.raises(BadInput, match="Eight Off deals 4 cards into the free cells"):
        shuffled(1, 3, variant="eight-off")


@pytest.mark.parametrize("options", [{"columns": 3}, {"columns": 11}, {"cells": 9}, {"cells": "4"}])
def test_a_table_out_of_range_is_refused(options):
    with pytest.raises(BadInput, match=r"A game has (4 to 10 columns|0 to 8 free cells), not"):
        deal(1, **options)


@each_variant
def test_a_position_keeps_its_table(variant):
    start = shuffled(5, 8, variant=variant.name, columns=9)
    position = start.play(start.legal_moves()[0], "safe").with_cells(7)
    assert position.table == Table(variant, 9, 7)
    assert Position.from_json(position.to_json()) == position
    assert pickle.loads(pickle.dumps(position)) == position
    assert ("variant" in position.to_json()) == (variant is not FREECELL)


def test_the_same_cards_under_other_rules_are_another_position():
    positions = [deal(1).with_variant(variant) for variant in VARIANTS]
    assert len(set(positions)) == len({position.key for position in positions}) == len(VARIANTS)
    assert positions[0].table == PLAIN_TABLE


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        ({}, []),
        ({"variant": "eight-off"}, ["Variant: eight-off"]),
        ({"columns": 6, "cells": 3}, ["Columns: 6", "Cells: 3"]),
        ({"variant": "seahaven", "columns": 8}, ["Variant: seahaven", "Columns: 8"]),
    ],
)
def test_a_board_has_just_the_labels_that_it_needs(options, labels):
    position = deal(1, **options)
    assert str(position).splitlines()[2 + len(position.columns) :] == labels


@pytest.mark.parametrize(
    ("variant", "cards"), [("freecell", 12), ("bakers-game", 12), ("forecell", 3), ("relaxed", 13)]
)
def test_the_longest_run_with_two_cells_and_two_columns(variant, cards):
    assert variant_named(variant).longest_run(2, 2) == cards


@pytest.mark.parametrize(
    ("variant", "move", "cause"),
    [
        ("bakers-game", ("8S", "3"), "8♠ cannot go on 9♥: columns build by suit."),
        ("bakers-game", ("8S", "1"), "go down one rank at a time, in one suit."),
        ("bakers-game", ("9H", "1"), "go down one rank at a time."),
        ("bakers-game", ("KS", "4"), "only if they run down in one suit."),
        ("forecell", ("8S", "4"), "8♠ cannot start an empty column: only a king can."),
        ("forecell", ("KS", "4"), "2 cards need more room: you can move 1."),
        ("freecell", ("8S", "9"), "This game has no column 9."),
        ("freecell", "91", "This game has no column 9."),
        ("freecell", "210", "This game has no column 10."),
        ("freecell", "2k", "This game has no cell 'k'."),
    ],
)
def test_a_refusal_gives_the_variants_own_rule(variant, move, cause):
    with pytest.raises(IllegalMove) as refusal:
        position_in(variant, "KS QH", "8S", "9H", "", "", cells="").play(move)
    assert cause in str(refusal.value)


def test_by_suit_safe_autoplay_takes_all_that_can_go():
    homes = {
        name: position_in(name, "4S 3S 2S AS", "", "").play("1h", "safe").home_rank("S")
        for name in ("freecell", "bakers-game")
    }
    assert homes == {"freecell": 2, "bakers-game": 4}


@pytest.mark.parametrize(
    ("word", "places"),
    [("d10", "d 10"), ("108", "10 8"), ("110", "1 10"), ("10h", "10 h"), ("K9", "k 9")],
)
def test_the_tenth_column_and_the_eighth_cell_are_written(word, places):
    assert parse_move(word)[:2] == tuple(places.split())


@pytest.mark.parametrize(
    ("variant", "card"), [("freecell", "JS"), ("relaxed", "KS"), ("forecell", "KS")]
)
def test_what_a_move_to_an_empty_column_takes_without_a_count(variant, card):
    position = position_in(variant, "2D KS QH JS TH", "", "3D", cells="-")
    assert read_move(position, "12") == Move(card, "2")


@each_variant
def test_the_legal_moves_are_those_that_are_not_refused_and_their_notation_reads_back(variant):
    random = Random(variant.name)
    position = deal(7, 8, variant=variant, columns=10)
    for _ in range(12):
        legal = position.legal_moves()
        places = (*position.column_names, *position.cell_names, "h")
        tried = (Move(card, to) for card in DECK for to in places)
        assert {move for move in tried if _is_allowed(position, move)} == set(legal)
        assert [read_move(position, write_move(position, move)) for move in legal] == legal
        position = position.play(random.choice(legal), "safe") if legal else position


def _is_allowed(position, move):
    try:
        position.play(move)
    except IllegalMove:
        return False
    return True
