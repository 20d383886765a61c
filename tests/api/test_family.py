"""The other games of the family, through the routes."""

import pytest
from support.coaching import ApiGame
from support.devices import carry, other_device
from support.family import each_variant
from support.playing import act, answer, refusal, reload, saved_part, start, win
from support.samples import sample

from freecell import Position, deal, solve
from freecell.coach import random_deals

SEAHAVEN = {"variant": "seahaven", "deal": 1}


def table_of(game):
    return game["variant"], game["columns"], game["cells"]


@each_variant
def test_a_random_deal_is_winnable_and_its_hints_win_it(api, variant):
    game = ApiGame(api, kind="random", variant=variant.name)
    assert table_of(game.state) == (variant.name, variant.columns, variant.cells)
    assert game.state["position"] == deal(game.state["deal"], variant=variant).to_json()
    game.follow_hints(3)
    assert win(api, game.state)["status"] == "won"


def test_column_10_and_cell_k_are_saved_exported_and_backed_up(api, tmp_path):
    game = start(api, "10k", "9g", deal=617, columns=10, cells=8)
    game = act(api, game, "undo")
    copy = start(api, text=answer(api.get(f"/api/games/{game['id']}/export"))["record"])
    assert (copy["position"], table_of(copy)) == (game["position"], ("freecell", 10, 8))
    with other_device(tmp_path) as phone:
        carry(api, phone)
        there = answer(phone.get("/api/games?columns=10&cells=8&counted=true"))["games"]
        assert [table_of(each) for each in there] == [("freecell", 10, 8)]
        assert act(phone, reload(phone, there[0]), "redo")["position"]["cells"][6]


def test_a_move_to_column_10_outlasts_the_cache_of_games(api, tmp_path):
    number, move = next(
        (number, move)
        for number in range(1, 50)
        for move in deal(number, columns=10).legal_moves()
        if move.to == "10"
    )
    game = act(api, start(api, deal=number, columns=10), "moves", card=move.card, to="10")
    with other_device(tmp_path) as phone:
        carry(api, phone)
        assert saved_part(reload(phone, game))["position"] == game["position"]


def test_a_deal_on_one_table_is_not_the_same_deal_on_another(api):
    plain = start(api, deal=1, reuse=True)
    bakers = start(api, deal=1, variant="Baker's Game", reuse=True)
    assert bakers["id"] != plain["id"]
    win(api, start(api, **SEAHAVEN))
    act(api, bakers, "moves", notation="1a")
    asked = ("", "variant=seahaven", "variant=bakers-game")
    found = [answer(api.get(f"/api/deals/1?{query}")) for query in asked]
    assert [(each["won_before"], each["unfinished"]) for each in found] == [
        (False, None),
        (True, None),
        (False, bakers["id"]),
    ]


def test_statistics_have_a_row_and_a_streak_for_each_table(api):
    for _ in range(2):
        seahaven = win(api, start(api, **SEAHAVEN))
        act(api, start(api, "1a", cells=2), "give-up")
    plain = win(api, start(api, deal=2))
    overall = answer(api.get("/api/stats"))
    assert [[*row.values()] for row in overall["by_table"]] == [
        ["freecell", 8, 2, 2, 0, 0, 0],
        ["seahaven", 10, 4, 2, 2, 2, 2],
        ["freecell", 8, 4, 1, 1, 1, 1],
    ]
    assert (overall["played"], overall["best_streak"]) == (5, 1)
    assert [each["game"] for each in overall["best_times"]] == [plain["id"]]
    assert overall["average_moves"] == plain["moves"]
    assert sum(row["played"] for row in overall["by_difficulty"]) == 1
    chosen = answer(api.get("/api/stats?variant=seahaven"))
    assert (chosen["played"], chosen["current_streak"], chosen["by_difficulty"]) == (2, 2, [])
    assert chosen["average_moves"] == seahaven["moves"]
    assert not answer(api.get(f"/api/games/{plain['id']}/win"))["best_time"]


def test_only_plain_freecell_has_a_difficulty(api):
    tables = [{}, {"cells": 5}, {"variant": "relaxed"}, {"variant": "seahaven"}]
    games = [start(api, **table) for table in tables]
    rated = [answer(api.get(f"/api/games/{game['id']}/difficulty")) for game in games]
    assert [each["difficulty"] for each in rated] == ["expert", None, None, "unwinnable"]


def test_a_mistake_comes_back_on_its_own_table(api):
    position = deal(1, variant="seahaven")
    game = ApiGame(api, **SEAHAVEN)
    while (standing := game.get("verdict"))["verdict"] == "winnable":
        card, to = Position.from_json(game.state["position"]).distinct_moves()[-1]
        game.act("moves", card=card, to=to)
    assert standing["cause"]
    assert game.get("review")["lost_at"] == standing["lost_at"]
    assert table_of(game.retry(0).state) == table_of(start(api, kind="puzzle", mine=True))
    assert game.retry(0).state["position"] == position.to_json()


def test_a_table_on_which_almost_no_deal_is_won_says_so(api, monkeypatch):
    monkeypatch.setattr(random_deals, "MOST_DRAWN", 1_000)
    status, _, message = refusal(
        api.post("/api/games", json={"kind": "random", "columns": 4, "cells": 0})
    )
    assert status == 503 and message.startswith("Almost no deal can be won on this table")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"deal": 1, "variant": "spider"}, "There is no variant 'spider'"),
        ({"deal": 1, "columns": 3}, "4 to 10 columns"),
        (
            {"kind": "random", "variant": "forecell", "cells": 3},
            "deals 4 cards into the free cells",
        ),
        ({"kind": "random", "variant": "relaxed", "difficulty": "easy"}, "Only FreeCell"),
        ({"kind": "daily", "variant": "seahaven"}, "The daily deal is FreeCell"),
        ({"kind": "puzzle", "columns": 9}, "A puzzle is FreeCell"),
    ],
)
def test_what_no_table_allows_is_refused(api, body, cause):
    status, _, message = refusal(api.post("/api/games", json=body))
    assert status == 422 and cause in message


def test_a_preview_offers_the_tables_that_fit(api):
    text = sample("reported/ten-columns.txt")
    offer, *_ = api.post("/api/preview", json={"text": text}).json()["error"]["tables"]
    assert offer.pop("label") == "Play it as Seahaven Towers"
    seen = answer(api.post("/api/preview", json={"text": text, **offer}))
    assert table_of(seen) == ("seahaven", 10, 4)
    assert solve(Position.from_json(seen["start"])).verdict == "unwinnable"
