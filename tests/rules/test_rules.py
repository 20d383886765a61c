import pickle
from random import Random
from xml.etree import ElementTree

import pytest
from support.samples import random_record
from support.tables import board

import freecell
from freecell import BadInput, Card, IllegalMove, Move, Position
from freecell.cards import DECK
from freecell.rules import FREECELL, finishing_steps, play_step


def table(*columns, **options):
    return freecell.read_board(board(*columns, **options))


@pytest.mark.parametrize(
    ("cells", "columns", "cards"), [(0, 0, 1), (2, 0, 3), (2, 1, 6), (1, 2, 8), (4, 0, 5)]
)
def test_the_longest_run(cells, columns, cards):
    assert FREECELL.longest_run(cells, columns) == cards


def test_an_empty_destination_gives_no_room():
    position = table("KD 9S 8H 7C 6D 5S", "", "", "TD", cells="KS KH KC -")
    assert position.play(("9S", "4")).columns[3] == ("TD", "9S", "8H", "7C", "6D", "5S")
    assert position.play(("8H", "2")).columns[1] == ("8H", "7C", "6D", "5S")
    with pytest.raises(IllegalMove, match="5 cards need more room: you can move 4"):
        position.play(("9S", "2"))


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (("6H", "2"), "6♥ cannot go on 7♦: columns alternate colours"),
        (("6H", "3"), "6♥ cannot go on 8♠: columns go down one rank at a time"),
        (("9C", "a"), "9♣ is covered"),
        (("7C", "b"), "one card, not a run of 2"),
        (("6H", "a"), "that one has K♠"),
        (("6H", "h"), "6♥ cannot go home yet: 2♥ goes next"),
        (("7C", "h"), "one at a time"),
        (("AH", "b"), "stays there"),
        (("6H", "1"), "already there"),
        (("6H", "e"), "no cell 'e'"),
        (("6H", "9"), "no column 9"),
        (("6H", ""), "no place ''"),
    ],
)
def test_a_refused_move_names_its_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        table("9C 7C 6H", "7D", "8S", cells="KS - - -", home=1).play(move)


def test_moves_that_gain_nothing_are_legal_too():
    moves = table("9S 8H", "", cells="KS - - -").legal_moves()
    assert Move("KS", "b") in moves
    assert Move("9S", "2") in moves


@pytest.mark.parametrize("seed", range(6))
def test_exactly_the_listed_moves_can_be_played_and_no_card_is_lost(seed):
    random = Random(seed)
    position = freecell.deal(random.randint(1, 10**6), cells=random.randint(2, 7))
    for _ in range(40):
        playable = set()
        for move in ((card, to) for card in DECK for to in "12345678abcdefgh"):
            try:
                after = position.play(move)
            except IllegalMove:
                continue
            playable.add(move)
            assert Position.from_json(after.to_json()) == after
        assert playable == set(position.legal_moves())
        if playable:
            position = position.play(random.choice(position.legal_moves()))


@pytest.mark.parametrize(
    ("autoplay", "sent"),
    [("off", []), ("safe", ["AH", "2H"]), ("all", ["AH", "2H", "3H"])],
)
def test_what_autoplay_sends_home(autoplay, sent):
    position = table("3H 2H AH 9S", "AC AS AD KC")
    step = play_step(position, Move(Card("9S"), "a"), autoplay)
    assert [move.card for move in step.automatic if move.card.suit == "H"] == sent


def test_finish_needs_moves_home_alone_to_win():
    ready = table(home=11)
    assert len(finishing_steps(ready, "off")) == 8
    assert len(finishing_steps(ready, "safe")) == 1
    assert finishing_steps(ready, "safe")[-1].after.is_won
    assert finishing_steps(table("QS KS", home=11), "safe") is None


def test_positions_are_immutable_values():
    position = freecell.deal(617)
    assert {position, pickle.loads(pickle.dumps(position))} == {freecell.deal(617)}
    with pytest.raises(AttributeError):
        position.cells = ()
    with pytest.raises(AttributeError):
        Card("7H").rank = 8


def test_fewer_cells_close_up_only_if_they_must():
    position = table(cells="- KS - KH")
    assert position.with_cells(5).cells == (None, "KS", None, "KH", None)
    assert position.with_cells(2).cells == ("KS", "KH")
    with pytest.raises(BadInput, match="room for 1"):
        position.with_cells(1)


def test_distinct_moves_reach_each_other_position_once():
    assert len(freecell.deal(617).distinct_moves()) == 11
    sparse = table("9S 8H", "", "", "KD", cells="- KS - -")
    for position in [sparse, *(random_record(seed).end for seed in range(30))]:
        reached = {position.play(move).key for move in position.legal_moves()} - {position.key}
        assert sorted(position.play(m).key for m in position.distinct_moves()) == sorted(reached)


def test_a_key_forgets_only_the_order_of_cells_and_columns():
    position = table("9S 8H", "", cells="KS - KH -")
    mirrored = Position(position.columns[::-1], position.cells[::-1], position.foundations)
    assert mirrored != position and mirrored.key == position.key
    others = [position.with_cells(3), position.play(("KS", "2")), position.play(("8H", "2"))]
    assert len({position.key, *(other.key for other in others)}) == 4


def test_a_move_may_be_in_notation_and_autoplay_is_asked_for():
    start = freecell.deal(617)
    assert start.play("2a") == start.play(("KS", "a")) == start.play(["KS", "a"])
    dug = start.play("7a").play("7b").play("7c")
    assert dug.play("7d").foundations == (0, 0, 0, 0)
    assert dug.play("7d", autoplay="safe").foundations == (0, 0, 0, 1)
    with pytest.raises(IllegalMove, match="cannot go on"):
        start.play("12")
    for move, autoplay in [("2z", "off"), (None, "off"), (("KS",), "off"), ("2a", True)]:
        with pytest.raises(BadInput):
            start.play(move, autoplay)


@pytest.mark.parametrize("cells", range(8))
def test_a_printed_position_reads_back_with_its_cells(cells):
    for position in (random_record(seed, cells).end for seed in range(5)):
        assert freecell.read_board(str(position)) == position


def test_a_notebook_is_given_a_picture_of_every_card_in_sight():
    picture = ElementTree.fromstring(table("9S 8H", "", cells="KS - - -", home=7)._repr_svg_())
    shown = [text.text for text in picture.findall("{*}text")]
    assert sorted(shown) == sorted(card.label for card in DECK if card.rank >= 7)
