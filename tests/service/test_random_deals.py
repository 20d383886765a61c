"""Difficulty, and new games that are proved winnable as they will be played."""

import random

import pytest
from support.coaching import ApiGame, new_searcher

from freecell import Position, deal
from freecell.coach import find_deal, rate
from freecell.rules import PLAIN_TABLE
from freecell.service.coaching import ratings
from freecell.service.core import NoDealFound
from freecell.service.playing.random_deals import proved_deal
from freecell.solver import judge


def fewest_cells(number):
    return next(cells for cells in range(6) if judge(deal(number, cells)) == "winnable")


class Rigged(random.Random):
    """Draws those deals."""

    def __init__(self, numbers):
        super().__init__()
        self.numbers = iter(numbers)

    def randint(self, _first, _last):
        return next(self.numbers)


@pytest.mark.parametrize(
    ("number", "difficulty", "cells"),
    [
        (164, "easy", 0),
        (2, "easy", 1),
        (3, "medium", 2),
        (6, "hard", 3),
        (169, "expert", 4),
        (11982, "unwinnable", None),
    ],
)
def test_any_deal_shows_its_difficulty(api, number, difficulty, cells):
    rating = {"difficulty": difficulty, "fewest_cells": cells}
    assert api.get(f"/api/deals/{number}/difficulty").json() == rating
    assert ApiGame(api, deal=number).get("difficulty") == rating


@pytest.mark.parametrize("name", ["0", "x", str(2**33)])
def test_a_bad_deal_number_has_no_difficulty(api, name):
    assert api.get(f"/api/deals/{name}/difficulty").json()["error"]["code"] == "bad_input"


def test_a_difficulty_that_is_not_proved_is_unknown():
    assert rate(deal(169), new_searcher(positions=50)) == ("unknown", None)


def test_a_difficulty_that_is_left_unknown_gets_a_longer_search(api, monkeypatch):
    monkeypatch.setattr(ratings, "THOROUGH", new_searcher(positions=50).effort)
    assert api.get("/api/deals/169/difficulty").json()["difficulty"] == "expert"


def test_a_board_needs_at_least_the_cells_that_it_fills():
    board = Position([["KC"], ["KD"], [], [], [], [], [], []], ["KH", None, "KS"], (12,) * 4)
    assert rate(board, new_searcher()) == ("medium", 2)


@pytest.mark.parametrize(
    ("difficulty", "cells"), [("easy", {0, 1}), ("medium", {2}), ("hard", {3}), ("expert", {4})]
)
def test_a_chosen_deal_has_the_difficulty_asked_for(difficulty, cells):
    chance = random.Random(1)
    for _ in range(3):
        number = find_deal(chance, PLAIN_TABLE, difficulty, "safe", new_searcher(100_000)).deal
        assert fewest_cells(number) in cells


@pytest.mark.long
@pytest.mark.parametrize("autoplay", ["safe", "all"])
@pytest.mark.parametrize("cells", range(4))
def test_a_challenge_is_won_by_following_hints(api, cells, autoplay):
    game = ApiGame(api, kind="random", cells=cells, autoplay=autoplay)
    assert len(game.state["position"]["cells"]) == cells
    game.follow_hints()
    assert game.state["status"] == "won"


def test_a_warm_up_is_an_easy_deal_with_four_cells(api):
    game = ApiGame(api, kind="warm-up").state
    assert (fewest_cells(game["deal"]) <= 1, game["cells"]) == (True, 4)


@pytest.mark.parametrize(("autoplay", "chosen"), [("safe", 98714), ("all", 1)])
def test_a_deal_is_proved_under_the_games_autoplay(autoplay, chosen):
    chance = Rigged([11982, 98714, 1])
    assert find_deal(chance, PLAIN_TABLE, None, autoplay, new_searcher()).deal == chosen


def test_a_difficulty_that_the_cells_cannot_win_is_refused(api):
    answer = api.post("/api/games", json={"kind": "random", "difficulty": "expert", "cells": 2})
    assert answer.status_code == 422
    assert answer.json()["error"]["message"].startswith(
        "A deal of that difficulty needs 4 free cells."
    )


def test_no_deal_is_given_unproved_when_the_search_is_stopped(service):
    service.searches.close()
    with pytest.raises(NoDealFound):
        service.wait_for(proved_deal(PLAIN_TABLE, None, "safe"))
