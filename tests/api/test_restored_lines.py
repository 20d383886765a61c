"""A game that was played on in two places keeps both lines, and counts once."""

import time

import pytest
from support.databases import run_sql
from support.devices import carry, other_device, restore
from support.playing import act, answer, reload, start, win
from support.tables import READY_TO_FINISH

from freecell.store import DATABASE_NAME

FIRST = {"id": 1}


@pytest.fixture
def phone(tmp_path):
    with other_device(tmp_path) as client:
        yield client


def play(device, *moves, game=FIRST):
    game = reload(device, game)
    for move in moves:
        is_action = move in ("undo", "restart", "give-up", "finish")
        game = act(device, game, move) if is_action else act(device, game, "moves", notation=move)
    return game


def lines(device):
    """The one that counts first."""
    games = sorted(answer(device.get("/api/games"))["games"], key=lambda game: not game["counts"])
    return [(game["moves"], game["status"], game["counts"]) for game in games]


def figures(device, *names):
    statistics = answer(device.get("/api/stats"))
    return tuple(statistics[name] for name in names)


def test_both_devices_keep_both_lines_and_say_so(api, phone):
    start(api, "1a", deal=617)
    carry(api, phone)
    on_desk, on_phone = play(api, "2b", "3c"), play(phone, "8b", "7c", "bd")
    for source, target in ((phone, api), (api, phone)):
        restored = restore(target, source.get("/api/backup").content)
        assert restored == {"games": 1, "added": 0, "updated": 1, "set_apart": 1}
        assert lines(target) == [(4, "playing", True), (3, "playing", False)]
        assert figures(target, "played") == (1,)
    kept = reload(api, on_desk)
    assert (kept["position"], kept["title"]) == (on_desk["position"], "Deal #617, before a restore")
    assert reload(api, {"id": 2})["position"] == on_phone["position"]
    titles = [game["title"] for game in answer(phone.get("/api/home"))["unfinished"]]
    assert set(titles) == {None, "Deal #617, before a restore"}
    assert (carry(phone, api), carry(api, phone)) == ((0, 0), (0, 0))


def test_an_undo_on_a_copy_that_was_left_behind_costs_no_move_and_makes_no_copy(api, phone):
    start(api, "1a", "2b")
    carry(api, phone)
    play(api, "3c", "cd")
    play(phone, "undo", "undo", "1a", "undo")
    assert (carry(phone, api), carry(api, phone)) == ((0, 0), (0, 1))
    assert lines(api) == lines(phone) == [(4, "playing", True)]


def test_an_older_backup_from_a_fast_clock_costs_no_move(api, phone, monkeypatch):
    tomorrow = time.time() + 86400
    with monkeypatch.context() as fast_clock:
        fast_clock.setattr(time, "time", lambda: tomorrow)
        start(phone, "1a")
        phone.patch("/api/settings", json={"felt": "red"})
    old = phone.get("/api/backup").content
    restore(api, old)
    play(api, "2b", "3c", "undo")
    api.patch("/api/settings", json={"felt": "blue"})
    assert restore(api, old)["updated"] == 0
    assert lines(api) == [(2, "playing", True)]
    assert answer(api.get("/api/settings"))["felt"] == "blue"


def test_a_short_line_that_was_given_up_does_not_end_a_longer_one(api, phone):
    start(api, "1a", kind="daily", date="2026-12-01")
    carry(api, phone)
    play(api, "ab", "bc")
    play(phone, "ac", "give-up")
    carry(phone, api)
    assert lines(api) == [(3, "playing", True), (2, "given_up", False)]
    assert figures(api, "played", "lost") == (1, 0)
    assert win(api, reload(api, FIRST))["counts"]
    assert "try" not in answer(api.get("/api/games/1/win"))["share"]


@pytest.mark.parametrize("helped_moves", [(), ("1b",)])
def test_an_unaided_win_counts_before_a_later_one_with_help(api, phone, helped_moves):
    start(api, "1a", text=READY_TO_FINISH, autoplay="off")
    carry(api, phone)
    unaided = play(api, "finish")
    phone.post("/api/games/1/help")
    play(phone, *helped_moves, "finish")
    carry(phone, api), carry(api, phone)
    for device in (api, phone):
        assert figures(device, "played", "won_unaided", "won_with_help") == (1, 1, 0)
        assert lines(device)[0] == (unaided["moves"], "won", True)
        assert len(lines(device)) == 1 + len(helped_moves)


@pytest.fixture
def two_lines(api, phone):
    """Game 1 is set apart, and game 2 was given up."""
    start(api, "1a", text=READY_TO_FINISH, autoplay="off")
    carry(api, phone)
    play(api, "ab")
    play(phone, "ac", "cd", "give-up")
    carry(phone, api)
    assert figures(api, "played", "lost") == (1, 1)


def test_winning_the_line_that_was_set_apart_makes_it_the_one_that_counts(api, two_lines):
    won = play(api, "finish")
    assert (won["counts"], won["title"]) == (True, None)
    assert figures(api, "played", "won", "lost") == (1, 1, 0)
    assert reload(api, {"id": 2})["title"] == "Your own board, before a restore"
    assert carry(api, api) == (0, 0)


def test_deleting_one_line_leaves_the_other_to_count_until_it_comes_back(api, phone, two_lines):
    answer(api.delete("/api/games/2"))
    assert lines(api) == [(2, "playing", True)]
    carry(phone, api)
    assert lines(api) == [(3, "given_up", True), (2, "playing", False)]


def test_a_damaged_copy_gives_way_to_a_sound_one_on_either_side(api, phone, tmp_path):
    start(api, "1a")
    carry(api, phone)
    run_sql(tmp_path / DATABASE_NAME, "UPDATE lines SET steps = steps || ' KSas'")
    assert (carry(phone, api), carry(api, phone)) == ((0, 0), (0, 1))
    assert reload(api, FIRST)["total_moves"] == reload(phone, FIRST)["total_moves"] == 1
