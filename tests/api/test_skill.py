"""The rating, the daily puzzle, achievements, detours and tips."""

import pytest
from support.devices import carry, other_device
from support.endings import DETOUR, DETOUR_BOARD, SHORT_ENDING
from support.playing import act, answer, attempt, refusal, reload, start, win
from support.puzzles import slip, solve_by_hints, solve_unaided

from freecell import Position
from freecell.service.coaching.ratings import catch_up

DAY = "2027-01-05"


def training(api):
    return answer(api.get("/api/training"))


def achievements(api):
    listed = answer(api.get("/api/achievements"))["achievements"]
    return {each["name"]: each for each in listed}


def earned(api):
    return {name for name, each in achievements(api).items() if each["earned_at"]}


def test_clean_solutions_raise_the_rating_and_the_level_follows_it(api):
    ratings = [training(api)["rating"]]
    while training(api)["level"] == 1:
        game = solve_unaided(api, start(api, kind="puzzle"))
        assert (game["puzzle"]["level"], game["puzzle"]["rated"]) == (1, True)
        ratings.append(training(api)["rating"])
        first_try = answer(api.get(f"/api/games/{game['id']}/result"))["first_try"]
        assert first_try["change"] == ratings[-1] - ratings[-2] > 0
    assert [each["rating"] for each in training(api)["tries"]] == ratings[1:]
    puzzle = start(api, kind="puzzle")["puzzle"]
    assert puzzle["level"] == 2 and puzzle["rating"] > 900


@pytest.mark.parametrize("spoil", ["slip", "hint", "skip"])
def test_a_second_try_help_and_a_skip_never_raise_it(api, spoil):
    game = start(api, kind="puzzle")
    if spoil == "slip":
        game = act(api, slip(api, game), "undo")
    else:
        answer(attempt(api, game, "hint" if spoil == "hint" else "give-up"))
    after_miss = training(api)["rating"]
    assert after_miss < 1000
    if spoil != "skip":
        solve_unaided(api, game)
    api.delete(f"/api/games/{game['id']}")
    assert (training(api)["rating"], len(training(api)["tries"])) == (after_miss, 1)


def test_practice_at_a_level_moves_neither_the_rating_nor_the_level(api):
    slip(api, start(api, kind="puzzle", level=3))
    solve_unaided(api, start(api, kind="puzzle", level=2))
    assert [training(api)[name] for name in ("rating", "level", "tries")] == [1000, 1, []]


def test_a_days_puzzle_is_kept_once_opened_tried_once_and_shared_without_spoiling(api):
    game = act(api, slip(api, start(api, kind="puzzle", date=DAY)), "undo")
    assert start(api, kind="puzzle", date=DAY)["id"] == game["id"]
    assert game["puzzle"]["cause"] is None and training(api)["open"] is None
    solve_unaided(api, game)
    assert answer(api.get(f"/api/games/{game['id']}/result"))["share"] == (
        f"FreeCell Coach daily puzzle {DAY}: I solved it after 1 wrong move."
    )
    assert answer(api.get(f"/api/daily?today={DAY}"))["days"] == []
    rating = training(api)["rating"]
    api.delete(f"/api/games/{game['id']}")
    again = start(api, kind="puzzle", date=DAY)
    assert again["position"] == game["position"]
    solve_unaided(api, again)
    assert training(api)["rating"] == rating
    assert start(api, kind="puzzle", date="2027-01-06")["position"] != game["position"]
    for body in ({"date": "5 Jan"}, {"date": DAY, "level": 1}, {"date": DAY, "mine": True}):
        assert refusal(api.post("/api/games", json={"kind": "puzzle", **body}))[0] == 422


def test_wins_earn_achievements_that_outlast_deleting_and_a_reset(api):
    assert len(achievements(api)) >= 20 and not earned(api)
    win(api, start(api, text=str(Position([["KS"], *[[]] * 7], foundations=[13, 13, 13, 12]))))
    assert not earned(api)
    game = win(api, start(api, kind="daily", date="2024-02-06"))
    told = answer(api.get(f"/api/games/{game['id']}/win"))["achievements"]
    assert {each["name"] for each in told} == earned(api) == {"first_win", "no_undo", "first_daily"}
    for day, variant in (("2024-02-07", "relaxed"), ("2024-02-09", "eight-off")):
        win(api, start(api, kind="daily", date=day))
        last = win(api, start(api, deal=1, variant=variant))
    progress = {name: (each["done"], each["total"]) for name, each in achievements(api).items()}
    assert (progress["week_of_dailies"], progress["every_variant"]) == ((2, 7), (3, 8))
    assert progress["ten_in_a_row"] == (5, 10)
    before = earned(api)
    assert "three_variants" in before
    api.post("/api/stats/reset")
    for each in (game, last):
        api.delete(f"/api/games/{each['id']}")
    assert earned(api) == before


def test_a_win_that_is_deleted_before_anyone_asks_keeps_what_it_earned(api):
    game = start(api, deal=1)
    answer(attempt(api, game, "hint"))
    api.delete(f"/api/games/{win(api, game)['id']}")
    assert earned(api) == {"first_win"}


def test_progress_is_the_same_after_a_restore_and_is_never_doubled(api, tmp_path):
    solve_unaided(api, start(api, kind="puzzle", date=DAY))
    api.delete(f"/api/games/{slip(api, start(api, kind='puzzle'))['id']}")
    api.delete(f"/api/games/{win(api, start(api, deal=1))['id']}")
    progress = training(api), achievements(api)
    with other_device(tmp_path / "empty") as empty:
        for source, target in ((api, empty), (empty, api), (api, empty)):
            carry(source, target)
            assert (training(target), achievements(target)) == progress
    with other_device(tmp_path / "later") as later:
        slip(later, start(later, kind="puzzle", date=DAY))
        for source, target in ((later, api), (api, later)):
            carry(source, target)
            assert training(target)["tries"] == progress[0]["tries"]


def test_hinted_moves_earn_nothing_and_a_helped_win_is_never_perfect(api):
    game = start(api, text=SHORT_ENDING)
    while game["status"] == "playing":
        hint = answer(attempt(api, game, "hint"))
        game = act(api, game, "moves", card=hint["card"], to=hint["to"])
    review = answer(api.get("/api/games/1/review"))
    assert review["shortest"] and review["par"] == game["moves"]
    assert (review["accuracy"], review["best"], review["praise"]) == (None, None, None)
    assert "perfect" not in review["summary"]
    assert answer(api.get("/api/games/1/win"))["praise"].startswith("You followed the coach")


def test_games_that_end_get_an_accuracy_and_show_a_habit(api, service):
    for _ in range(2):
        win(api, start(api, "1a", "ab", "ba", text=SHORT_ENDING))
    service.wait_for(catch_up(service))
    figures, review = answer(api.get("/api/stats")), answer(api.get("/api/games/1/review"))
    assert [game["accuracy"] for game in figures["accuracies"]] == [review["accuracy"]] * 2
    assert 0 < review["accuracy"] < 100
    habit = figures["wasteful_habit"]
    assert (habit["kind"], habit["count"]) == (review["advice"]["kind"], 2)
    assert answer(api.get("/api/stats?variant=seahaven"))["accuracies"] == []


def win_by_a_detour(api):
    game = win(api, start(api, *DETOUR, text=DETOUR_BOARD))
    move = answer(api.get(f"/api/games/{game['id']}/review"))["moves"][len(DETOUR) - 1]
    assert move["wasted"] >= 3 and move["exact"]
    return game


def test_a_costly_detour_is_a_puzzle_with_moves_to_beat_until_it_is_solved(api, tmp_path):
    win_by_a_detour(api)
    assert training(api)["mistakes_due"] == 1 and answer(api.get("/api/stats"))["habits"] == []
    game = start(api, kind="puzzle", mine=True)
    to_beat = game["puzzle"]["to_beat"]
    card = game["position"]["columns"][0][-1]
    for count in range(to_beat - 1):
        game = act(api, game, "moves", card=card, to="ab"[count % 2])
    assert (game["puzzle"]["state"], game["puzzle"]["cause"]) == ("failed", None)
    assert "used up the moves" in refusal(attempt(api, game, "moves", notation="2c"))[2]
    with other_device(tmp_path) as earlier:
        carry(api, earlier)
        solved = solve_by_hints(api, act(api, game, "restart"))
        assert solved["moves"] < to_beat and reload(api, solved)["puzzle"]["back_in_days"] is None
        carry(earlier, api)
    api.get("/api/games/1/review")
    assert training(api)["mistakes"] == 0 and "shortcut" in earned(api)


def test_three_detours_wait_at_most(api):
    for _ in range(4):
        win_by_a_detour(api)
    assert training(api)["mistakes"] == 3


def test_a_cause_names_the_blockers_and_a_move_that_would_have_won(api):
    game = start(api, "1a", "2b", "3c", "4d", deal=1)
    cause = answer(api.get("/api/games/1/verdict"))["cause"]
    assert cause["blockers"] == list(Position.from_json(game["position"]).cards_from("AC")[1:])
    instead = cause["instead"]
    act(api, act(api, game, "undo"), "moves", card=instead["card"], to=instead["to"])
    assert answer(api.get("/api/games/1/verdict"))["verdict"] == "winnable"
    # A puzzle does not give its answer away.
    assert slip(api, start(api, kind="puzzle", level=1))["puzzle"]["cause"]["instead"] is None


def test_tips_are_told_once_and_not_to_a_player_who_has_games(api):
    def due():
        return answer(api.get("/api/tips"))["due"]

    assert due() == ["welcome", "move", "cells", "hint", "whole-hint"]
    api.post("/api/tips", json={"tips": ["move"]})
    start(api, "1a")
    assert due() == ["cells", "hint", "whole-hint"]
    start(api, "1a", deal=1)
    assert due() == ["whole-hint"]
