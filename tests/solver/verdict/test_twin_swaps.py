"""The easier game in which loose twins trade places, held to the real one."""

from itertools import pairwise
from random import Random

import pytest
from freecell.solver.probe_by_colour import Probe
from support.plain_search import never_home, position_with_runs, unordered
from support.probing import play_line

import freecell
from freecell import Card, Position
from freecell.solver.trapped import trapped_cards

TWIN_SUITS = str.maketrans("CSDH", "SCHD")


def twin(card):
    return Card(card.translate(TWIN_SUITS))


def loose_pairs(position):
    """One card of each."""
    loose = set(filter(None, position.cells))
    for column in position.columns:
        fits = [position.variant.fits(card, under) for under, card in pairwise(column)]
        loose.update(column if all(fits) else column[len(column) - fits[::-1].index(False) :])
    return sorted(card for card in loose if twin(card) in loose and card < twin(card))


def swapped(position, cards):
    def name(card):
        return twin(card) if card and {card, twin(card)} & set(cards) else card

    columns = [map(name, column) for column in position.columns]
    return Position(columns, map(name, position.cells), position.foundations)


def tidied(position):
    return swapped(position, Probe(position).canonical_swaps(loose_pairs(position)))


def test_positions_that_differ_by_swaps_are_tidied_into_one():
    random = Random(0)
    merged = 0
    for number in range(1, 13):
        for step in freecell.solve(freecell.deal(number), autoplay="off").steps:
            pairs = loose_pairs(step.after)
            cards = random.sample(pairs, random.randint(0, len(pairs)))
            other, probe = swapped(step.after, cards), Probe(step.after)
            probe.swap_twins(cards)
            assert probe.holds(other)
            feet = {column[0] for column in other.columns if column}
            if not any({card, twin(card)} <= feet for card in pairs):
                assert unordered(tidied(other)) == unordered(tidied(step.after))
                merged += unordered(other) != unordered(step.after)
    assert merged > 100


def outline(position):
    """What swaps leave alone, and a parked card's choice between two parents too."""
    parked = sorted((card.rank, card.is_red) for card in position.cells if card)
    feet = sorted((column[0].rank, column[0].is_red) for column in position.columns if column)
    return position.foundations, tuple(parked), tuple(feet)


def after_steps(position, swappable):
    """The positions after a step, and after those that send home what it held back."""
    for swaps, line in Probe(position).proof_steps(swappable):
        after = play_line(swapped(position, swaps), line)
        if Probe(after).automatic_moves():
            yield from after_steps(after, loose_pairs(after))
        else:
            yield after


def test_the_steps_of_one_position_stand_for_those_of_all_its_swaps():
    random = Random(1)
    told_apart = 0
    for _ in range(80):
        position = position_with_runs(random, random.randint(16, 36), cells=2)
        position = play_line(position, Probe(position).automatic_moves())
        pairs = loose_pairs(position)
        covered = set(map(outline, after_steps(position, pairs)))
        own = set(map(outline, after_steps(position, [])))
        others = set(map(outline, after_steps(swapped(position, pairs), [])))
        assert own | others <= covered, position
        told_apart += own != others
    assert told_apart > 5


def test_swaps_change_no_trapped_card():
    random = Random(2)
    lost = 0
    for _ in range(300):
        position = position_with_runs(random, cards=42, cells=0)
        if expected := never_home(position, "off", limit=30):
            lost += 1
            assert set(trapped_cards(position)) == expected, position
    assert lost > 30


@pytest.mark.parametrize(("number", "cells"), [(3576395, 4), (4440758, 4), (90, 1), (1091, 1)])
def test_a_deal_that_only_swaps_would_win_is_still_proved_lost(number, cells):
    assert freecell.solve(freecell.deal(number, cells)).verdict == "unwinnable"


@pytest.mark.parametrize("autoplay", ["off", "safe"])
def test_a_win_found_with_swaps_is_played_with_the_real_cards(autoplay):
    """With one cell the quick search often fails, and the line comes from the easier game."""
    results = [freecell.solve(freecell.deal(n, 1), autoplay=autoplay) for n in range(1, 81)]
    won = [result for result in results if result.verdict == "winnable"]
    assert all(result.steps[-1].after.is_won for result in won)
    assert sum(result.positions > 1000 for result in won) >= 5
