"""A false "shortest" is as bad as a false "unwinnable"."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from support.plain_search import small_position
from support.plain_shortest import COUNTINGS, Counting, TooLarge, wins_within
from support.probing import deepen, search_for

import freecell
from freecell.solver import Cancel, judge, prove_shortest
from freecell.solver.intents import intents_of

each_counting = pytest.mark.parametrize("counting", COUNTINGS, ids=str)


def shortest(position, counting: Counting, **options):
    return freecell.solve(position, shortest=True, **counting._asdict(), **options)


def compare_with_breadth_first(counting: Counting, random: Random, each: int, limit: int) -> None:
    """On so many positions whose lower bound is the length, and so many that need the search."""
    wanted = Counter({True: each, False: each})
    while wanted.total():
        cells = random.choice([0, 0, 1, 1, 2])
        position = small_position(random, random.randint(13, 24 - 4 * cells), cells)
        # Only narrow wins are few enough positions for Python.
        if len(position.legal_moves()) > 8 * cells + 3:
            continue
        if judge(position, autoplay=counting.autoplay) != "winnable":
            continue
        moves = deepen(position, counting, 100)
        is_tight = moves == search_for(position, counting).lower_bound()
        if wanted[is_tight]:
            with suppress(TooLarge):
                assert not wins_within(position, counting, moves - 1, limit), str(position)
                result = shortest(position, counting)  # its line is played through the rules
                assert (result.player_moves, result.at_least) == (moves, moves), str(position)
                wanted[is_tight] -= 1


def compare_with_next_positions(counting: Counting, random: Random, games: int, last_moves: int):
    """Each length is one more than the least of those after the rules' moves, by fresh searches.

    That defines the lengths, and can be asked of tables too full to search breadth first.
    """
    compared = 0
    for _ in range(games):
        position = freecell.deal(random.randrange(10**6, 10**7), random.choice([2, 3, 3, 4, 5]))
        steps = freecell.solve(position, **counting._asdict(), beam=5, max_positions=10**5).steps
        turns = [step for step in steps if step.move.to != "h"][-last_moves::2]
        for position in (step.after for step in turns if not step.after.is_won):
            moves = deepen(position, counting, len(steps))
            following = {step.after.key: step.after for step in counting.steps(position)}
            least = min(deepen(after, counting, moves - 1) for after in following.values())
            assert moves == least + 1, str(position)
            compared += 1
    return compared


@each_counting
def test_lengths_are_those_of_a_breadth_first_search(counting):
    compare_with_breadth_first(counting, Random(1), each=6, limit=60)


@each_counting
def test_the_breadth_first_search_sees_a_win_at_its_length_and_no_sooner(counting):
    position = freecell.Position([["QS", "KS"], ["QH", "KH"], *[[]] * 6], [], [13, 13, 11, 11])
    moves = 6 if counting.autoplay == "off" else 2
    assert wins_within(position, counting, moves, 100)
    assert not wins_within(position, counting, moves - 1, 100)


@each_counting
def test_lengths_follow_from_those_a_move_later(counting):
    assert compare_with_next_positions(counting, Random(2), games=8, last_moves=16) >= 40


@pytest.mark.long
@each_counting
def test_no_win_that_the_rules_have_played_is_denied(counting):
    """A beam's line mostly ends with no move to spare, which is where the rules prune hardest."""
    random, asked = Random(3), 0
    games = 600 if counting.autoplay == "safe" else 100
    deals = [(random.randrange(10**6, 10**7), random.choice([2, 3, 4, 4])) for _ in range(games)]
    # Rare cases: two questions about best orders share a slot, and the look ahead gives up.
    for deal in [(1153, 4), (1379, 4), (1764, 4), *deals]:
        position = freecell.deal(*deal)
        steps = freecell.solve(position, **counting._asdict(), beam=100, max_positions=10**5).steps
        search = search_for(position, counting)
        for made in reversed(range(len(steps))):
            search.go_to(list(intents_of(position, steps[:made])))
            left = len(steps) - made
            if left > search.lower_bound() + 1:
                break
            assert search.win_within(left), f"after {made} moves from\n{position}"
            asked += 1
    assert asked >= 400


@pytest.mark.parametrize(
    ("counting", "lengths"),
    [
        (Counting("off", True), {2: 75, 3: 73, 6: 79, 7: 76, 8: 75}),  # Sukegawa and Hoki 2023
        (Counting("off"), {2: 73, 3: 70, 7: 76, 9: 81}),  # Paul and Helmert 2016
        (Counting("safe"), {2: 30, 3: 29, 6: 33, 7: 36, 8: 30}),
    ],
    ids=["single cards", "off", "safe"],
)
def test_known_lengths(counting, lengths):
    results = {number: shortest(freecell.deal(number), counting) for number in lengths}
    assert {number: result.player_moves for number, result in results.items()} == lengths
    assert all(result.shortest for result in results.values())


@pytest.mark.parametrize("options", [{}, {"shortest": True, "max_positions": 30_000}])
@pytest.mark.parametrize("cells", [2, 4])
def test_single_cards_move_one_at_a_time(options, cells):
    position = freecell.deal(3, cells)
    result = freecell.solve(position, single_cards=True, **options)
    assert result.player_moves == len(result.moves)
    for move in result.moves:
        assert position.cards_from(move.card) == (move.card,)
        position = position.play(move)
    assert position.is_won


@pytest.mark.parametrize("positions", [5_000, 100_000, 1_000_000])
def test_a_limit_leaves_a_win_and_a_true_bound(positions):
    result = freecell.solve(freecell.deal(4), shortest=True, max_positions=positions)
    assert (result.verdict, result.shortest) == ("winnable", False)
    assert 28 <= result.at_least < 34 <= result.player_moves


def test_progress_closes_in_and_a_search_called_off_keeps_what_it_had():
    cancel, seen = Cancel(), []

    def progress(at_least, moves):
        seen.append((at_least, moves))
        if at_least == 30:
            cancel.set()

    result = freecell.solve(freecell.deal(4), shortest=True, cancel=cancel, progress=progress)
    bounds, lengths = map(list, zip(*seen, strict=True))
    assert (bounds[0], bounds, lengths) == (28, sorted(bounds), sorted(lengths, reverse=True))
    assert (result.at_least, result.shortest) == (30, False)
    assert result.player_moves <= lengths[-1]


def test_a_full_table_costs_time_and_not_the_proof():
    roomy, tight = (freecell.solve(freecell.deal(5), shortest=True, memory=mb) for mb in (99, 1))
    assert (tight.player_moves, tight.shortest) == (roomy.player_moves, True)
    assert tight.positions > roomy.positions


def test_what_is_known_is_not_searched_again():
    position = freecell.deal(3)
    first = freecell.solve(position, shortest=True)
    again = prove_shortest(position, first.steps, "safe", at_least=first.at_least)
    assert (again.moves, again.shortest, again.positions) == (first.moves, True, 0)


@pytest.mark.parametrize(("autoplay", "moves"), [("safe", 29), ("off", 70)])
def test_a_known_line_is_bettered(autoplay, moves):
    position = freecell.deal(3)
    known = freecell.solve(position, autoplay=autoplay).steps
    result = prove_shortest(position, known, autoplay)
    assert len(known) > result.player_moves == result.at_least == moves


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shortest": True, "shorten": 1}, "timeout"),
        ({"single_cards": True, "autoplay": "safe"}, "autoplay off"),
    ],
)
def test_options_that_cannot_hold_are_refused(options, cause):
    with pytest.raises(freecell.BadInput, match=cause):
        freecell.solve(freecell.deal(1), **options)


def test_the_other_verdicts_claim_nothing():
    lost = freecell.solve(freecell.deal(11982), shortest=True)
    assert (lost.verdict, lost.shortest, lost.notation) == ("unwinnable", False, [])
    open_ = freecell.solve(freecell.deal(1), shortest=True, max_positions=0)
    assert (open_.verdict, open_.shortest, open_.at_least) == ("unknown", False, 32)


@each_counting
def test_a_won_position_needs_no_moves(counting):
    result = shortest(freecell.Position([[]] * 8, foundations=[13] * 4), counting)
    assert (result.player_moves, result.shortest) == (0, True)


def test_notation_replays():
    position = freecell.deal(617)
    for move in freecell.solve(position).notation:
        position = position.play(move)
    assert position.is_won
