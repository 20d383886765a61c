"""What can be rebuilt of a damaged database is, and nothing is moved from under a program."""

import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from support.command import run_freecell
from support.databases import forty_games, overwrite, page_of, run_sql
from support.playing import act, answer, start
from support.server import Server

from freecell.service import Service, games, listing
from freecell.service.playing import moves, starting
from freecell.store import DATABASE_NAME, StorageError
from freecell.store.opening import inspection, repair


@pytest.fixture
def database(data_dir):
    return forty_games(data_dir)


def deals_in(service):
    return [game["deal"] for game in listing.list_games(service)["games"]]


def flip_a_bit_in_an_index(database):
    at = page_of(database, "unfinished_games") + 4096 - 3
    overwrite(database, at, bytes([database.read_bytes()[at] ^ 1]))


@pytest.mark.parametrize(
    "damage",
    [
        flip_a_bit_in_an_index,
        lambda path: overwrite(path, page_of(path, "games_by_deal"), b"?" * 99),
    ],
)
def test_a_bad_index_is_rebuilt_and_every_game_plays_on(database, damage):
    damage(database)
    before = database.read_bytes()
    with Service(database.parent) as service:
        assert "every game kept" in str(service.notice)
        assert service.store.database.repair.set_aside_as.read_bytes() == before
        assert [moves.undo(service, number, 1).deal for number in range(1, 41)] == [*range(1, 41)]
    with Service(database.parent) as service:
        assert service.notice is None


def test_a_bad_page_of_games_costs_only_those_on_it(database):
    overwrite(database, database.read_bytes().index(b'[["JD","KD"') // 4096 * 4096, b"?" * 99)
    with Service(database.parent) as service:
        kept = deals_in(service)
        assert 1 not in kept and len(kept) > 25
        assert f"the {len(kept)} that could be read" in str(service.notice)
        assert all(games.load(service, number).cursor == 1 for number in kept)


def test_a_kill_while_the_rebuilt_file_is_put_in_place_loses_nothing(database, monkeypatch):
    def set_aside_and_die(path, set_aside=repair._set_aside):
        set_aside(path)
        raise KeyboardInterrupt

    flip_a_bit_in_an_index(database)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(repair, "_set_aside", set_aside_and_die)
        Service(database.parent)
    with Service(database.parent) as service:
        assert len(deals_in(service)) == 40


def test_nothing_is_moved_from_under_a_running_server(database):
    with Server(database.parent) as server, server.client() as api:
        game = start(api, "1a")
        overwrite(database, page_of(database, "settings") + 8, b"?" * 99)
        run_freecell("stats")
        assert "already running" in run_freecell("play", "--no-browser").stdout
        act(api, game, "moves", notation="2b")
        assert not list(database.parent.glob("damaged-*"))
    with Service(database.parent) as service:
        assert games.load(service, game["id"]).cursor == 2


@pytest.mark.parametrize(
    "change", ["title = CAST(x'42ff61' AS TEXT)", "title = x'42ff'", "date = '2027-99-01'"]
)
def test_one_senseless_value_takes_down_no_screen(database, api, change):
    run_sql(database, f"UPDATE games SET {change} WHERE id = 40")
    for path in ("home", "games", "games/40", "daily", "stats", "backup"):
        answer(api.get(f"/api/{path}"))


def test_closing_the_terminal_leaves_nothing_in_the_log(server):
    with server.client() as api:
        start(api, "1a")
    assert server.stop(signal.SIGHUP) == 0
    assert not (server.data_dir / f"{DATABASE_NAME}-wal").exists()


def test_the_log_is_folded_in_while_the_player_rests(service, tmp_path):
    starting.start_deal(service, 617)
    service.rest()
    shutil.copy(service.store.database.path, tmp_path)
    with Service(tmp_path) as without_the_log:
        assert deals_in(without_the_log) == [617]


def test_statistics_need_no_write_lock(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert "Played      40" in run_freecell("stats").stdout


def test_a_windows_network_path_names_no_host():
    paths = (r"\\nas\home\a b.db", r"C:\Users\50%.db")
    assert [inspection.uri_of(PureWindowsPath(path), "mode=ro") for path in paths] == [
        "file:////nas/home/a%20b.db?mode=ro",
        "file:///C:/Users/50%25.db?mode=ro",
    ]


def test_a_failure_to_open_is_not_damage(database, monkeypatch):
    monkeypatch.setattr(inspection, "uri_of", lambda path, how: f"file://nas{path}?{how}")
    with pytest.raises(StorageError, match="authority"):
        Service(database.parent)
    assert database.exists() and not list(database.parent.glob("damaged-*"))


def test_in_a_browser_damage_that_play_meets_is_mended_at_the_next_start(database, monkeypatch):
    monkeypatch.setattr("freecell.store.database._IS_IN_BROWSER", True)
    overwrite(database, page_of(database, "games_by_deal"), b"?" * 99)
    with Service(database.parent) as service, pytest.raises(StorageError, match="next start"):
        starting.start_deal(service, 617)
    with Service(database.parent) as service:
        assert "every game kept" in str(service.notice)
        assert starting.start_deal(service, 617).id == 41
