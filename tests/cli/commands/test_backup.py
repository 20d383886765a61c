"""`freecell backup` and `freecell restore`."""

import json

import pytest
from support.command import run_freecell
from support.databases import forty_games, play_move
from support.playing import answer, start

from freecell.cli.commands.backup import backup
from freecell.errors import TooLarge
from freecell.service import Service, access, backups
from freecell.service.playing import starting


def test_both_work_while_the_game_runs_and_the_key_stays_behind(server, tmp_path):
    file, elsewhere = tmp_path / "games.json", tmp_path / "elsewhere"
    with Service(elsewhere) as service:
        key = access.lan_key(service)
        play_move(service, starting.start_deal(service, 1).id, 0, "1a")
        made = run_freecell("backup", file, "--data-dir", elsewhere, "--json")
    assert json.loads(made.stdout) == {"games": 1}
    assert key not in file.read_text() and "server." not in file.read_text()
    with server.client() as api:
        start(api, "1a")
        restored = run_freecell("restore", file, "--json")
        assert json.loads(restored.stdout) == {"games": 1, "added": 1, "updated": 0}
        assert answer(api.get("/api/stats"))["played"] == 2
    assert "Backed up 2 games" in run_freecell("backup", file).stdout


def test_a_backup_replaces_no_other_file_and_a_bad_one_is_named(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy milk")
    with (large := tmp_path / "large").open("wb") as file:
        file.truncate(backups.MOST_BYTES + 1)
    for command, file, cause in [
        ("backup", notes, "is not a backup, so it was left"),
        ("backup", tmp_path / "nowhere" / "games.json", "No such file"),
        ("restore", notes, "not a backup"),
        ("restore", large, "2,000 MB"),
    ]:
        result = run_freecell(command, file)
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert notes.read_text() == "Buy milk"


def test_an_empty_folder_does_not_replace_a_backup_of_games(data_dir, tmp_path):
    forty_games(data_dir)
    run_freecell("backup", file := tmp_path / "games.json")
    result = run_freecell("backup", file, "--data-dir", tmp_path / "mistyped")
    assert (result.returncode, len(json.loads(file.read_text())["games"])) == (2, 40)


def test_past_the_limit_a_backup_is_refused_and_the_last_is_kept(data_dir, tmp_path, monkeypatch):
    (file := tmp_path / "games.json").write_text(last := '{"format": "freecell-coach-backup"}')
    forty_games(data_dir)
    monkeypatch.setattr("freecell.store.backups.file.MOST_BYTES", 20_000)
    with pytest.raises(TooLarge, match="that a backup can hold here\\. Nothing was written"):
        backup(file, data_dir)
    assert (file.read_text(), list(tmp_path.iterdir())) == (last, [file])
