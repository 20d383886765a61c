"""Moving games between two devices through a backup."""

import json

import pytest
from support.devices import carry, other_device
from support.playing import act, answer, refusal, reload, saved_part, start, win
from support.puzzles import solve_unaided
from support.tables import READY_TO_FINISH

from freecell.store import backups


@pytest.fixture
def phone(tmp_path):
    with other_device(tmp_path) as client:
        yield client


def everything(api):
    listed = answer(api.get("/api/games"))["games"]
    games = [saved_part(reload(api, game)) for game in listed]
    rest = [answer(api.get(f"/api/{path}")) for path in ("settings", "lessons")]
    rest.append(answer(api.get("/api/daily"))["streak"])
    return [game | {"id": None, "revision": None} for game in (*listed, *games)], rest


def test_every_game_arrives_whole_and_a_second_restore_changes_nothing(api, phone):
    win(api, start(api, kind="daily"))
    hinted = act(api, start(api, "1a", "2b"), "undo")
    hint = answer(api.post(f"/api/games/{hinted['id']}/hint"))
    act(api, start(api, "1a", "2b", "3c", "4d", deal=1), "give-up")
    start(api, text="Aunt Bea's <best> ♠\n" + READY_TO_FINISH)
    api.patch("/api/settings", json={"felt": "blue"})
    api.post("/api/lessons", json={"name": "runs"})
    assert answer(api.get("/api/training"))["mistakes_due"] == 1

    assert carry(api, phone) == (4, 0)
    assert everything(phone) == everything(api)
    assert phone.get("/api/backup").json() == api.get("/api/backup").json()
    assert (carry(api, phone), carry(phone, api)) == ((0, 0), (0, 0))
    assert phone.get("/api/backup").json() == api.get("/api/backup").json()
    resumed = answer(phone.get("/api/home"))["continue"]
    assert answer(phone.post(f"/api/games/{resumed['id']}/hint")) == hint | {"revision": 0}


def test_the_later_state_wins_both_ways_and_nothing_is_deleted(api, phone):
    on_desk = start(api, "1a")
    api.patch("/api/settings", json={"felt": "blue", "sound": True})
    old = api.get("/api/backup").content
    own = start(phone, "1a", deal=2)
    carry(api, phone)
    act(phone, reload(phone, {"id": 2}), "moves", notation="2b")
    phone.patch("/api/settings", json={"felt": "red"})

    assert answer(phone.post("/api/restore", content=old))["updated"] == 0
    assert carry(phone, api) == (1, 1)
    assert (reload(api, on_desk)["moves"], reload(phone, own)["moves"]) == (2, 1)
    assert reload(api, on_desk)["revision"] > on_desk["revision"]
    settings = answer(api.get("/api/settings"))
    assert (settings["felt"], settings["sound"]) == ("red", True)
    assert carry(api, phone) == (0, 0)


def test_an_ending_is_final_and_streaks_follow_the_order_begun_on_any_device(api, phone):
    def play(device, action):
        game = start(device, "1a", text=READY_TO_FINISH, autoplay="off")
        return act(device, game, action) if action else game

    play(api, "finish")
    play(phone, "give-up")
    shared = play(api, None)
    carry(api, phone)
    act(phone, answer(phone.get("/api/home"))["continue"], "finish")
    act(api, shared, "undo")
    assert (carry(api, phone), carry(phone, api)) == ((0, 0), (1, 1))
    for device in (api, phone):
        figures = answer(device.get("/api/stats"))
        assert (figures["won"], figures["current_streak"], figures["best_streak"]) == (2, 1, 1)
        statuses = [game["status"] for game in answer(device.get("/api/games"))["games"]]
        assert statuses == ["won", "given_up", "won"]


def edited(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-2], "cut short"),
        (lambda text: text[:60], "cut short"),
        (lambda text: "", "is empty"),
        (lambda text: "#617\n1a", "not a backup"),
        (lambda text: '{"games": []}', "not a backup"),
        (lambda text: "[" * 100_000, "not a backup"),
        (edited(version=3), "newer release"),
        (edited(version=3, games=[{"more": [1]}]), "newer release"),
        (edited(version=None), "damaged"),
        (edited(games=7), "damaged"),
        (edited(games=[{"uid": "x"}]), "damaged"),
        (lambda text: text.replace("JDas", "KSas"), "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(api, phone, spoil, cause):
    start(phone, "1a")
    status, _, message = refusal(
        api.post("/api/restore", content=spoil(phone.get("/api/backup").text))
    )
    assert (status, cause in message) == (422, True), message
    assert answer(api.get("/api/games"))["games"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_reads_however_it_was_saved_again(api, phone, encoding):
    start(phone, text="Bea’s ♠\n" + READY_TO_FINISH)
    text = json.dumps(phone.get("/api/backup").json(), indent=2, ensure_ascii=False, sort_keys=True)
    content = text.replace("\n", "\r\n").encode(encoding)
    assert answer(api.post("/api/restore", content=content))["added"] == 1


@pytest.mark.parametrize(("action", "body"), [("give-up", {}), ("autoplay", {"autoplay": "off"})])
def test_touching_a_copy_that_was_left_behind_costs_no_move(api, phone, action, body):
    left = start(phone, "1a")
    carry(phone, api)
    played_on = act(api, reload(api, {"id": 1}), "moves", notation="2b")
    act(phone, left, action, **body)
    carry(phone, api)
    # The time that was spent at the other table does come along.
    apart = {"seconds": None, "revision": None}
    assert saved_part(reload(api, played_on)) | apart == saved_part(played_on) | apart
    assert len(answer(api.get("/api/games"))["games"]) == 1


def test_a_days_games_keep_their_order_though_the_earlier_one_is_restored_later(api, phone):
    start(api, "1a", kind="daily")
    later = start(phone, "2a", kind="daily")
    carry(api, phone)
    assert [day["game"] for day in answer(phone.get("/api/daily"))["days"]] == [later["id"]]
    win(phone, later)
    assert "try 2" in answer(phone.get(f"/api/games/{later['id']}/win"))["share"]


def test_a_fresh_start_is_carried_to_a_device_whose_games_are_all_later(api, phone):
    act(api, start(api, "1a"), "give-up")
    api.post("/api/stats/reset")
    start(phone, "1a")
    carry(api, phone)
    assert answer(phone.get("/api/stats"))["played"] == 1


def test_opening_a_mistake_on_one_device_does_not_undo_solving_it_on_the_other(api, phone):
    act(api, start(api, "1a", "2b", "3c", "4d", deal=1), "give-up")
    assert answer(api.get("/api/training"))["mistakes_due"] == 1
    carry(api, phone)
    solve_unaided(api, start(api, kind="puzzle", mine=True))
    start(phone, kind="puzzle", mine=True)
    carry(phone, api)
    carry(api, phone)
    assert [answer(each.get("/api/training"))["mistakes_due"] for each in (api, phone)] == [0, 0]


def test_a_backup_that_is_brought_as_a_game_is_named_for_what_it_is(api):
    start(api, "1a")
    refused = api.post("/api/preview", json={"text": api.get("/api/backup").text})
    assert "This is a backup" in refusal(refused)[2]


def test_a_win_outranks_a_later_giving_up_and_another_devices_fresh_start_hides_nothing(api, phone):
    other = start(phone, "1a", text=READY_TO_FINISH, autoplay="off")
    carry(phone, api)
    act(api, reload(api, {"id": 1}), "finish")
    act(phone, act(phone, other, "moves", notation="2b"), "give-up")
    phone.post("/api/stats/reset")
    assert (carry(phone, api), carry(api, phone)) == ((0, 1), (0, 1))
    figures = answer(api.get("/api/stats"))
    assert (figures["played"], figures["won"]) == (1, 1)


def test_what_is_too_large_to_restore_is_not_backed_up(api, monkeypatch):
    start(api, "1a")
    backup = api.get("/api/backup").content
    monkeypatch.setattr(backups.file, "MOST_BYTES", len(backup))
    assert answer(api.post("/api/restore", content=api.get("/api/backup").content))["games"] == 1
    monkeypatch.setattr(backups.file, "MOST_BYTES", len(backup) - 1)
    assert refusal(api.get("/api/backup"))[:2] == (413, "too_large")
    assert refusal(api.post("/api/restore", content=backup))[:2] == (413, "too_large")


def test_running_out_of_memory_is_said_and_changes_nothing(api, phone, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    start(phone, "1a")
    backup = phone.get("/api/backup").content
    monkeypatch.setattr(backups.file._Checksum, "finish", exhausted)
    for response in (api.post("/api/restore", content=backup), api.get("/api/backup")):
        status, code, message = refusal(response)
        assert (status, code, "not enough memory" in message) == (507, "out_of_room", True)
    assert answer(api.get("/api/games"))["games"] == []
