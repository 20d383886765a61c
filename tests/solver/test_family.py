"""Every variant and width, held to a plain search of the Python rules."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import cycle, islice, product
from random import Random

import pytest
from support.family import each_variant, tight_tables
from support.narrow_wins import losing_moves
from support.plain_search import can_be_won, following, never_home, tight_position
from support.plain_shortest import COUNTINGS, TooLarge, wins_within
from support.probing import deepen, exhaustive_verdict, search_for
from support.repeats import long_after

import freecell
from freecell import Position
from freecell.cards import DECK
from freecell.deals import deal_on
from freecell.rules import AUTOPLAY_SETTINGS, VARIANTS, Table
from freecell.solver import VERDICTS, judge, judge_deals, judge_moves, trapped_cards
from freecell.solver.batches import judge_positions

each_seed = pytest.mark.parametrize("seed", long_after(1, range(4)))
LIMITS = {"timeout": 600, "memory": 256, "cancel": None}


def countings_of(variant):
    return [each for each in COUNTINGS if not (each.single_cards and variant.unlimited_runs)]


@each_seed
@each_variant
def test_a_loss_by_one_move_and_its_trapped_cards_are_those_of_a_plain_search(variant, seed):
    compared = 0
    for table, autoplay in product(tight_tables(variant), AUTOPLAY_SETTINGS):
        start = partial(tight_position, table=table)
        for winnable, lost in islice(losing_moves(start, autoplay, f"{table} {seed}"), 2):
            assert exhaustive_verdict(winnable, autoplay) != "unwinnable", str(winnable)
            assert freecell.solve(winnable, autoplay=autoplay).steps[-1].after.is_won
            # This reaches the positions that are too large for the plain search.
            for after in following(lost, autoplay):
                assert judge(after, autoplay=autoplay) == "unwinnable", str(lost)
            if (trapped := never_home(lost, autoplay, limit=60)) is None:
                assert not can_be_won(lost, autoplay, limit=40), str(lost)
            else:
                assert set(trapped_cards(lost, autoplay=autoplay)) == trapped != set(), str(lost)
                compared += 1
    assert compared >= 20


@each_seed
@each_variant
def test_shortest_lengths_are_those_of_a_breadth_first_search(variant, seed):
    """Most of the positions need more moves than their lower bound, so the search must prove it."""
    random, tables = Random(f"{variant} {seed}"), cycle(tight_tables(variant))
    for counting in countings_of(variant):
        wanted = Counter({True: 2, False: 4})
        while wanted.total():
            position = tight_position(random, next(tables), fullness=0.8)
            if judge(position, autoplay=counting.autoplay, max_positions=500) != "winnable":
                continue
            moves = deepen(position, counting, 100)
            is_tight = moves == search_for(position, counting).lower_bound()
            if wanted[is_tight] and len(position.legal_moves()) <= 8:
                with suppress(TooLarge):
                    assert not wins_within(position, counting, moves - 1, 40), str(position)
                    result = freecell.solve(position, shortest=True, **counting._asdict())
                    assert (result.player_moves, result.at_least) == (moves, moves), str(position)
                    wanted[is_tight] -= 1


@pytest.mark.long
@each_seed
@each_variant
def test_each_length_is_one_more_than_the_least_a_move_later(variant, seed):
    """That defines the lengths, and can be asked of tables too full to search breadth first."""
    random = Random(f"{variant} {seed}")
    tables = [*tight_tables(variant), Table.of(variant), Table(variant, 4, 8)]
    for table, counting in product(tables, countings_of(variant)):
        positions = iter(partial(tight_position, random, table, fullness=0.9), None)
        position = next(
            position
            for position in positions
            if judge(position, autoplay=counting.autoplay, max_positions=500) == "winnable"
        )
        moves = deepen(position, counting, 200)
        reached = {step.after.key: step.after for step in counting.steps(position)}
        least = min(deepen(after, counting, moves - 1) for after in reached.values())
        assert moves == least + 1, str(position)


@each_variant
def test_every_question_follows_the_positions_rules(variant):
    deals = (deal_on(Table.of(variant), number) for number in range(1, 20))
    start = next(position for position in deals if judge(position) == "winnable")
    position = freecell.solve(start, beam=50).steps[-14].after
    moves = position.distinct_moves()
    after = {move: position.play(move, "safe") for move in moves}
    assert judge_moves(position, moves) == [judge(each) for each in after.values()]
    for one in freecell.analyse(position):
        result = freecell.solve(after[one.move], shortest=True)
        assert (one.verdict, one.shortest) == (result.verdict, result.shortest)
        assert one.moves_needed == (result.player_moves + 1 if result.shortest else None)
    fewest, parked = freecell.fewest_cells(start), len(variant.dealt_cells)
    assert judge(start.with_cells(fewest)) == "winnable"
    assert fewest == parked or judge(start.with_cells(fewest - 1)) == "unwinnable"


@pytest.mark.parametrize(("columns", "cells"), [(4, 4), (4, 8), (10, 4), (10, 8)])
@each_variant
def test_the_extreme_tables_are_dealt_and_won(variant, columns, cells):
    table, numbers = Table(variant, columns, cells), range(1, 5)
    limits = LIMITS | {"memory": 8}
    positions = [deal_on(table, number) for number in numbers]
    verdicts, _ = judge_deals(numbers, table, **limits)
    for position, verdict in zip(positions, verdicts, strict=True):
        result = freecell.solve(position, beam=10, shortest=True, max_positions=30_000)
        assert {result.verdict, VERDICTS[verdict]} != {"winnable", "unwinnable"}
        assert result.verdict != "winnable" or result.steps[-1].after.is_won


@pytest.mark.parametrize("columns", [4, 10])
@each_variant
def test_a_whole_deck_in_the_last_column(variant, columns):
    """No pile can be deeper. Aces lie on top of the one, and at the bottom of the other."""
    empty = [[]] * (columns - 1)
    sorted_pile, reversed_pile = (
        Position([*empty, pile], [None] * 8, variant=variant) for pile in (DECK[::-1], DECK)
    )
    assert freecell.solve(sorted_pile, shortest=True).player_moves == 1
    result = freecell.solve(reversed_pile, shortest=True, max_positions=20_000)
    assert result.verdict != "winnable" or result.steps[-1].after.is_won


def test_one_batch_may_mix_variants():
    positions = [freecell.deal(number, variant=each) for number in (1, 617) for each in VARIANTS]
    verdicts = [VERDICTS[code] for code in judge_positions(positions, **LIMITS)[0]]
    assert verdicts == list(map(judge, positions))
    assert set(verdicts) == {"winnable", "unwinnable"}


def test_single_cards_are_refused_where_runs_are_unlimited():
    with pytest.raises(freecell.BadInput, match="Relaxed FreeCell cannot be counted in single"):
        freecell.solve(freecell.deal(1, variant="relaxed"), single_cards=True)


def test_a_deal_that_cannot_be_dealt_is_refused():
    with pytest.raises(freecell.BadInput, match="deals 4 cards into the free cells"):
        judge_deals([1], Table.of("forecell", cells=3), **LIMITS)
