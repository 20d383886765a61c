"""Reviews and par, through the routes."""

import json

import pytest
from support.coaching import ApiGame, new_searcher, search_with_beam
from support.playing import start

from freecell import Position, deal, solve
from freecell.coach import ParLine
from freecell.coach.lines import Line
from freecell.rules import write_board
from freecell.service.coaching import reviews
from freecell.service.coaching.pars import keep_par
from freecell.solver import judge


def test_a_lost_game_has_its_losing_move_marked_and_a_better_one_shown(api):
    game = ApiGame(api, "1a 2b 3c 4d", deal=1)
    review = game.get("review")
    moves = review["moves"]
    assert [(move["card"], move["from"], move["to"], move["verdict"]) for move in moves] == [
        ("6S", "1", "a", "winnable"),
        ("9C", "2", "b", "winnable"),
        ("2H", "3", "c", "winnable"),
        ("6H", "4", "d", "unwinnable"),
    ]
    assert (review["lost_at"], review["player_moves"]) == (4, 4)
    assert (moves[3]["mark"], moves[3]["moves_needed"]) == ("losing", None)
    assert moves[3]["position"] == game.state["position"]
    better = moves[3]["better"]
    assert (
        judge(Position.from_json(moves[2]["position"]).play((better["card"], better["to"])))
        == "winnable"
    )
    assert game.get() == game.state | {"played": [], "narration": ""}


THREE_FROM_THE_END = """
Foundations: C-6 D-5 H-5 S-4
Freecells: 8H 6H - KC
: 8S 7H 6S
:
: 9H 9S 9D 8C 7D
: JC 5S QD QH JS TH
: TD 9C 8D 7S 6D
: KS
: 7C KH QC JH TC
: KD QS JD TS
"""


def test_a_needless_move_is_a_detour_and_taking_it_back_is_not(api, service):
    search_with_beam(service, 600, proving=50_000_000)
    game = ApiGame(api, "12v1 21 46 4c 71v4", text=THREE_FROM_THE_END)
    review = game.get("review")
    assert (review["par"], review["player_moves"]) == (3, 5)
    assert [move["moves_needed"] for move in review["moves"]] == [4, 3, 2, 1, 0]
    assert [move["wasted"] for move in review["moves"]] == [2, 0, 0, 0, 0]
    assert [move["mark"] for move in review["moves"]] == ["detour", None, None, None, None]
    assert review["moves"][0]["better"]["card"] != "6S"
    assert review["summary"] == (
        "You won in 5 moves. That is 2 over par, the shortest possible win, which takes 3 moves. "
        "The difference comes from move 1, 6♠ into an empty column."
    )
    retry = game.retry(0)
    retry.act("moves", notation="12v1")
    (played,) = [move for move in retry.get("analysis", step=0)["moves"] if move["played"]]
    assert (played["card"], played["wasted"], played["shortest"]) == ("6S", 2, True)


def test_par_is_never_more_than_the_players_own_win(api, service):
    search_with_beam(service, 600)
    game = ApiGame(api, deal=1)
    game.follow_hints()
    search_with_beam(service, 1, proving=1)
    assert ApiGame(api, deal=1).get("par")["par"] > game.state["moves"]
    assert game.get("par")["par"] == game.state["moves"]
    review = game.get("review")
    assert review["par"] == review["start"]["moves_needed"] == game.state["moves"]
    assert not any(move["mark"] for move in review["moves"])


def test_a_deal_that_cannot_be_won_has_no_par_and_no_losing_move(api):
    game = ApiGame(api, "1a 2b", deal=11982)
    review = game.get("review")
    assert (review["par"], review["lost_at"], game.get("par")["par"]) == (None, 0, None)
    assert [(move["verdict"], move["mark"]) for move in review["moves"]] == [
        ("unwinnable", None)
    ] * 2


def test_a_game_with_no_moves_and_a_redo_line_reviews_its_start_alone(api):
    game = ApiGame(api, "1a", deal=617)
    game.act("undo")
    review = game.get("review")
    assert (review["moves"], review["start"]["verdict"]) == ([], "winnable")
    assert review["par"] == game.get("par")["par"]


def test_progress_is_streamed_and_ends_in_the_review(api):
    game = ApiGame(api, "1a 2b 3c 4d", deal=1)
    *progress, draft, last = map(
        json.loads, api.get(f"{game.path}/review/progress").text.splitlines()
    )
    done = [news["done"] for news in progress]
    assert done[:5] == [0, 1, 2, 3, 4]
    assert done == sorted(set(done))
    assert {news["total"] for news in progress} == {done[-1]}
    assert draft["draft"]["cause"] == last["review"]["cause"] == game.get("verdict")["cause"]
    assert last["review"]["summary"].startswith(
        "This game was lost at move 4, 6♥ to a free cell. That"
    )
    assert last["review"]["par"] == game.get("par")["par"] <= draft["draft"]["par"]
    assert api.get("/api/games/99/review/progress").status_code == 404


def wasteful_win(api, number):
    """A win by hints, but for every fifth move, which is the worst that keeps the win."""
    game, own = ApiGame(api, deal=number), set()
    while game.state["status"] == "playing":
        if game.state["moves"] % 5 == 4 and game.state["moves"] < 30:
            moves = game.get("analysis", lengths=False)["moves"]
            game.play([move for move in moves if move["verdict"] == "winnable"][-1])
            own.add(game.state["moves"])
        else:
            game.follow_hints(1)
    return game, own


def test_a_review_accounts_for_every_move_over_par_and_blames_no_hint(api, service):
    search_with_beam(service, 1, proving=1)
    game, own = wasteful_win(api, 2)
    unproved = game.get("par")
    assert not unproved["shortest"]
    search_with_beam(service, 100, proving=50_000_000)
    review = game.get("review")
    moves, over = review["moves"], game.state["moves"] - 30
    assert (review["par"], review["shortest"]) == (30, True) != (unproved["par"], True)
    assert sum(move["wasted"] for move in moves) == over
    assert all(move["exact"] for move in moves)
    assert {number for number, move in enumerate(moves, 1) if not move["hinted"]} == own
    assert any(move["hinted"] and move["wasted"] >= 2 for move in moves)
    for move in moves:
        assert bool(move["better"]) == (move["wasted"] > 0 and not move["hinted"])
        assert not (move["hinted"] and move["mark"])
    assert f"{over} over par, the shortest possible win, which takes 30 moves." in review["summary"]
    by_hints = sum(move["wasted"] for move in moves if move["hinted"])
    assert f"Hints added {by_hints} moves." in review["summary"]
    assert game.get("par") == {"par": 30, "shortest": True, "comparable": True}
    assert api.get("/api/stats").json()["against_par"][0]["par"] == 30


def test_a_hinted_move_is_remembered_after_other_lines_have_crowded_its_own_out(api, service):
    search_with_beam(service, 1, proving=1)
    game = ApiGame(api, deal=617)
    hints = game.follow_hints(6)
    game.act("restart")
    for card in game.state["position"]["columns"][:6]:
        game.act("moves", card=card[-1], to="d")
        game.hint()
        game.act("undo")
    for hint in hints:
        game.play(hint)
    assert [(move["hinted"], move["mark"]) for move in game.get("review")["moves"]] == [
        (True, None)
    ] * 6


def test_a_review_knows_the_lines_that_hints_proved(api, service):
    search_with_beam(service, 600)
    game = ApiGame(api, deal=617)
    hints = game.follow_hints(4)
    search_with_beam(service, 1, proving=1)
    review = game.get("review")
    assert review["par"] == hints[0]["moves_left"]
    assert [move["wasted"] for move in review["moves"]] == [0] * 4


def test_hints_make_a_par_that_is_proved(api, service):
    search_with_beam(service, 1, proving=50_000_000)
    game = ApiGame(api, deal=3)
    assert game.get("par") == {"par": 29, "shortest": True, "comparable": True}
    search_with_beam(service, 1, proving=1)
    assert len(game.follow_hints()) == 29
    assert game.get("review")["summary"].endswith("That matches par, the shortest possible win.")


def test_an_imported_win_is_judged_under_the_autoplay_that_it_was_played_with(api):
    moves = " ".join(solve(deal(3), autoplay="off").notation)
    imported = start(api, text=f"{write_board(deal(3))}\n{moves}")
    assert (imported["status"], imported["autoplay"]) == ("won", "off")
    assert api.get(f"/api/games/{imported['id']}/review").json()["comparable"]


def test_par_does_not_measure_a_game_whose_autoplay_changed(api):
    game = ApiGame(api, deal=2, autoplay="off")
    game.follow_hints(30)
    by_hand = game.get("par")["par"]
    game.act("autoplay", autoplay="safe")
    game.follow_hints()
    par, review = game.get("par"), game.get("review")
    assert (par["comparable"], review["comparable"]) == (False, False)
    assert 30 <= review["par"] <= par["par"] < by_hand - 30
    assert review["summary"].endswith("cannot be compared with par, the shortest win.")
    assert None in [move["wasted"] for move in review["moves"]]


def test_a_game_that_was_restarted_and_given_up_reviews_its_last_try(api):
    game = ApiGame(api, "1a 2b 3c 4d", deal=1)
    game.act("restart")
    game.act("give-up")
    review = game.get("review")
    assert (review["player_moves"], len(review["moves"]), review["lost_at"]) == (4, 4, 4)


def test_a_par_that_is_proved_during_a_review_is_accounted_for(api, service):
    game = ApiGame(api, "1a 2b 3c", deal=1)
    shortest = solve(deal(1), shortest=True)
    line = Line(deal(1), "safe", shortest.steps)
    call = reviews.review(service, game.state["id"])
    searches = [next(call)]
    with pytest.raises(StopIteration) as end:
        while True:
            found = searches[-1].job.run(new_searcher(beam=1, proving=1))
            if len(searches) == 2:
                keep_par(service, service.store.games.load(1), ParLine(line, True))
            searches.append(call.send(found))
    view = end.value.value
    assert view["par"] == view["start"]["moves_needed"] == len(shortest.steps)
    assert "Not every move could be measured" not in str(view["summary"])
