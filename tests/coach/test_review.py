"""The review of a game, and its par."""

import random
from itertools import pairwise

import pytest
from support.coaching import (
    extended,
    new_searcher,
    random_game,
    typed_game,
)
from support.plain_search import fewest_moves, small_position

from freecell import Move
from freecell.coach import History, KeptLines, review_game
from freecell.coach.review.lengths import MOST_SEARCHED
from freecell.coach.review.points import MOST_DETOURS
from freecell.solver import judge


def reviewed(history, searcher=None):
    return review_game(history, KeptLines(), 0, True, searcher or new_searcher())


@pytest.mark.long
@pytest.mark.parametrize("autoplay", ["safe", "off", "all"])
def test_the_moves_needed_agree_along_random_games(autoplay):
    marked = 0
    for seed in range(1, 13):
        history = random_game(seed, 20, autoplay)
        review = reviewed(history)
        assert (review.par and len(review.par.line.steps)) == review.points[0].moves_needed
        detours = []
        for count, (before, after) in enumerate(pairwise(review.points), 1):
            assert after.verdict == judge(history.before(count), autoplay=autoplay)
            assert (after.moves_needed is not None) == (after.verdict == "winnable")
            assert (after.mark == "losing") == (count == review.standing.lost_at)
            if after.moves_needed:
                assert after.wasted == after.moves_needed + 1 - before.moves_needed >= 0
            if after.mark == "detour":
                detours.append(after.wasted)
                assert after.better.move != history.steps[count - 1].move
        wasted = sorted(point.wasted for point in review.points if (point.wasted or 0) >= 2)
        assert sorted(detours) == wasted[-MOST_DETOURS:]
        marked += len(detours)
    assert marked >= 5


def test_a_very_long_game_is_sampled():
    history = typed_game(617, "1a")
    for count in range(1500):
        history = extended(history, Move(history.steps[0].move.card, "ba"[count % 2]))
    progress, searcher = [], new_searcher()
    searcher.tell = progress.append
    review = reviewed(history, searcher)
    assert MOST_SEARCHED / 2 < len(progress) <= MOST_SEARCHED + 10
    assert {point.verdict for point in review.points} == {"winnable"}
    assert len(review.points) == 1502
    assert review.points[-1].moves_needed


def test_a_review_whose_searches_run_out_claims_nothing():
    review = reviewed(typed_game(11982, "1a"), new_searcher(positions=20))
    assert (review.par, review.standing.lost_at) == (None, None)
    assert {(point.verdict, point.mark) for point in review.points} == {("unknown", None)}


def test_lengths_that_are_called_shortest_are_those_of_a_plain_search():
    compared = 0
    for seed in range(12):
        chance = random.Random(seed)
        history = History(small_position(chance, 11, 1), "safe", ())
        while len(history.steps) < 4 and (moves := history.position.distinct_moves()):
            history = extended(history, chance.choice(moves))
        review = reviewed(history, new_searcher(beam=1))
        assert review.is_exact
        for position, point in zip(history.positions(), review.points, strict=True):
            assert point.moves_needed == fewest_moves(position, "safe")
            compared += bool(point.moves_needed)
    assert compared >= 30
