"""Games through the HTTP API."""

import random

import pytest
from support.databases import play_move
from support.playing import (
    act,
    answer,
    attempt,
    refusal,
    reload,
    saved_part,
    shuffling_record,
    start,
    win,
)
from support.tables import READY_TO_FINISH

from freecell.deals import LAST_DEAL, deal
from freecell.rules import Position
from freecell.service import Service, games
from freecell.service.playing import moves
from freecell.service.views import describe_game
from freecell.solver import solve


@pytest.mark.parametrize("number", [1, 11982, LAST_DEAL])
def test_a_typed_number_gives_that_deal_winnable_or_not(api, number):
    response = api.post("/api/games", json={"deal": number})
    game = response.json()
    assert (response.status_code, game["deal"], game["status"]) == (201, number, "playing")
    assert game["position"] == deal(number).to_json()
    assert (game["moves"], game["seconds"], game["clock_running"]) == (0, 0, False)
    assert not (game["can_undo"] or game["can_redo"] or game["can_finish"] or game["stuck"])


def test_legal_lists_each_movable_card_with_every_place(api):
    game = start(api, cells=1)
    assert game["legal"] == {card: ["a"] for card in ("JD", "KS", "KC", "4H", "6C", "JH")} | {
        "JC": ["8", "a"],
        "QH": ["2", "3", "a"],
    }


def test_an_answer_lists_what_that_call_moved(api):
    game = act(api, start(api, "6a", deal=1), "moves", card="2C", to="b")
    assert [tuple(move.values()) for move in game["played"]] == [
        ("2C", "6", "b", False),
        ("AC", "6", "h", True),
        ("AS", "6", "h", True),
        ("2C", "b", "h", True),
    ]
    undone = act(api, game, "undo")
    assert undone["played"] == reload(api, game)["played"] == []
    assert act(api, undone, "redo")["played"] == game["played"]


def test_rewind_and_restart_keep_the_redo_line_and_a_move_drops_it(api):
    game = start(api, "1a", "2b", "3c")
    rewound = act(api, game, "rewind", step=1)
    assert rewound["position"] == start(api, "1a")["position"]
    restarted = act(api, rewound, "restart")
    assert (restarted["moves"], restarted["total_moves"], restarted["can_redo"]) == (0, 3, True)
    moved = act(api, restarted, "moves", notation="4a")
    assert (moved["moves"], moved["total_moves"], moved["can_redo"]) == (1, 1, False)


@pytest.mark.parametrize("seed", range(5))
def test_what_is_answered_in_random_play_is_what_another_process_would_load(api, data_dir, seed):
    chance = random.Random(seed)
    game = start(api, deal=seed + 1)
    for _ in range(40):
        choices = [("moves", {"card": c, "to": t}) for c, ts in game["legal"].items() for t in ts]
        choices = chance.sample(choices, min(3, len(choices)))
        choices += [(action, {}) for action in ("undo", "redo") if game[f"can_{action}"]]
        choices += [("autoplay", {"autoplay": chance.choice(["off", "safe", "all"])})]
        action, body = chance.choice(choices)
        game = act(api, game, action, **body)
        with Service(data_dir) as other:
            assert saved_part(describe_game(games.load(other, game["id"]))) == saved_part(game)


def test_a_move_from_another_process_is_seen(api, data_dir):
    game = start(api, "1a")
    with Service(data_dir) as terminal:
        moves.undo(terminal, game["id"], 1)
        play_move(terminal, game["id"], 2, "2a")
    assert reload(api, game)["position"]["cells"][0] == "KS"


def test_finish_plays_the_game_out(api):
    game = start(api, text=READY_TO_FINISH, autoplay="off")
    assert game["can_finish"] and game["deal"] is None
    won = act(api, game, "finish")
    assert (won["status"], won["moves"], len(won["played"])) == ("won", 16, 16)
    assert (won["legal"], won["stuck"], won["clock_running"]) == ({}, False, False)


def test_a_table_with_no_legal_move_is_stuck(api):
    number = next(n for n in range(1, 100) if not deal(n, cells=0).legal_moves())
    game = start(api, deal=number, cells=0)
    assert game["stuck"] and game["legal"] == {}
    assert not act(api, game, "give-up")["stuck"]


def test_the_clock_and_help_leave_the_revision(api):
    game = start(api, "1a")
    address = f"/api/games/{game['id']}"
    assert game["clock_running"]
    paused = answer(api.post(f"{address}/clock", json={"running": False}))
    assert not paused["clock_running"] and paused["seconds"] > 0
    resumed = answer(api.post(f"{address}/clock", json={"running": True}))
    assert resumed["clock_running"] and resumed["seconds"] == paused["seconds"]
    helped = answer(api.post(f"{address}/help"))
    assert (helped["helped"], helped["revision"]) == (True, game["revision"])


def beat(api, game, **body):
    return answer(api.post(f"/api/games/{game['id']}/clock", json={"running": True} | body))


@pytest.mark.parametrize("moves", [[], ["1a"]])
def test_a_pause_holds_against_other_tables_until_it_is_ended_or_a_move_is_made(api, moves):
    game = start(api, *moves)
    paused = beat(api, game, paused=True)
    assert (paused["paused"], paused["clock_running"]) == (True, False)
    assert beat(api, game, stood_at=9) == beat(api, game, running=False) == paused
    assert reload(api, game) == paused
    resumed = beat(api, game, paused=False)
    assert (resumed["paused"], resumed["clock_running"]) == (False, bool(moves))
    assert resumed["seconds"] == paused["seconds"]
    moved = act(api, beat(api, game, paused=True), "moves", notation="2b")
    assert (moved["paused"], moved["clock_running"]) == (False, True)
    assert not act(api, beat(api, game, paused=True), "give-up")["paused"]


def test_a_new_game_does_not_begin_paused(api):
    beat(api, start(api), paused=True)
    assert not start(api, reuse=True)["paused"]


def test_move_10001_is_refused_and_the_game_stays(api):
    game = act(api, start(api, text=shuffling_record(9_999)), "moves", notation="ab")
    assert game["moves"] == 10_000
    status, _, message = refusal(attempt(api, game, "moves", notation="ba"))
    assert status == 422 and "10,000" in message
    assert saved_part(reload(api, game)) == saved_part(game)
    assert act(api, act(api, game, "undo"), "moves", notation="ac")["moves"] == 10_000


def test_a_retry_leaves_the_original_as_it_was(api):
    original = win(api, start(api))
    response = api.post(f"/api/games/{original['id']}/retry", json={"step": 3})
    retry = response.json()
    assert (response.status_code, retry["kind"], retry["moves"]) == (201, "retry", 3)
    win(api, retry)
    assert saved_part(reload(api, original)) == saved_part(original)
    at_the_end = api.post(f"/api/games/{original['id']}/retry", json={"step": original["moves"]})
    assert refusal(at_the_end)[0] == 422


@pytest.mark.parametrize(
    "body", [{"kind": "random"}, {"kind": "warm-up"}, {"kind": "random", "cells": 2}]
)
def test_a_chosen_game_is_winnable_as_it_will_be_played(api, body):
    game = start(api, **body, autoplay="all")
    position = Position.from_json(game["position"])
    assert (game["kind"], position) == (body["kind"], deal(game["deal"], body.get("cells", 4)))
    assert solve(position, autoplay="all").verdict == "winnable"


def test_only_a_plain_random_game_goes_unproved_when_the_player_turns_that_off(api, monkeypatch):
    monkeypatch.setattr("random.randint", lambda *_: 11982)
    assert start(api, kind="random")["deal"] != 11982
    api.patch("/api/settings", json={"winnable_only": False})
    assert start(api, kind="random")["deal"] == 11982
    assert start(api, kind="random", cells=3)["deal"] != 11982
    assert start(api, kind="warm-up")["deal"] != 11982


def test_the_practice_table_plays_by_the_rules_and_saves_nothing(api):
    body = {"position": deal(617).to_json()}
    assert answer(api.post("/api/practice", json=body))["legal"]["JC"][0] == "8"
    moved = answer(api.post("/api/practice", json=body | {"move": {"card": "JC", "to": "8"}}))
    assert (moved["position"]["columns"][7][-1], moved["is_won"]) == ("JC", False)
    refused = api.post("/api/practice", json=body | {"move": {"card": "JD", "to": "8"}})
    assert "alternate colours" in refusal(refused)[2]
    assert answer(api.get("/api/games"))["games"] == []
