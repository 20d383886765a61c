"""Each pruning rule against a plain search that prunes nothing. One false `unwinnable` is worse
than any slowness."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest
from support.family import each_variant
from support.narrow_wins import ending, losing_moves
from support.plain_search import (
    can_be_won,
    fewest_moves,
    following,
    small_position,
    tight_position,
    unordered,
)
from support.probing import exhaustive_verdict, play_line, probe_of
from support.tables import board

import freecell
from freecell.rules import AUTOPLAY_SETTINGS, CELL_NAMES, COLUMN_NAMES, HOME, Table
from freecell.solver import judge


@cache
def on_the_edge(autoplay):
    return list(islice(losing_moves(ending, autoplay), 200))


@pytest.mark.parametrize("autoplay", ["off", "all"])
def test_the_plain_search_wins_nothing_that_is_called_unwinnable(autoplay):
    verdicts = Counter(can_be_won(lost, autoplay, limit=120) for _, lost in on_the_edge(autoplay))
    assert verdicts[True] == 0
    assert verdicts[False] > 100
    for winnable, _ in on_the_edge(autoplay):
        assert exhaustive_verdict(winnable, autoplay) != "unwinnable", winnable


@pytest.mark.parametrize("autoplay", ["off", "all"])
def test_no_legal_move_leads_from_unwinnable_to_winnable(autoplay):
    """This reaches the positions that are too large for the plain search."""
    for _, lost in on_the_edge(autoplay):
        for after in following(lost, autoplay):
            assert judge(after, autoplay=autoplay) == "unwinnable", lost


def test_the_automatic_moves_lose_no_win():
    rules_used = Counter()
    for position in [*(winnable for winnable, _ in on_the_edge("off")), *_winnable_at_random()]:
        if line := probe_of(position).automatic_moves():
            # A win is replayed by the Python rules, so it needs no second opinion.
            assert freecell.solve(play_line(position, line)).verdict == "winnable", position
            rules_used.update(target == HOME for _, target in line)
    assert min(rules_used[True], rules_used[False]) > 5


def _winnable_at_random():
    random = Random(3)
    positions = (small_position(random, cards=30, cells=random.randint(0, 2)) for _ in range(1500))
    return [position for position in positions if judge(position, max_positions=2000) == "winnable"]


def test_the_harmless_rule_sends_home_just_what_its_argument_covers():
    random = Random(1)
    for _ in range(1000):
        position = small_position(random, cards=random.randint(4, 52), cells=0)
        position = play_line(position, _checked_moves_home(position))
        assert not [card for card in position.exposed_cards() if _is_harmless(position, card)]


def _checked_moves_home(position):
    for card, target in probe_of(position).automatic_moves():
        assert _is_harmless(position, freecell.Card(card))
        position = position.play((card, HOME))
        yield card, target


def _is_harmless(position, card):
    own, other = ("DH", "CS") if card.is_red else ("CS", "DH")
    own, other = (min(map(position.home_rank, suits)) for suits in (own, other))
    return position.is_next_home(card) and (
        other >= card.rank - 1 or (other >= card.rank - 2 and own >= card.rank - 3)
    )


@pytest.mark.parametrize("cells", [1, 2, 3])
@each_variant
def test_a_reach_stands_for_any_parkings_and_the_move_after_them(variant, cells):
    """The step that the argument rests on: the rest of the parkings can be made afterwards."""
    random = Random(f"{variant} {cells}")
    for _ in range(60 // cells**2):
        table = Table(variant, random.randint(4, 10), cells)
        position = tight_position(random, table, fullness=random.uniform(0.5, 1))
        reached = [position, *(play_line(position, line) for line in probe_of(position).reaches())]
        covered = {key for after in reached for key in _after_parkings(after)}
        for parked in _after_parkings(position).values():
            for card, to in parked.legal_moves():
                is_single = card in parked.exposed_cards()
                if to not in CELL_NAMES and (is_single or variant.unlimited_runs):
                    assert unordered(parked.play((card, to))) in covered, (position, card, to)


def test_a_reach_may_put_a_card_back_into_its_own_column():
    """Random positions seldom have this."""
    position = freecell.read_board(board("8S 3D 7H KD"), cells=3)
    parkings = [("KD", "cell"), ("7H", "cell"), ("3D", "cell")]
    assert [*parkings, ("7H", "8S")] in probe_of(position).reaches()


def _after_parkings(position):
    found = {unordered(position): position}
    if None in position.cells:
        cell = CELL_NAMES[position.cells.index(None)]
        for card in position.exposed_cards():
            if position.place_of(card) in COLUMN_NAMES:
                found |= _after_parkings(position.play((card, cell)))
    return found


@pytest.mark.parametrize("autoplay", AUTOPLAY_SETTINGS)
def test_a_beam_that_drops_nothing_finds_the_shortest_line(autoplay):
    random = Random(2)
    for _ in range(12):
        position = small_position(random, cards=8 if autoplay == "off" else 12, cells=0)
        result = freecell.solve(position, autoplay=autoplay, beam=5000)
        assert (result.player_moves or None) == fewest_moves(position, autoplay), position
