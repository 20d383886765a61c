"""Verdicts, through the routes."""

import pytest
from support.coaching import ApiGame


def test_the_losing_move_is_named_and_can_be_rewound_and_redone(api):
    game = ApiGame(api, "1a 2b 3c 4d", deal=1)
    assert game.get("verdict") == {
        "revision": 4,
        "verdict": "unwinnable",
        "lost_at": 4,
        "losing_move": {"card": "6H", "from": "4", "to": "d"},
        "blocked_by_autoplay": False,
        "message": "This game was lost at move 4, 6♥ to a free cell.",
        "cause": {
            "kind": "last_cell",
            "message": "That filled your last free cell. "
            "After that, A♣ can never be dug out from under 2♣ and 3♦. "
            "Playing 8♣ to a free cell would have kept the win.",
            "blockers": ["2C", "3D"],
            "instead": {"card": "8C", "from": "7", "to": "d"},
            "trapped": ["AC", "AD", "AH", "AS"],
            "cards": ["6S", "9C", "2H", "6H"],
        },
    }
    assert not game.get()["helped"]
    game.act("rewind", step=3)
    assert (game.get("verdict")["verdict"], game.get("verdict")["lost_at"]) == ("winnable", None)
    game.act("redo")
    assert game.get("verdict")["lost_at"] == 4


@pytest.mark.parametrize("moves", ["", "1a 2b"])
def test_a_deal_that_never_could_be_won_blames_no_move(api, moves):
    answer = ApiGame(api, moves, deal=11982).get("verdict")
    assert (answer["verdict"], answer["lost_at"], answer["losing_move"]) == ("unwinnable", 0, None)
    assert "never could be won" in answer["message"]


@pytest.mark.parametrize("number", [1941, 98714])
def test_only_autoplay_all_is_at_fault(api, number):
    game = ApiGame(api, deal=number, autoplay="all")
    answer = game.get("verdict")
    assert (answer["verdict"], answer["lost_at"]) == ("unwinnable", None)
    assert answer["blocked_by_autoplay"]
    game.act("autoplay", autoplay="safe")
    answer = game.get("verdict")
    assert (answer["verdict"], answer["blocked_by_autoplay"]) == ("winnable", False)


def test_a_won_game_is_winnable(api):
    game = ApiGame(api, deal=617)
    game.follow_hints()
    assert game.get("verdict")["verdict"] == "winnable"
