"""A pruning rule that is true of one variant can be false of another.

Each says where it holds. Each that does not hold everywhere has a position here that it would get
wrong in another variant.
"""

import re
from pathlib import Path

import pytest
from support.plain_search import can_be_won, fewest_moves
from support.probing import exhaustive_verdict, probe_of

import freecell
from freecell import Position
from freecell.cards import DECK, SUITS
from freecell.solver import judge

SOLVER = Path(freecell.solver.__file__).parent


def ending(variant, columns, cells=0):
    """Those columns, with every other card home."""
    piles = [column.split() for column in columns.split("/")]
    home = [card.suit for card in DECK if not any(card in pile for pile in piles)]
    return Position(piles, [None] * cells, map(home.count, SUITS), variant)


def test_each_pruning_rule_says_where_it_holds():
    sources = [*SOLVER.rglob("*.pxd"), *SOLVER.rglob("*.pyx")]
    marks = [
        re.findall(r"Pruning rule:|Holds for:", source.read_text("utf-8")) for source in sources
    ]
    assert all(found == ["Pruning rule:", "Holds for:"] * (len(found) // 2) for found in marks)
    assert sum(map(len, marks)) >= 2 * 14


def test_a_run_is_moved_card_by_card_only_where_its_length_is_limited():
    columns = "QH KC 9H JC / TS KD JH QC / QD KH JS / KS TH QS"
    assert can_be_won(ending("relaxed", columns)) and not can_be_won(ending("freecell", columns))
    assert exhaustive_verdict(ending("relaxed", columns), "off") == "winnable"
    assert judge(ending("freecell", columns)) == "unwinnable"


def test_every_card_goes_home_at_once_only_by_suit():
    assert [judge(freecell.deal(1941), autoplay=each) for each in ("off", "all")] == [
        "winnable",
        "unwinnable",
    ]
    columns = "KC QC JC TC 9C 8C / 7H 8H 9H TH JH QH KH / /"
    assert probe_of(ending("freecell", columns)).automatic_moves() == [("8C", "h")]
    assert len(probe_of(ending("bakers-game", columns)).automatic_moves()) == 6


def test_a_card_is_sent_home_by_hand_only_by_colour():
    """K♣ lies on a lower red card, so in FreeCell it is never safe where it lies."""
    positions = [
        ending(name, "JH KC / KH QH / QC / QD KS / KD") for name in ("freecell", "bakers-game")
    ]
    lengths = [freecell.solve(position, shortest=True).at_least for position in positions]
    assert lengths == [fewest_moves(position, "safe") for position in positions]
    assert lengths[0] > lengths[1] == 1


def test_cards_have_twins_only_by_colour():
    columns = "QH KC / QD KS / KH / KD"
    assert all(
        swaps == [] for swaps, _ in probe_of(ending("bakers-game", columns)).proof_steps(DECK)
    )
    assert any(swaps for swaps, _ in probe_of(ending("freecell", columns)).proof_steps(DECK))


@pytest.mark.parametrize("autoplay", ["off", "safe", "all"])
@pytest.mark.parametrize(("easy", "hard"), [("freecell", "forecell"), ("bakers-game", "seahaven")])
def test_any_card_starts_a_column_only_where_kings_have_no_monopoly(easy, hard, autoplay):
    columns = "TS KS JS QS / / /"
    assert can_be_won(ending(easy, columns)) and can_be_won(ending(hard, columns)) is False
    assert judge(ending(easy, columns), autoplay=autoplay) == "winnable"
    assert judge(ending(hard, columns), autoplay=autoplay) == "unwinnable"
