"""An older database becomes the present format whole, whatever happens on the way."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from support import trial_formats
from support.trial_formats import FIRST, SECOND

from freecell.store import DATABASE_NAME, StorageError, Store, schema
from freecell.store.opening import migration

RELEASED = schema.MIGRATIONS
FORMAT_1 = Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8")


@pytest.fixture
def add_formats(monkeypatch):
    def add(*migrations):
        monkeypatch.setattr(schema, "MIGRATIONS", RELEASED + migrations)
        monkeypatch.setattr(schema, "VERSION", len(RELEASED + migrations))

    return add


@pytest.fixture
def old(tmp_path):
    """A data folder of format 1."""
    folder = tmp_path / "old"
    folder.mkdir()
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        connection.executescript(FORMAT_1 + "PRAGMA journal_mode = WAL;")
    return folder


def start(folder):
    """Open the folder as a start does, and give its five games."""
    store = Store(folder)
    with closing(store.database):
        assert store.database.repair is None
        return [store.games.load(number) for number in range(1, 6)]


def query(folder, sql):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        return connection.execute(sql).fetchall()


def dump(folder):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as connection:
        return migration.format_of(connection), list(connection.iterdump())


def test_later_formats_open_format_1_whole_and_in_order(old, add_formats):
    tables = ("lines", "settings", "sqlite_sequence")
    games = start(shutil.copytree(old, today := old.with_name("today")))
    add_formats(FIRST, SECOND)
    assert start(old) == games
    for table in tables:
        assert query(old, f"SELECT * FROM {table}") == query(today, f"SELECT * FROM {table}")
    rows = query(old, "SELECT * FROM games")
    assert [row[:-1] for row in rows] == query(today, "SELECT * FROM games")
    assert [row[-1] for row in rows] == ["34", "3", None, None, None]
    assert dump(old)[0] == len(RELEASED) + 2


@pytest.mark.parametrize("added", [(), (FIRST,), (FIRST, SECOND)])
def test_a_new_database_and_a_migrated_one_have_one_schema(old, tmp_path, add_formats, added):
    add_formats(*added)
    start(old)
    Store(tmp_path / "new").database.close()
    everything = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(old, everything) == query(tmp_path / "new", everything)


@pytest.mark.long
def test_a_kill_at_any_statement_leaves_a_whole_format(old, tmp_path, add_formats, monkeypatch):
    add_formats(FIRST, SECOND)
    whole = [dump(old)]
    for version in range(2, schema.VERSION + 1):
        monkeypatch.setattr(schema, "VERSION", version)
        folder = shutil.copytree(old, tmp_path / f"unharmed-{version}")
        Store(folder).database.close()
        whole.append(dump(folder))
    left_in = []
    for statement in count():
        folder = shutil.copytree(old, tmp_path / f"killed-{statement}")
        command = [sys.executable, "-P", trial_formats.__file__, folder, str(statement)]
        status = subprocess.run(command, timeout=60).returncode
        if status == 0:
            break
        assert status == -signal.SIGKILL
        # Looking at it folds the log in, and the next start must meet it as the kill left it.
        left_in.append(whole.index(dump(shutil.copytree(folder, tmp_path / f"seen-{statement}"))))
        start(folder)
        assert dump(folder) == whole[-1]
    assert left_in == sorted(left_in)
    assert all(
        left_in.count(n) > len(each) for n, each in enumerate((*RELEASED[1:], FIRST, SECOND))
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (["DELETE FROM nowhere"], "no such table: nowhere"),
        ([lambda connection: int("seven")], "'seven'"),
        (["PRAGMA max_page_count = 1", *FIRST], "The disk is full"),
    ],
)
def test_a_failing_migration_names_its_cause_and_harms_nothing(old, add_formats, changes, cause):
    games, before = start(old), dump(old)
    add_formats(("DELETE FROM settings", *changes))
    with pytest.raises(StorageError, match=f"cannot be converted .*{cause}. They are whole"):
        Store(old)
    assert dump(old) == before
    add_formats(FIRST)
    assert start(old) == games


@pytest.mark.parametrize("is_new", [False, True])
def test_nothing_is_migrated_under_a_running_older_release(old, add_formats, monkeypatch, is_new):
    monkeypatch.setattr(migration, "_SECONDS_TO_WAIT", 0)
    folder = old.with_name("new") if is_new else old
    with closing(Store(folder).database):
        add_formats(FIRST)
        with pytest.raises(StorageError, match=r"an older FreeCell Coach .* Stop it"):
            Store(folder)
        assert dump(folder)[0] == len(RELEASED)
    Store(folder).database.close()
    assert dump(folder)[0] == len(RELEASED) + 1


def test_an_older_database_that_is_damaged_is_set_aside_unmigrated(old, add_formats):
    query(old, "DROP TABLE settings")
    before = (old / DATABASE_NAME).read_bytes()
    add_formats(FIRST)
    with closing(Store(old).database) as database:
        assert database.repair.set_aside_as.read_bytes() == before
