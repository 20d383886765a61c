"""Puzzles, the player's own mistakes, and the habits that they show."""

import time

import pytest
from support.playing import act, answer, attempt, refusal, reload, start
from support.puzzles import slip, solve_by_hints, solve_unaided

from freecell import deal
from freecell.cards import Card
from freecell.game import Aim, Game, Puzzle
from freecell.service.training import mistakes, puzzles
from freecell.service.views import describe_game

LOSING = ("1a", "2b", "3c", "4d")
DAY = 24 * 60 * 60


def training(api, *names):
    figures = answer(api.get("/api/training"))
    return tuple(figures[name] for name in names)


@pytest.fixture
def later(monkeypatch):
    """Lets days pass."""

    def later(days):
        now = mistakes.time() + days * DAY
        for module in (mistakes, puzzles):
            monkeypatch.setattr(module, "time", lambda: now)

    return later


def test_a_wrong_move_fails_a_puzzle_until_it_is_undone_and_solved_is_final(api):
    game = start(api, kind="puzzle", level=2)
    assert (game["cells"], game["autoplay"], game["counts"]) == (4, "safe", False)
    assert start(api, kind="puzzle", level=2, reuse=True)["id"] == game["id"]

    failed = slip(api, game)
    assert (failed["puzzle"]["state"], failed["moves"], failed["legal"]) == ("failed", 1, {})
    assert failed["puzzle"]["cause"]["message"] and not failed["stuck"]
    assert "Undo" in refusal(attempt(api, failed, "moves", notation="1h"))[2]
    assert "Undo" in refusal(api.post(f"/api/games/{game['id']}/hint"))[2]
    redone = act(api, act(api, failed, "undo"), "redo")
    assert redone["puzzle"] == failed["puzzle"]
    game = act(api, redone, "undo")
    assert (game["puzzle"]["state"], game["puzzle"]["cause"]) == ("open", None)
    assert refusal(attempt(api, game, "autoplay", autoplay="off"))[1] == "illegal_action"
    assert training(api, "open") == (game["id"],)

    solved = solve_by_hints(api, game)
    assert not (solved["can_undo"] or solved["legal"] or solved["clock_running"])
    assert refusal(attempt(api, solved, "undo"))[1] == "illegal_action"
    assert training(api, "solved_by_level", "open", "mistakes") == ([0, 1, 0], None, 0)
    assert answer(api.get("/api/stats"))["played"] == 0
    assert answer(api.get("/api/home")) == {"continue": None, "unfinished": [], "notice": None}


@pytest.mark.parametrize("then", ["no and rewind", "undo", "give up", "leave"])
def test_a_losing_move_is_due_at_once(api, then):
    assert refusal(api.post("/api/games", json={"kind": "puzzle", "mine": True}))[0] == 404
    before = start(api, *LOSING[:3], deal=9)  # Here the loss leaves moves, and so is silent.
    game = act(api, before, "moves", notation="4d")
    if then == "no and rewind":
        api.get("/api/games/1/verdict")
        act(api, act(api, game, "rewind", step=0), "moves", notation="5a")
    elif then != "leave":
        act(api, game, then.replace(" ", "-"))
    assert training(api, "mistakes_due") == (then in ("no and rewind", "give up"),)
    puzzle = start(api, kind="puzzle", mine=True)
    assert (puzzle["position"], puzzle["puzzle"]["mine"]) == (before["position"], True)
    assert training(api, "mistakes_due", "mistakes") == (1, 1)
    api.delete("/api/games/1")
    assert training(api, "mistakes") == (0,)
    assert solve_unaided(api, puzzle)["puzzle"]["back_in_days"] is None


def test_a_due_mistake_is_replayed_without_giving_away_the_game_in_hand(api):
    act(api, start(api, *LOSING, deal=1), "give-up")
    in_hand = start(api, *LOSING, deal=9)
    assert start(api, kind="puzzle", mine=True)["title"] == "From your game of deal 1"
    assert training(api, "mistakes") == (1,)
    assert not reload(api, in_hand)["helped"]


def test_a_mistake_that_was_left_is_taken_up_again_with_its_wrong_moves(api, later):
    act(api, start(api, *LOSING, deal=1), "give-up")
    solve_unaided(api, start(api, kind="puzzle", mine=True, reuse=True))
    later(2)
    left = act(api, slip(api, start(api, kind="puzzle", mine=True, reuse=True)), "undo")
    again = start(api, kind="puzzle", mine=True, reuse=True)
    assert (again["id"], again["puzzle"]["wrong"]) == (left["id"], 1)
    assert solve_unaided(api, again)["puzzle"]["back_in_days"] == 1


def test_a_deleted_games_mistake_is_not_offered_though_its_puzzle_was_opened(api):
    lost = {n: act(api, start(api, *LOSING, deal=n), "give-up") for n in (1, 9)}
    assert start(api, kind="puzzle", mine=True, reuse=True)["title"].endswith("deal 9")
    api.delete(f"/api/games/{lost[9]['id']}")
    assert start(api, kind="puzzle", mine=True, reuse=True)["title"].endswith("deal 1")


def test_a_mistake_comes_back_at_growing_intervals_and_sooner_after_help(api, later):
    act(api, start(api, *LOSING, deal=1), "give-up")
    for play, days in [
        (solve_unaided, 1),
        (solve_unaided, 3),
        (solve_unaided, 7),
        (solve_by_hints, 1),
    ]:
        assert play(api, start(api, kind="puzzle", mine=True))["puzzle"]["back_in_days"] == days
        api.get("/api/games/1/verdict")
        later(days - 1)
        assert training(api, "mistakes_due") == (0,)
        later(1)


@pytest.mark.parametrize("utc_offset", [-600, 0, 345, 840])
def test_a_mistake_is_due_from_the_start_of_its_day_where_the_player_is(api, later, utc_offset):
    def due():
        return answer(api.get("/api/training", params={"utc_offset": utc_offset}))["mistakes_due"]

    def ask():
        return api.post(
            "/api/games", json={"kind": "puzzle", "mine": True, "utc_offset": utc_offset}
        )

    act(api, start(api, *LOSING, deal=1), "give-up")
    later(1.75 - (time.time() + utc_offset * 60) % DAY / DAY)  # It is 18:00 for the player.
    assert solve_unaided(api, answer(ask()))["puzzle"]["back_in_days"] == 1
    later(0.249)
    assert (due(), ask().status_code) == (0, 404)
    later(0.002)
    assert due() == 1
    first, second = answer(ask()), answer(ask())
    assert solve_unaided(api, first)["puzzle"]["back_in_days"] == 3
    assert solve_unaided(api, second)["puzzle"]["back_in_days"] is None
    assert due() == 0


def test_an_offset_that_no_time_zone_has_is_refused(api):
    assert "in minutes" in refusal(api.get("/api/training?utc_offset=3600"))[2]


def test_a_mistake_that_is_put_off_waits_behind_one_that_fell_due_today(api, later):
    def replay():
        return start(api, kind="puzzle", mine=True, utc_offset=0)

    later(1.75 - time.time() % DAY / DAY)
    for number in (1, 9):
        act(api, start(api, *LOSING, deal=number), "give-up")
        solve_unaided(api, replay())
    later(0.5)
    titles = []
    for _ in range(3):
        titles.append(replay()["title"])
        later(0.001)
    assert titles[0] == titles[2] != titles[1]


def test_a_loss_is_a_mistake_only_if_the_move_itself_loses(api):
    def lose(autoplay, moves):
        game = start(api, deal=22467, autoplay=autoplay)
        for move in f"3H8 5Sa 7Db 6H1 9Sc 7C3 3Hd {moves}".split():
            game = act(api, game, "moves", card=move[:2], to=move[2])
        verdict = answer(api.get(f"/api/games/{game['id']}/verdict"))
        assert verdict["cause"]["kind"] == "home_too_soon"
        act(api, game, "give-up")

    lose("all", "")
    assert training(api, "mistakes") == (0,)
    lose("safe", "3Sh 4Sh")
    assert training(api, "mistakes") == (1,)
    puzzle = start(api, kind="puzzle", mine=True)
    assert act(api, puzzle, "moves", card="4S", to="h")["puzzle"]["state"] == "failed"


def test_a_puzzles_goal_follows_the_table(api):
    act(api, start(api, *LOSING, deal=1), "give-up")
    game = start(api, kind="puzzle", mine=True)
    assert game["puzzle"]["goal"] == "Dig out A♣"
    assert game["puzzle"]["task"].startswith("A♣ lies under ")
    assert solve_by_hints(api, game)["puzzle"]["task"] == "A♣ is home."


def test_an_uncovered_card_is_told_what_it_waits_for():
    puzzle = Game(start=deal(1), kind="puzzle", puzzle=Puzzle(Aim("home", card=Card("8C"))))
    view = describe_game(puzzle)["puzzle"]
    assert str(view["goal"]) == "Get 8♣ home"
    assert str(view["task"]).startswith("8♣ is already uncovered. It has to wait for 7♣.")


def test_a_puzzle_that_is_over_is_not_advised_a_restart(api):
    def advice(game):
        return refusal(api.post(f"/api/games/{game['id']}/again"))[2]

    game = start(api, kind="puzzle", level=1)
    assert "restart it" in advice(game)
    skipped = act(api, start(api, kind="puzzle", level=1), "give-up")
    for over in (solve_unaided(api, game), skipped):
        assert advice(over) == "This puzzle is over, and is not dealt again. Ask for another."


def expect_mistakes(service, count):
    """They are found in the background."""
    deadline = time.monotonic() + 60
    while service.store.training.backlog(time.time()).due != count:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_dead_end_is_a_mistake_with_no_question_asked(api, service):
    assert start(api, *LOSING, deal=1)["stuck"]
    expect_mistakes(service, 1)


def test_a_silent_loss_is_a_mistake_only_once_it_is_shown_or_played_over(api, service):
    game = start(api, *LOSING, deal=9)
    assert not game["stuck"]
    assert training(api, "mistakes") == (0,)
    assert answer(api.post("/api/games/1/hint"))["verdict"] == "unwinnable"
    expect_mistakes(service, 1)

    game = act(api, start(api, *LOSING, deal=9), "restart")
    act(api, game, "moves", notation="8a")
    expect_mistakes(service, 2)


def test_losing_moves_from_one_position_are_one_puzzle(api):
    game = start(api, *LOSING[:3], deal=1)
    for notation in ("4d", "5d", "6d"):
        game = act(api, game, "moves", notation=notation)
        assert answer(api.get("/api/games/1/verdict"))["lost_at"] == 4
        game = act(api, game, "undo")
    assert training(api, "mistakes", "mistakes_due") == (1, 1)
    solve_unaided(api, start(api, kind="puzzle", mine=True))
    assert training(api, "mistakes", "mistakes_due") == (1, 0)


def test_opening_a_mistake_keeps_the_puzzle_in_hand_and_neither_is_a_game_in_a_backup(api):
    act(api, start(api, *LOSING, deal=1), "give-up")
    in_hand = start(api, kind="puzzle", level=1)
    start(api, kind="puzzle", mine=True)
    assert training(api, "open") == (in_hand["id"],)
    restored = answer(api.post("/api/restore", content=api.get("/api/backup").content))
    assert restored == {"games": 1, "added": 0, "updated": 0}


def test_only_the_players_own_losses_make_habits(api):
    start(api, text="#1\n" + " ".join(LOSING))
    api.get("/api/games/1/verdict")
    assert training(api, "mistakes") == (0,)
    for _ in range(2):
        act(api, start(api, *LOSING, deal=1), "give-up")
    assert training(api, "mistakes") == (2,)
    assert [habit["message"] for habit in answer(api.get("/api/stats"))["habits"]] == [
        "2 of your last 2 losses filled the last cell."
    ]
