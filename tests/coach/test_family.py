"""What the coach says is true under every variant's rules."""

import random
from itertools import islice

import pytest
from support.coaching import new_searcher
from support.family import each_variant
from support.hint_checks import check_aims, check_hint, hints_to_the_win
from support.losses import check_cause, seeded_losses
from support.repeats import long_after

from freecell import deal
from freecell.coach import find_deal, random_deals
from freecell.rules import Table
from freecell.solver import judge


@pytest.mark.parametrize("games", long_after(1, [1, 8]))
@pytest.mark.parametrize("autoplay", long_after(1, ["safe", "off"]))
@each_variant
def test_hints_win_and_every_sentence_is_true(variant, autoplay, games):
    table = {"variant": variant, "columns": 10 if games == 1 else None}
    winnable = (n for n in range(1, 100) if judge(deal(n, **table)) == "winnable")
    for number in islice(winnable, games):
        hints = hints_to_the_win(number, autoplay, new_searcher(), **table)
        check_aims(hints)
        for hint in hints:
            check_hint(hint)


@pytest.mark.parametrize("losses", long_after(1, [2, 12]))
@pytest.mark.parametrize("variant", ["forecell", "bakers-game", "seahaven", "relaxed-seahaven"])
def test_a_loss_has_its_cause(variant, losses):
    for history in islice(seeded_losses(variant), losses):
        check_cause(history, new_searcher(), 2_000)


def test_a_deal_is_found_where_one_in_thousands_can_be_won():
    table = Table.of(columns=4)
    draw = find_deal(random.Random(1), table, None, "safe", new_searcher())
    assert draw.drawn > 500
    assert judge(deal(draw.deal, columns=4)) == "winnable"


def test_the_search_for_a_deal_ends_where_none_can_be_won(monkeypatch):
    monkeypatch.setattr(random_deals, "MOST_DRAWN", 2_000)
    draw = find_deal(random.Random(1), Table.of(columns=4, cells=0), None, "safe", new_searcher())
    assert (draw.deal, draw.winnable) == (None, 0) and 2_000 <= draw.drawn < 3_000
