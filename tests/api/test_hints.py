"""Hints, through the routes."""

import random
from dataclasses import replace

import pytest
from support.coaching import ApiGame
from support.playing import act, answer, start

from freecell import Position
from freecell.rules import write_board

STUCK = Position(
    [pile for s in "CDHS" for pile in ([f"T{s}", f"Q{s}", f"K{s}"], [f"9{s}", f"J{s}"])],
    cells=[],
    foundations=(8, 8, 8, 8),
)


@pytest.mark.long
def test_hints_win_through_undo_redo_and_changes_of_autoplay(api):
    for seed in range(1, 9):
        chance, game = random.Random(seed), ApiGame(api, deal=seed)
        for _ in range(4):
            game.follow_hints(4)
            game.act("undo")
            game.act("undo")
            game.hint()
            game.act("redo")
            game.act("autoplay", autoplay=chance.choice(("off", "safe")))
        game.follow_hints()
        assert game.state["status"] == "won"


def test_trying_another_move_and_undoing_it_gives_the_same_hint_back(api):
    game = ApiGame(api, deal=617)
    game.follow_hints(2)
    hint = game.hint()
    card = next(card for card in game.state["legal"] if card != hint["card"])
    game.act("moves", card=card, to=game.state["legal"][card][0])
    game.hint()
    game.act("undo")
    assert game.hint() == hint | {"revision": game.state["revision"]}


def test_the_line_is_saved_with_the_game(api, service):
    game = ApiGame(api, deal=617)
    first = game.hint()
    service.searches.adjust_effort = lambda effort: replace(effort, seconds=0)
    assert len(game.follow_hints()) == first["moves_left"]


def test_hints_on_the_way_to_an_aim_wait_for_no_search(api, service):
    game = ApiGame(api, deal=617)
    steps = game.hint()["plan"]["steps"]
    assert steps > 1
    game.follow_hints(1)
    service.searches.close()
    assert [hint["plan"]["step"] for hint in game.follow_hints(steps - 1)] == [*range(2, steps + 1)]


def test_a_hint_marks_the_game_as_helped_and_leaves_its_revision(api):
    game = ApiGame(api, deal=617)
    hint = game.hint()
    assert game.get() == game.state | {"helped": True}
    assert hint["revision"] == game.state["revision"]
    assert hint["from"] == Position.from_json(game.state["position"]).place_of(hint["card"])


def test_a_lost_position_gets_a_legal_move_marked_as_unproved(api):
    game = ApiGame(api, deal=11982)
    hint = game.hint()
    assert (hint["verdict"], hint["proved"], hint["moves_left"]) == ("unwinnable", False, None)
    assert hint["message"] == "This game cannot be won from here."
    assert hint["to"] in game.state["legal"][hint["card"]]


def test_a_hint_says_when_only_autoplay_is_in_the_way(api):
    game = ApiGame(api, deal=1941, autoplay="all")
    assert game.hint()["verdict"] == "unwinnable"
    assert "autoplay “all” would send home a card that you need" in game.hint()["message"]
    game.act("autoplay", autoplay="safe")
    game.follow_hints()
    assert game.state["status"] == "won"


def test_with_no_legal_move_the_hint_has_none(api):
    hint = ApiGame(api, text=write_board(STUCK), cells=0).hint()
    assert (hint["verdict"], hint["card"], hint["to"]) == ("unwinnable", None, None)
    assert hint["message"].startswith("No move is left")


def test_hints_that_are_refused_change_nothing(api, host):
    game = ApiGame(api, "1a", deal=617)
    # The direct dispatch trusts its one caller, our own page, to send the declared types.
    mistyped = [({"longer": "yes"}, 422), ({"x": 1}, 422)] if host == "server" else []
    for body, status in [({"revision": 0}, 409), *mistyped]:
        assert api.post(f"{game.path}/hint", json=body).status_code == status
    game.act("give-up")
    assert "is over" in api.post(f"{game.path}/hint", json={}).json()["error"]["message"]
    assert api.post("/api/games/99/hint", json={}).status_code == 404
    assert not game.get()["helped"]


def test_a_hint_with_no_move_to_give_is_no_help(api):
    game = start(api, "1a", "2b", "3c", "4d", deal=1)
    assert game["stuck"]
    assert answer(api.post(f"/api/games/{game['id']}/hint"))["card"] is None
    game = act(api, game, "undo")
    assert not game["helped"]
