"""A backup of 100,000 games, there and back: `python -m benchmarks.backups`.

It needs 4 GB of disk, and exits 1 if a target is missed.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

from playwright.sync_api import expect, sync_playwright
from support.app_player import AppPlayer, Profile
from support.command import COMMAND
from support.playing import act, answer, start
from support.server import Server
from support.static_host import StaticHost

from app_build.folder import build
from benchmarks.measuring import MEGABYTE, Report, timed, wait_for_peak_memory, workspace
from benchmarks.server import copy_games
from freecell.store import DATABASE_NAME

GAMES: Final = 100_000
MOST_MEMORY: Final = 300
MOST_MEMORY_OF_A_TAB: Final = 600
PATIENCE_SECONDS: Final = 600


def main() -> None:
    report = Report()
    with workspace() as folder:
        originals, file = folder / "originals", folder / "backup.json"
        win_by_hints(originals)
        played = repeated(originals, GAMES)
        command(report, "backup", "backup", file, played)
        size = file.stat().st_size
        report.note(f"{GAMES:,} games won by hints make {size / MEGABYTE:,.0f} MB")
        command(report, "restore into an empty folder", "restore", file, folder / "by-command")
        command(report, "restore over the same games", "restore", file, folder / "by-command")
        shutil.rmtree(folder / "by-command")
        through_servers(report, played, file, folder / "by-server")
        through_the_app(report, originals, size / GAMES)
    sys.exit(report.missed)


def win_by_hints(data_dir: Path) -> None:
    """Games that were won by following hints and then reviewed, which are the largest."""
    with Server(data_dir) as server, server.client() as api:
        for number in range(1, 11):
            game = start(api, deal=number)
            while game["status"] == "playing":
                hint = answer(api.post(f"/api/games/{game['id']}/hint"))
                game = act(api, game, "moves", card=hint["card"], to=hint["to"])
            for path in ("par", "difficulty", "review"):
                answer(api.get(f"/api/games/{game['id']}/{path}"))


def repeated(originals: Path, total: int) -> Path:
    data_dir = shutil.copytree(originals, originals.with_name(f"{total}-games"))
    copy_games(data_dir / DATABASE_NAME, total)
    return data_dir


def command(report: Report, title: str, name: str, file: Path, data_dir: Path) -> None:
    times: list[float] = []
    arguments = [*COMMAND, name, str(file), "--data-dir", str(data_dir), "--json"]
    with timed(times), subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        assert process.stdout and f'"games": {GAMES}'.encode() in process.stdout.read()
        peak = wait_for_peak_memory(process)
    report.figure(f"freecell {title}, in {times[0] / 1000:.0f} s", peak, "MB", MOST_MEMORY)


def through_servers(report: Report, played: Path, file: Path, empty: Path) -> None:
    times: list[float] = []
    with Server(played) as server, server.client() as api, file.open("wb") as output:
        with timed(times), api.stream("GET", "/api/backup", timeout=PATIENCE_SECONDS) as response:
            output.writelines(response.raise_for_status().iter_bytes())
        report_memory(report, server, f"GET /api/backup, in {times[-1] / 1000:.0f} s")
    with Server(empty) as server, server.client() as api, file.open("rb") as backup:
        with timed(times):
            restored = answer(api.post("/api/restore", content=backup, timeout=PATIENCE_SECONDS))
        assert restored["added"] == answer(api.get("/api/stats"))["played"] == GAMES
        report_memory(report, server, f"POST /api/restore, in {times[-1] / 1000:.0f} s")


def report_memory(report: Report, server: Server, title: str) -> None:
    assert server.process
    server.process.terminate()
    report.figure(title, wait_for_peak_memory(server.process), "MB", MOST_MEMORY)


def through_the_app(report: Report, originals: Path, bytes_a_game: float) -> None:
    """As many games as its limit allows, through the dialog that a player uses."""
    folder = originals.parent
    with StaticHost(folder / "app") as site, sync_playwright() as playwright:
        build(site.folder)
        player = AppPlayer(Profile(playwright.chromium, folder / "profile"), site, "phone")
        player.open()
        limit = answer(player.api.get("/api/backup/summary"))["most_bytes"]
        games, file = int(0.99 * limit / bytes_a_game), folder / "for-the-app.json"
        backing_up = [*COMMAND, "backup", str(file), "--data-dir", str(repeated(originals, games))]
        subprocess.run(backing_up, check=True, capture_output=True)
        report.note(f"In the app, {games:,} of them, {file.stat().st_size / MEGABYTE:.0f} MB:")
        outcome = player.dialog.locator(".backup-outcome")
        times: list[float] = []
        player.press("Settings")
        with timed(times):
            player.dialog.locator("input[type=file]").set_input_files(file)
            expect(outcome).to_contain_text("were added", timeout=1000 * PATIENCE_SECONDS)
        with timed(times), player.page.expect_download(timeout=1000 * PATIENCE_SECONDS) as saved:
            player.press("Back up")
        assert saved.value.path().read_bytes().count(b'"steps"') == games
        report.note(f"  restored in {times[0] / 1000:.0f} s, backed up in {times[1] / 1000:.0f} s")
        peak = max(map(peak_memory_of, player.process_ids()))
        report.figure("  the tab's memory at its peak", peak, "MB", MOST_MEMORY_OF_A_TAB)
        player.close()


def peak_memory_of(process_id: int) -> float:
    """In MB, of a process that still runs on Linux."""
    status = Path(f"/proc/{process_id}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / MEGABYTE


if __name__ == "__main__":
    main()
