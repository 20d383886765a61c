"""The databases of earlier releases still open, with everything that was in them."""

import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from support.databases import run_sql
from support.devices import other_device, restore
from support.playing import act, answer

from freecell.service import Service, access, backups, games
from freecell.store import DATABASE_NAME, schema


def dump_of(version):
    return Path(__file__).with_name(f"format-{version}.sql").read_text(encoding="utf-8")


def tables_and_indexes(connection):
    return sorted(map(tuple, connection.execute("SELECT name, sql FROM sqlite_master")), key=str)


@pytest.fixture(params=range(1, schema.VERSION + 1))
def service(data_dir, request):
    """The same five games, in each format."""
    with closing(sqlite3.connect(data_dir / DATABASE_NAME)) as connection:
        connection.executescript(dump_of(request.param))
    with Service(data_dir) as service:
        yield service


def test_a_format_keeps_its_games(api):
    names = ("kind", "deal", "cells", "status", "moves", "total_moves", "helped")
    games = [answer(api.get(f"/api/games/{number}")) for number in range(1, 6)]
    assert [tuple(game[name] for name in names) for game in games] == [
        ("daily", 14248, 4, "won", 34, 34, False),
        ("deal", 1, 4, "playing", 2, 3, True),
        ("deal", 8589934591, 2, "given_up", 1, 1, False),
        ("imported", None, 4, "playing", 0, 0, False),
        ("retry", 14248, 4, "playing", 2, 2, False),
    ]
    assert games[3]["title"] == "Aunt Bea's <best> ♠"
    assert answer(api.post("/api/games/2/hint"))["verdict"] == "winnable"
    assert act(api, games[1], "redo")["position"]["cells"] == ["3D", None, "6S", None]


def test_a_format_keeps_its_statistics_settings_and_link(api, service):
    figures = answer(api.get("/api/stats"))
    assert [figures[name] for name in ("played", "won", "lost", "best_streak")] == [3, 1, 1, 1]
    assert figures["against_par"][0]["par"] == 34
    assert answer(api.get("/api/daily?today=2026-12-02"))["streak"] == 1
    assert answer(api.get("/api/settings"))["theme"] == "dark"
    assert (access.last_port(service), access.lan_key(service)) == (8617, "a-key-for-this-test")


def test_the_schema_does_not_change_without_a_new_format_and_its_dump(tmp_path):
    with closing(sqlite3.connect(":memory:")) as released, Service(tmp_path) as new:
        released.executescript(dump_of(schema.VERSION))
        with new.store.database.reading() as connection:
            assert tables_and_indexes(connection) == tables_and_indexes(released)


def test_copies_of_an_old_folder_have_the_same_games_to_a_restore(api, tmp_path):
    run_sql(tmp_path / DATABASE_NAME, dump_of(1))
    with Service(tmp_path) as copy:
        restored = answer(api.post("/api/restore", content=backups.backup(copy).read()))
    assert restored == {"games": 5, "added": 0, "updated": 0}


def test_a_backup_of_version_1_restores_whole(tmp_path):
    with Service(tmp_path) as service:
        backups.restore(service, BytesIO(Path(__file__).with_name("backup-1.json").read_bytes()))
        found = [games.load(service, number) for number in range(1, 4)]
        assert [(game.kind, game.cursor, len(game.steps), game.status) for game in found] == [
            ("puzzle", 0, 0, "playing"),
            ("deal", 4, 4, "given_up"),
            ("daily", 1, 2, "playing"),
        ]
        assert found[0].puzzle.mistake == service.store.training.next_due(2e9, 2e9).key
        assert service.store.settings.read() == {"felt": "blue"}


@pytest.mark.parametrize(
    ("name", "moves_set_apart"), [("set-apart-backup-1.json", 3), ("backup-2.json", 2)]
)
def test_a_line_that_was_set_apart_stays_so_with_no_title_stored(tmp_path, name, moves_set_apart):
    with other_device(tmp_path) as device:
        restore(device, Path(__file__).with_name(name).read_bytes())
        listed = answer(device.get("/api/games"))["games"]
        assert {(game["title"], game["moves"], game["counts"]) for game in listed} == {
            (None, 5 - moves_set_apart, True),
            ("Deal #617, before a restore", moves_set_apart, False),
        }
        assert answer(device.get("/api/settings"))["felt"] == "blue"
        assert "before a restore" not in device.get("/api/backup").text


def test_a_backup_of_version_2_keeps_the_rating_and_achievements_of_deleted_games(tmp_path):
    with other_device(tmp_path) as device:
        restore(device, Path(__file__).with_name("backup-2.json").read_bytes())
        assert answer(device.get("/api/training"))["rating"] == 1069
        first_win = answer(device.get("/api/achievements"))["achievements"][0]
        assert first_win["earned_at"] == "2026-12-29T10:43:20Z"
