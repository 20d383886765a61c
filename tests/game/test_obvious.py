"""Where a double tap sends a card."""

import pytest

from freecell.cards import DECK
from freecell.game import needed_cards
from freecell.rules import Position
from freecell.service.views import describe_table


def table(*columns, cells="- - - -", home=(0, 0, 0, 0)):
    """Those columns, then lone low cards, and a last column with the rest under 2♠."""
    named = [column.split() for column in columns]
    named += [[card] for card in ("2C", "2D", "3C", "AC", "AD", "AS")[: 7 - len(named)]]
    parked = [None if card == "-" else card for card in cells.split()]
    gone = {card for card in DECK if card.rank <= home["CDHS".index(card.suit)]}
    named = [[card for card in column if card not in gone] for column in named]
    placed = {card for pile in (*named, parked) for card in pile} | gone | {"2S"}
    rest = [card for card in DECK if card not in placed]
    return Position([*named, [*rest, *({"2S"} - gone)]], parked, home)


HEARTS_TO_FOUR = (0, 0, 4, 0)


@pytest.mark.parametrize(
    ("position", "card", "place"),
    [
        pytest.param(table("9D 5H", "6S", home=(4, 0, 4, 4)), "5H", "h", id="safe: home"),
        pytest.param(table("9D 5H", "6S", home=HEARTS_TO_FOUR), "5H", "2", id="needed: column"),
        pytest.param(table("9D 5H", "7S", home=HEARTS_TO_FOUR), "5H", "h", id="fits nowhere"),
        pytest.param(table("9D 5H", "", home=HEARTS_TO_FOUR), "5H", "2", id="needed: empty column"),
        pytest.param(table("9D 5H", "3D 6S", "QD 6C"), "5H", "3", id="spares a low card"),
        pytest.param(table("9D 5H", "", cells="KD - - -"), "5H", "b", id="cell before a column"),
        pytest.param(table("9D 5H", "", cells="KD"), "5H", "2", id="no cell left"),
        pytest.param(table("9D KH", ""), "KH", "2", id="a king settles"),
        pytest.param(table("9D 5H 4S", ""), "5H", "2", id="a run"),
        pytest.param(table("9D", "", cells="5H -"), "5H", "2", id="out of a cell"),
        pytest.param(table("9D", cells="5H -"), "5H", None, id="not cell to cell"),
        pytest.param(table("5H 4S", ""), "5H", None, id="not a whole column to an empty one"),
    ],
)
def test_the_obvious_place(position, card, place):
    described = describe_table(position)
    assert card in described["legal"]
    assert described["obvious"].get(card) == place


def test_a_complete_foundation_needs_no_card():
    assert needed_cards(table("", home=(13, 0, 4, 1))) == ["AD", "5H", "2S"]
