"""Settings, lists of games, statistics and the daily calendar."""

import hashlib
import json
from datetime import date, timedelta

import pytest
from support.command import run_freecell
from support.playing import act, answer, start, win
from support.tables import READY_TO_FINISH

from freecell.service import Service
from freecell.service.playing import daily
from freecell.service.settings import read_settings


def stats(api, *names):
    figures = answer(api.get("/api/stats"))
    return tuple(figures[name] for name in names)


def ids(games):
    return [game["id"] for game in games]


def test_settings_are_remembered_and_a_new_game_follows_them(api, data_dir):
    earlier = start(api)
    changed = answer(api.patch("/api/settings", json={"autoplay": "off", "sound": True}))
    assert (changed["autoplay"], changed["sound"], changed["theme"]) == ("off", True, "system")
    with Service(data_dir) as later:
        assert read_settings(later) == changed
    assert (earlier["autoplay"], start(api)["autoplay"]) == ("safe", "off")


def test_games_are_listed_newest_first_in_pages(api):
    for number in (1, 2, 1, 2, 1):
        game = start(api, deal=number)
    act(api, game, "give-up")
    first = answer(api.get("/api/games?limit=3"))
    second = answer(api.get(f"/api/games?limit=2&before={first['next']}"))
    assert (ids(first["games"]), ids(second["games"]), second["next"]) == ([5, 4, 3], [2, 1], None)
    assert ids(answer(api.get("/api/games?status=ended"))["games"]) == [5]
    assert ids(answer(api.get("/api/games?status=playing&deal=1"))["games"]) == [3, 1]


def test_continue_is_the_unfinished_game_last_played(api):
    assert answer(api.get("/api/home")) == {"continue": None, "unfinished": [], "notice": None}
    first, second, third = start(api, "1a"), start(api, "1a"), start(api, "1a")
    act(api, first, "moves", notation="2b")
    act(api, third, "give-up")
    assert ids(answer(api.get("/api/home"))["unfinished"]) == ids([first, second])
    for call, body in [("clock", {"running": True}), ("clock", {"running": False}), ("help", {})]:
        answer(api.post(f"/api/games/{second['id']}/{call}", json=body))
    second = act(api, second, "autoplay", autoplay="off")
    assert answer(api.get("/api/home"))["continue"]["id"] == first["id"]
    act(api, second, "undo")
    assert answer(api.get("/api/home"))["continue"]["id"] == second["id"]


def test_a_game_from_a_fast_clock_does_not_stay_the_one_to_continue(api, service):
    start(api, "1a")
    with service.store.database.writing() as connection:
        connection.execute("UPDATE games SET updated_at = 4e9, played_at = 4e9")
    played_since = start(api, "1a")
    assert answer(api.get("/api/home"))["continue"]["id"] == played_since["id"]


def test_a_deal_knows_whether_it_was_won_and_its_latest_unfinished_game(api):
    assert answer(api.get("/api/deals/617"))["unfinished"] is None
    start(api, "1a")
    latest = start(api, "1a")
    assert not answer(api.get("/api/deals/617"))["won_before"]
    win(api, start(api))
    history = answer(api.get("/api/deals/ms617"))
    assert history == {"deal": 617, "won_before": True, "unfinished": latest["id"]}


def test_a_game_counts_as_played_from_its_first_move_even_if_that_is_undone(api):
    act(api, start(api), "give-up")
    start(api)
    assert stats(api, "played", "lost") == (0, 0)
    game = act(api, start(api, "1a"), "undo")
    assert stats(api, "played", "unfinished", "lost") == (1, 1, 0)
    act(api, game, "give-up")
    assert stats(api, "played", "unfinished", "lost") == (1, 0, 1)


def test_wins_with_help_are_counted_apart_and_help_after_a_win_is_none(api):
    helped = start(api)
    api.post(f"/api/games/{helped['id']}/help")
    win(api, helped)
    api.post(f"/api/games/{win(api, start(api))['id']}/help")
    assert stats(api, "played", "won", "won_unaided", "won_with_help") == (2, 2, 1, 1)


def test_imported_records_and_retries_stay_out_of_the_statistics(api):
    original = win(api, start(api))
    before = answer(api.get("/api/stats"))
    record = answer(api.get(f"/api/games/{original['id']}/export"))["record"]
    assert start(api, text=record)["status"] == "won"
    win(api, start(api, text="#617\n1a"))
    win(api, answer(api.post(f"/api/games/{original['id']}/retry", json={"step": 2})))
    assert answer(api.get("/api/stats")) == before


def test_a_pasted_board_counts_but_sets_no_best_time(api):
    act(api, start(api, text=READY_TO_FINISH), "finish")
    assert stats(api, "won", "best_times") == (1, [])


@pytest.mark.parametrize(
    ("outcomes", "current", "best"),
    [("", 0, 0), ("wwgw", 1, 2), ("wwg", 0, 2), ("wwpp", 2, 2), ("wwpw", 1, 2), ("gwww", 3, 3)],
)
def test_a_streak_is_a_run_of_wins_in_the_order_begun(api, outcomes, current, best):
    dealt = [start(api, text=READY_TO_FINISH, autoplay="off") for _ in outcomes]
    begun = [act(api, game, "moves", notation="1a") for game in reversed(dealt)]
    for game, outcome in reversed(list(zip(begun, outcomes, strict=True))):
        if outcome != "p":
            act(api, game, "finish" if outcome == "w" else "give-up")
    assert stats(api, "current_streak", "best_streak") == (current, best)


def test_times_par_and_difficulty_in_the_api_and_on_the_command_line(api, service):
    assert "No games played yet" in run_freecell("stats").stdout
    slow, quick = win(api, start(api, deal=1)), win(api, start(api, deal=2))
    with service.store.database.writing() as connection:
        connection.executemany("UPDATE games SET seconds = ? WHERE id = ?", [(3725, 1), (65, 2)])
    results = service.store.results
    results.set_difficulty(1, "hard")
    results.set_par(1, slow["moves"] - 3, False, "safe")
    assert results.unrated(10) == [2]

    figures = answer(api.get("/api/stats"))
    assert figures["best_times"] == [
        {"game": 2, "deal": 2, "seconds": 65, "moves": quick["moves"], "helped": False},
        {"game": 1, "deal": 1, "seconds": 3725, "moves": slow["moves"], "helped": False},
    ]
    assert [(w["game"], w["moves"] - w["par"]) for w in figures["against_par"]] == [(1, 3)]
    assert [tuple(row.values()) for row in figures["by_difficulty"][1:3]] == [
        ("medium", 0, 0, 0, None),
        ("hard", 1, 1, 0, 3725),
    ]
    assert json.loads(run_freecell("stats", "--json").stdout) == figures
    printed = " ".join(run_freecell("stats").stdout.split())
    for line in ("Won 2 (100%): 2 unaided", "hard 1 1 0 1:02:05", f"2 1:05 {quick['moves']}"):
        assert line in printed


def test_the_daily_deal_follows_the_published_formula(api):
    game = start(api, kind="daily", date="2027-03-01")
    number = 1 + int(hashlib.sha256(b"2027-03-01").hexdigest(), 16) % 1_000_000
    assert (game["deal"], game["date"], game["cells"]) == (number, "2027-03-01", 4)
    assert answer(api.get("/api/daily?today=2027-03-01"))["deal"] == number


def test_the_daily_deal_steps_over_an_unwinnable_one():
    def drawn(day):
        return 1 + int(hashlib.sha256(str(day).encode()).hexdigest(), 16) % 1_000_000

    unwinnable = {11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}
    days = (date(2000, 1, 1) + timedelta(count) for count in range(2_000_000))
    day = next(day for day in days if drawn(day) in unwinnable)
    assert daily.daily_deal(day) == drawn(day) + 1


def test_the_calendar_and_its_streak_go_by_the_players_date(api):
    for day in ("2027-02-24", "2027-02-28", "2027-03-01"):
        won = win(api, start(api, kind="daily", date=day))
    act(api, start(api, kind="daily", date="2027-03-01"), "give-up")
    begun = start(api, kind="daily", date="2027-03-02")

    def calendar(today, **query):
        return answer(api.get("/api/daily", params={"today": today, **query}))

    days = ("2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03")
    assert [calendar(today)["streak"] for today in days] == [1, 2, 2, 0]
    assert calendar("2027-03-03")["best_streak"] == 2
    assert calendar("2027-03-02")["days"] == [
        {"date": "2027-03-01", "status": "won", "game": won["id"], "begun": True},
        {"date": "2027-03-02", "status": "playing", "game": begun["id"], "begun": False},
    ]
    assert len(calendar("2027-03-02", month="2027-02")["days"]) == 2
