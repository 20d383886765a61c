"""The table and its moves in words, through the routes."""

from support.coaching import ApiGame

BOARD = (
    "Foundations: H-T C-J D-J S-T\nFreecells: KC -\n"
    ": QH KS\n: KH QS JH\n: KD JS QD\n: QC\n:\n:\n:\n:"
)


def test_each_subject_is_described_and_asking_is_not_help(api):
    game = ApiGame(api, text=BOARD, cells=2, autoplay="off")
    for about, text in {
        "2": "Column 2 has 3 cards, from the exposed one: J♥, Q♠ and K♥.",
        "4": "Column 4: Q♣.",
        "8": "Column 8 is empty.",
        "9": "This game has no column 9.",
        "cells": "Cell a: K♣. Cell b is empty.",
        "d": "This game has no cell d.",
        "h": "Home is built up to J♣, J♦, 10♥ and 10♠.",
        "KH": "K♥ is in column 2, under Q♠ and J♥.",
        "KS": "K♠ is in column 1, exposed.",
        "KC": "K♣ is in cell a.",
        "AS": "A♠ is home.",
    }.items():
        assert game.get("description", about=about) == {"text": text}
    assert game.get("description")["text"].count("Column") == 8
    moves = game.get("description", about="moves")["text"]
    assert "4h: Q♣ home." in moves
    assert moves.endswith("Any exposed card can go to cell b.")
    assert not game.get()["helped"]
    game.act("give-up")
    assert game.get("description", about="moves") == {"text": "No move can be played now."}


def test_an_unknown_subject_is_refused(api):
    game = ApiGame(api, deal=1)
    for about in ("12", "ab", "1H"):
        assert api.get(f"{game.path}/description", params={"about": about}).status_code == 422


def test_a_move_is_narrated_with_what_it_leaves_behind(api):
    game = ApiGame(api, text=BOARD, cells=2, autoplay="off")
    for card, to, narration in [
        ("QS", "5", "Q♠ and its run go to column 5. Column 2 ends in K♥."),
        ("QC", "h", "Q♣ goes home. Column 4 is empty."),
        ("KC", "4", "K♣ goes to column 4."),
    ]:
        game.act("moves", card=card, to=to)
        assert game.state["narration"] == narration
    game.act("undo")
    assert game.state["narration"] == ""
