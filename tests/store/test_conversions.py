"""Puzzles, mistakes and hints that a release stored become the data that is stored today."""

import json
from pathlib import Path

import pytest
from support.databases import run_sql
from support.hosts import direct_client
from support.playing import act, answer, start
from support.puzzles import solve_unaided

from freecell.coach import KeptLines
from freecell.service import Service
from freecell.service.searches import InlineRunner
from freecell.store import DATABASE_NAME, Store
from freecell.store.conversions import changes_for_format_3, was_autoplays_loss

HERE = Path(__file__).parent
BACKUP = HERE / "training-backup-1.json"


@pytest.fixture(params=["database", "backup"])
def upgraded(data_dir, request):
    """The same games from either source: three puzzles, four mistakes and a titled board."""
    if request.param == "database":
        run_sql(data_dir / DATABASE_NAME, (HERE / "training-2.sql").read_text(encoding="utf-8"))
    with Service(data_dir, InlineRunner()) as service, direct_client(service) as api:
        if request.param == "backup":
            answer(api.post("/api/restore", content=BACKUP.read_bytes()))
        yield api, lambda query: rows(service.store, query)


def rows(store, query):
    with store.database.reading() as connection:
        return [*map(tuple, connection.execute(query))]


def test_a_puzzle_keeps_what_it_said_and_stores_no_sentence(upgraded):
    api, query = upgraded
    stored = query(
        "SELECT id, title, puzzle FROM games JOIN lines ON game = id "
        "WHERE kind = 'puzzle' ORDER BY created_at"
    )
    assert [title for _, title, _ in stored] == [None] * 3
    assert not any(word in str(stored) for word in ("goal", "message", "Dig", "filled"))
    failed, solved, own_board = (answer(api.get(f"/api/games/{row[0]}")) for row in stored)
    assert (failed["title"], own_board["title"]) == (
        "From your game of deal 1",
        "From your own board",
    )
    assert (solved["puzzle"]["state"], solved["puzzle"]["back_in_days"]) == ("solved", 1)
    assert (failed["puzzle"]["goal"], failed["puzzle"]["wrong"]) == ("Dig out A♣", 1)
    cause = failed["puzzle"]["cause"]
    assert (cause["kind"], cause["trapped"]) == ("last_cell", ["AC", "AD", "AH", "AS"])
    assert cause["message"].startswith("That filled your last free cell.")
    listed = answer(api.get("/api/achievements"))["achievements"]
    assert "mistake_solved" in [each["name"] for each in listed if each["earned_at"]]
    solve_unaided(api, act(api, failed, "undo"))


@pytest.mark.parametrize(("is_solved", "rating"), [(1, 1109), (0, 989)])
def test_a_puzzle_of_a_level_that_a_release_stored_is_a_rated_try(data_dir, is_solved, rating):
    """Its puzzles are all mistakes, so one that was solved or failed is given a level."""
    run_sql(
        data_dir / DATABASE_NAME,
        (HERE / "training-2.sql").read_text(encoding="utf-8")
        + f"""UPDATE lines SET puzzle = json_set(puzzle, '$.level', 3, '$.mistake', NULL)
        WHERE json_extract(puzzle, '$.is_solved') = {is_solved}
            AND json_extract(puzzle, '$.slips') = {1 - is_solved};""",
    )
    with Service(data_dir, InlineRunner()) as service, direct_client(service) as api:
        assert answer(api.get("/api/training"))["rating"] == rating


def test_a_players_own_title_stays_though_it_reads_like_a_puzzles(upgraded):
    _, query = upgraded
    titled = query("SELECT kind, title FROM games WHERE title IS NOT NULL")
    assert titled == [("imported", "From your own board")]


def test_a_mistake_that_was_autoplays_goes_and_the_others_stay(upgraded):
    api, query = upgraded
    assert answer(api.get("/api/training"))["mistakes"] == 3
    assert query(
        "SELECT cause, autoplay, solved FROM mistakes JOIN games ON uid = game_uid ORDER BY made_at"
    ) == [("last_cell", "safe", 1), ("last_cell", "safe", 0), ("home_too_soon", "safe", 0)]


def test_a_new_puzzle_is_stored_as_a_converted_one_is(upgraded):
    api, query = upgraded
    start(api, kind="puzzle", mine=True)
    stored = query("SELECT title, puzzle FROM games JOIN lines ON game = id WHERE kind = 'puzzle'")
    assert len(stored) == 4
    assert len({(title, *json.loads(puzzle)) for title, puzzle in stored}) == 1


@pytest.mark.parametrize("version", [1, 2])
def test_every_move_of_the_first_releases_lines_counts_as_hinted(data_dir, version):
    run_sql(data_dir / DATABASE_NAME, (HERE / f"format-{version}.sql").read_text(encoding="utf-8"))
    store = Store(data_dir)
    kept = KeptLines.from_text(store.games.hint_lines(2))
    store.database.close()
    (line,) = kept.lines
    assert all(kept.was_hinted(line, index) for index in range(len(line.steps)))


@pytest.mark.parametrize("damaged", ["{", "[]", "7", '{"goal": 1, "lines": [3]}', b"\xff", 5])
def test_a_damaged_text_is_left_as_it_is(damaged):
    backup = json.loads(BACKUP.read_bytes())
    game = next(game for game in backup["games"] if game["puzzle"])
    assert changes_for_format_3(game | {"puzzle": damaged, "hints": damaged}) == {}
    (mistake,) = filter(was_autoplays_loss, backup["mistakes"])
    assert not was_autoplays_loss(mistake | {"position": damaged})
