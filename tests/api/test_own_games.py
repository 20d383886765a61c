"""Which game is resumed, which are counted, and what a win is worth."""

import pytest
from support.playing import act, answer, attempt, refusal, reload, start, win
from support.tables import READY_TO_FINISH

from freecell import deal
from freecell.rules import finishing_steps
from freecell.solver import solve


def get(api, path, **query):
    return answer(api.get(f"/api/{path}", params=query))


def listed(api, **query):
    return [game["id"] for game in get(api, "games", **query)["games"]]


def again(api, game):
    return answer(api.post(f"/api/games/{game['id']}/again"))


def set_seconds(service, game, seconds):
    with service.store.database.writing() as connection:
        connection.execute("UPDATE games SET seconds = ? WHERE id = ?", (seconds, game["id"]))


def test_only_the_players_own_game_is_resumed(api):
    own = start(api, "1a")
    retry = answer(api.post(f"/api/games/{own['id']}/retry", json={"step": 1}))
    retry = act(api, retry, "moves", notation="2b")
    watched = act(api, start(api, text="#617\n1a 2b"), "undo")
    for game in (retry, watched, start(api)):
        api.post(f"/api/games/{game['id']}/clock", json={"running": True})
    home = get(api, "home")
    assert home["continue"]["id"] == own["id"]
    assert [game["id"] for game in home["unfinished"]] == [own["id"], retry["id"]]

    challenge = start(api, "1a", cells=1)
    assert get(api, "deals/617")["unfinished"] == own["id"]
    assert get(api, "deals/617", cells=1)["unfinished"] == challenge["id"]
    act(api, watched, "moves", notation="3b")
    assert get(api, "home")["continue"]["id"] == watched["id"]
    assert get(api, "deals/617")["unfinished"] == own["id"]


@pytest.mark.parametrize(
    "request_", [{"deal": 5}, {"kind": "daily", "date": "2027-01-02"}, {"text": "#617\n1a 2b"}]
)
def test_an_untouched_game_is_reused_and_a_played_one_is_not(api, request_):
    first = start(api, **request_, reuse=True)
    if first["can_undo"]:
        act(api, first, "undo")
    second = start(api, **request_, reuse=True)
    assert (second["id"], second["position"]) == (first["id"], first["position"])
    assert start(api, **request_, reuse=True, autoplay="off")["id"] != first["id"]
    act(api, second, "moves", notation="8d")
    assert start(api, **request_, reuse=True)["id"] != first["id"]


def test_a_daily_deal_played_again_is_still_that_days(api):
    lost = act(api, start(api, "1a", kind="daily", date="2027-01-02"), "give-up")
    second = again(api, lost)
    assert again(api, lost)["id"] == second["id"]
    assert get(api, "daily", today="2027-01-02")["days"][0]["status"] == "given_up"
    win(api, second)
    assert get(api, "daily", today="2027-01-02")["days"] == [
        {"date": "2027-01-02", "status": "won", "game": second["id"], "begun": True}
    ]
    share = get(api, f"games/{second['id']}/win")["share"]
    assert share.startswith("FreeCell Coach daily 2027-01-02: I won in 0:")
    assert share.endswith("I played unaided, with no undo. This was try 2.")


def test_the_counted_games_are_the_statistics_and_each_has_a_difficulty_row(api, service):
    games = [start(api, "1a", deal=number) for number in (1, 11982, 2)]
    start(api)
    start(api, "3c", text="#617\n1a")
    service.store.results.set_difficulty(games[0]["id"], "medium")
    service.store.results.set_difficulty(games[1]["id"], "unwinnable")
    assert listed(api, counted="true") == [3, 2, 1]
    figures = get(api, "stats")
    rows = {row["difficulty"]: row["played"] for row in figures["by_difficulty"] if row["played"]}
    assert (figures["played"], rows) == (3, {"medium": 1, "unwinnable": 1, "unknown": 1})


def test_opening_a_game_does_not_change_its_date(api, service):
    game = start(api, "1a")
    with service.store.database.writing() as connection:
        connection.execute("UPDATE games SET played_at = 0, updated_at = 0")
    api.post("/api/games/1/clock", json={"running": True})
    api.post("/api/games/1/help")
    assert get(api, "games")["games"][0]["updated_at"] == "1970-01-01T00:00:00Z"
    act(api, game, "undo")
    assert get(api, "games")["games"][0]["updated_at"] > "2020"


def test_a_win_says_what_was_special_and_best_times_list_a_deal_once(api, service):
    first = win(api, start(api, deal=1))
    told = get(api, "games/1/win")
    assert [each["name"] for each in told.pop("achievements")] == ["first_win", "no_undo"]
    assert told == {
        "counts": True,
        "no_undo": True,
        "best_time": False,
        "streak": 1,
        "daily_streak": None,
        "share": None,
        "praise": "You found this win by yourself, and never took a move back.",
    }
    second = win(api, act(api, start(api, "1a", deal=1), "undo"))
    api.post(f"/api/games/{start(api, deal=1)['id']}/help")
    helped = win(api, reload(api, {"id": 3}))
    for game, seconds in ((first, 90), (second, 60), (helped, 30)):
        set_seconds(service, game, seconds)
    special = [get(api, f"games/{number}/win") for number in (1, 2, 3)]
    assert [(each["no_undo"], each["best_time"], each["streak"]) for each in special] == [
        (True, False, 1),
        (False, True, 2),
        (True, False, 3),
    ]
    figures = get(api, "stats")
    assert [each["game"] for each in figures["best_times"]] == [2]
    assert [each["game"] for each in figures["best_helped_times"]] == [3]
    assert figures["by_difficulty"][-1]["best_seconds"] == 60
    assert (figures["total_seconds"], figures["average_seconds"]) == (180, 60)
    assert figures["average_moves"] == first["moves"]


def test_statistics_begin_afresh_and_keep_the_games(api):
    act(api, start(api, text=READY_TO_FINISH), "finish")
    under_way = start(api, "1a", text=READY_TO_FINISH, autoplay="off")
    figures = answer(api.post("/api/stats/reset"))
    assert (figures["played"], bool(figures["since"]), listed(api)) == (0, True, [2, 1])
    won = act(api, under_way, "finish")
    assert (won["counts"], won["from_before"]) == (False, True)
    assert act(api, start(api, text=READY_TO_FINISH), "finish")["counts"]
    assert (get(api, "stats")["best_streak"], listed(api, counted="true")) == (1, [3])


def test_a_deleted_game_is_gone_from_everything(api):
    kept, gone = start(api, "1a"), start(api, "1a", kind="daily", date="2027-01-02")
    assert answer(api.delete("/api/games/2")) == {"deleted": 2}
    assert refusal(attempt(api, gone, "undo"))[:2] == (404, "not_found")
    assert refusal(api.delete("/api/games/2"))[0] == 404
    assert get(api, "home")["continue"]["id"] == kept["id"]
    assert (get(api, "stats")["played"], get(api, "daily", today="2027-01-02")["days"]) == (1, [])
    assert (listed(api, before=2), start(api)["id"]) == ([1], 3)


def test_a_par_only_improves_and_a_change_of_autoplay_clears_it(api, service):
    results = service.store.results
    game = start(api, "1a")
    for par, proved, kept in [(40, False, 40), (42, False, 40), (38, True, 38), (38, False, 38)]:
        results.set_par(game["id"], par, proved, "safe")
        assert results.par(game["id"], "safe")[:2] == (kept, kept == 38)
    game = act(api, game, "autoplay", autoplay="off")
    results.set_par(game["id"], 30, True, "safe")
    assert results.par(game["id"], "off").moves is None
    win(api, game)
    results.set_par(game["id"], 70, False, "off")
    assert results.par(game["id"], "safe").moves is None
    assert game["id"] not in [each["game"] for each in get(api, "stats")["against_par"]]


def test_finish_is_no_longer_than_a_short_win_that_it_cuts_into(api):
    saved = 0
    for number in (512520, *range(1, 13)):
        steps = solve(deal(number), beam=100).steps
        offered = (n for n, step in enumerate(steps, 1) if finishing_steps(step.after, "safe"))
        if not (played := next(offered, 0)):
            continue
        table = steps[played - 1].after
        won = act(api, start(api, text=str(table)), "finish")
        assert won["status"] == "won" and won["moves"] <= len(steps) - played
        saved += len(finishing_steps(table, "safe")) - won["moves"]
    assert saved > 0


def test_a_card_that_cannot_move_has_a_place_whose_refusal_says_why(api):
    game = start(api, "2a", "21", "12", "1b", "1c")
    for card, reason in (("QS", "room"), ("7D", "covered")):
        assert (
            reason in refusal(attempt(api, game, "moves", card=card, to=game["held_back"][card]))[2]
        )
    assert not game["held_back"].keys() & game["legal"].keys()


def test_finished_lessons_are_remembered(api):
    for name in ("runs", "last_cell", "runs"):
        api.post("/api/lessons", json={"name": name})
    assert get(api, "lessons") == {"finished": ["last_cell", "runs"]}
    assert refusal(api.post("/api/lessons", json={"name": "<b>"}))[0] == 422


def test_a_par_that_an_earlier_release_saved_is_searched_for_again(api, service):
    start(api, "1a", deal=2)
    service.store.results.set_par(1, 33, False, "safe")
    assert get(api, "games/1/par")["par"] == 30


def test_a_won_day_that_is_being_played_again_names_that_game(api):
    def day():
        return get(api, "daily", today="2027-01-02")["days"][0]

    won = win(api, start(api, kind="daily", date="2027-01-02"))
    second = again(api, won)
    assert "replay" not in day()
    second = act(api, second, "moves", notation="1a")
    assert (day()["status"], day()["game"], day()["replay"]) == ("won", won["id"], second["id"])
    act(api, second, "give-up")
    assert "replay" not in day()


def test_a_missed_days_win_tells_of_the_whole_streak_that_it_joins(api):
    told = []
    for day in (3, 2, 4):
        game = win(api, start(api, kind="daily", date=f"2026-03-0{day}"))
        told.append(get(api, f"games/{game['id']}/win"))
    assert [each["daily_streak"] for each in told] == [1, 2, 3]
    assert told[1]["share"].endswith("That makes 2 days in a row.")
