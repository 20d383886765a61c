"""Damaged, newer, full and read-only databases: nothing is lost, and the player is told."""

import os
import random
import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.command import run_freecell
from support.databases import forty_games, overwrite, play_move, run_sql
from support.playing import answer, refusal, start
from support.server import Server

from freecell.service import Service, games, listing
from freecell.service.playing import starting
from freecell.store import DATABASE_NAME, StorageError, schema

NEWER = f"PRAGMA user_version = {schema.VERSION + 1}"


@pytest.fixture
def database(data_dir):
    return forty_games(data_dir)


@pytest.fixture
def killed(database, tmp_path):
    """The file of a database as a kill leaves it: its game 41 is only in the log."""
    with Service(database.parent) as service:
        starting.start_deal(service, 617)
        return shutil.copytree(database.parent, tmp_path / "killed") / DATABASE_NAME


def contents(folder):
    """The database and its log. The -shm file is SQLite's scratch space."""
    files = folder.glob(DATABASE_NAME + "*")
    return {file.name: file.read_bytes() for file in files if not file.name.endswith("-shm")}


def assert_is_set_aside(database):
    before = contents(database.parent)
    with Service(database.parent) as service:
        kept = service.store.database.repair.set_aside_as
        assert contents(kept.parent) == before
        assert str(kept) in str(service.notice)
        starting.start_deal(service, 1)
        kept_games = service.store.database.repair.games_kept
        assert len(listing.list_games(service)["games"]) == kept_games + 1


DAMAGE = {
    "not a database": lambda path: path.write_text("My shopping list\n" * 500),
    "a few bytes": lambda path: path.write_bytes(b"SQL"),
    "one byte": lambda path: path.write_bytes(b"x"),
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "zeroed header": lambda path: overwrite(path, 0, bytes(100)),
    "senseless format number": lambda path: overwrite(path, 44, b"\0\0\0\x7f"),
    "noise in the schema": lambda path: overwrite(path, 3000, random.Random(1).randbytes(900)),
    "noise in the last page": lambda path: overwrite(path, path.stat().st_size - 4096, b"?" * 99),
    "a table gone": lambda path: run_sql(path, "DROP TABLE lines"),
    "a negative format": lambda path: run_sql(path, "PRAGMA user_version = -1"),
    "another program's": lambda path: run_sql(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_as_it_was(database, kind):
    DAMAGE[kind](database)
    assert_is_set_aside(database)


@pytest.mark.parametrize("content", [b"", b"not a database" * 500])
def test_a_log_is_set_aside_with_its_damaged_database(killed, content):
    killed.write_bytes(content)
    assert_is_set_aside(killed)


def test_a_log_left_by_a_kill_is_no_damage_even_without_its_index(killed):
    killed.with_name(DATABASE_NAME + "-shm").unlink()
    with Service(killed.parent) as service:
        assert (service.notice, games.load(service, 41).deal) == (None, 617)


def test_the_player_is_told_where_and_an_earlier_one_is_not_overwritten(database):
    database.write_text("first")
    first = run_freecell("stats", "--json")
    assert first.returncode == 0
    database.write_text("second")
    with Server(database.parent) as server, server.client() as api:
        notice = answer(api.get("/api/home"))["notice"]
        assert notice in server.errors
    kept = [Path(told.rpartition(" at ")[2].strip()) for told in (first.stderr, notice)]
    assert [path.read_text() for path in kept] == ["first", "second"]


def test_one_damaged_game_leaves_the_others_playable(database, api):
    run_sql(database, "UPDATE lines SET steps = 'KS9s' WHERE game = 1")
    assert "Game 1 in" in refusal(api.get("/api/games/1"))[2]
    assert answer(api.get("/api/games/2"))["moves"] == 1


@pytest.mark.parametrize("command", [["stats"], ["play", "--no-browser"], ["play", "--text"]])
def test_a_newer_releases_database_is_refused_untouched(database, command):
    run_sql(database, f"{NEWER}; ALTER TABLE lines RENAME TO histories")
    before = contents(database.parent)
    result = run_freecell(*command)
    assert result.returncode == 2 and "newer release" in result.stderr
    assert contents(database.parent) == before


def test_so_is_one_whose_newer_format_is_still_in_its_log(database, tmp_path):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute(NEWER)
        folder = shutil.copytree(database.parent, tmp_path / "killed")
    before = contents(folder)
    with pytest.raises(StorageError, match="newer release"):
        Service(folder)
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "disk is full")]
)
def test_a_write_that_sqlite_refuses_is_an_error_that_names_the_cause(api, service, pragma, cause):
    game = start(api, "1a")
    with service.store.database.reading() as connection:
        connection.execute(f"PRAGMA {pragma}")
    status, code, message = refusal(
        api.post("/api/games", json={"text": "#1\n1a" + " ab ba" * 999})
    )
    assert (status, code) == (507, "storage") and cause in message
    assert [listed["id"] for listed in answer(api.get("/api/games"))["games"]] == [game["id"]]


def test_a_disk_that_fills_during_play_leaves_the_last_saved_state(data_dir):
    with Service(data_dir) as service:
        game = starting.start_deal(service, 617)
        game = play_move(service, game.id, 0, "1a")
        # No file may grow now. Python ignores the signal, so writes fail as on a full disk.
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        log_size = (data_dir / f"{DATABASE_NAME}-wal").stat().st_size
        resource.setrlimit(resource.RLIMIT_FSIZE, (log_size + 5000, limits[1]))
        try:
            with pytest.raises(StorageError, match="full"):
                play_move(service, game.id, 1, "2b")
            assert games.load(service, game.id) == game
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert play_move(service, game.id, 1, "3b").position.cells[:2] == ("JD", "KC")


def test_the_database_is_for_its_owner_only(database):
    assert database.stat().st_mode & 0o077 == 0
