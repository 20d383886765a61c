"""The app with no server, in Chromium: `python -m benchmarks.app`.

It is measured in turns with an earlier release's app, if EARLIER_RELEASE names a checkout of one.
It exits 1 if a target is missed.
"""

import os
import random
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

from playwright.sync_api import sync_playwright
from support.app_player import AppPlayer, Profile
from support.playing import answer, start, win
from support.server import Server
from support.static_host import StaticHost

from app_build.folder import build
from app_build.release import first_visit_bytes
from benchmarks.measuring import MEGABYTE, Report, earlier_release, percentile, timed, workspace
from benchmarks.server import store_many_games

STORED_GAMES: Final = 5_000
VISITS: Final = 5
MOVES: Final = 100
HINTS: Final = 30
BETWEEN_TAPS_MS: Final = 300
IDLE_MS: Final = 20_000
"""A first visit lasts long enough for the app to make its snapshot."""
SLOWING: Final = 4
PULSE_SECONDS: Final = 0.005
"""Any shorter, and the browser spends much of it on waking its hundreds of threads."""
PROBE: Final = Path(__file__).with_name("app-probe.js")


class Figures:
    """A report with other targets, or none, for a slowed processor."""

    def __init__(self, report: Report, is_slowed: bool) -> None:
        self.report = report
        self.is_slowed = is_slowed

    def add(
        self,
        name: str,
        value: float,
        unit: str,
        target: float | None = None,
        slowed: float | None = None,
    ) -> None:
        target = slowed if self.is_slowed else target
        if target is None:
            self.report.note(f"{name:64}{value:9,.2f} {unit}")
        else:
            self.report.figure(name, value, unit, target)


class Installed(NamedTuple):
    """An app on its host, and a browser that has been there."""

    profile: Profile
    site: StaticHost
    table: str


def main() -> None:
    report = Report()
    with workspace() as folder, ExitStack() as hosts, sync_playwright() as playwright:
        build(folder / "app")
        size = first_visit_bytes(folder / "app") / MEGABYTE
        report.figure("A first visit in the largest language, gzipped", size, "MB", 7)
        apps, backups = [], {folder / "app": many_games(folder / "many")}
        if earlier := earlier_release():
            backups[earlier / "dist" / "app"] = many_games_of(earlier, folder / "earlier")
        for index, (app, backup) in enumerate(backups.items()):
            site = hosts.enter_context(StaticHost(app))
            profile = Profile(playwright.chromium, folder / f"profile-{index}")
            table = first_visit(AppPlayer(profile, site, "phone"), backup)
            apps.append(Installed(profile, site, table))
        profile, site, table = apps[0]
        check_slowing(report, profile, site)
        for is_slowed in (False, True):
            report.note(f"With {STORED_GAMES:,} games{', slowed' if is_slowed else ''}:")
            figures = Figures(report, is_slowed)
            return_visits(figures, apps)
            with launched(profile, site, figures) as player:
                player.open(table)
                moves(figures, player)
                memory(figures, player)
                blank_page(figures, player)
            # With no games, like the server beside it, so that neither rates any meanwhile.
            new = Profile(playwright.chromium, folder / f"new-{is_slowed}")
            with launched(new, site, figures) as player:
                hints(figures, player, folder / f"native-{is_slowed}")
    sys.exit(report.missed)


def many_games(data_dir: Path) -> bytes:
    """Their backup."""
    store_many_games(data_dir, STORED_GAMES)
    with Server(data_dir) as server, server.client() as api:
        return api.get("/api/backup").raise_for_status().content


def many_games_of(release: Path, data_dir: Path) -> bytes:
    """The same from that release's own benchmark, since it cannot read a newer backup."""
    program = (
        "import sys, pathlib; from benchmarks.app import many_games;"
        "sys.stdout.buffer.write(many_games(pathlib.Path(sys.argv[1])))"
    )
    command = [str(release / ".venv" / "bin" / "python"), "-c", program, str(data_dir)]
    return subprocess.run(command, cwd=release, stdout=subprocess.PIPE, check=True).stdout


def first_visit(player: AppPlayer, backup: bytes) -> str:
    """Store the games, and begin one more. Gives the address of its table."""
    assert answer(player.api.post("/api/restore", content=backup))["added"] == STORED_GAMES
    game = player.start("1a", deal=617)
    player.page.keyboard.type("ab")
    player.expect_moves(2)
    player.page.wait_for_timeout(IDLE_MS)
    player.close()
    return f"#/game/{game['id']}"


def return_visits(figures: Figures, apps: list[Installed]) -> None:
    """Each in a browser that has just been started. The player acts as the table appears."""
    ours, *earlier = (
        [median(times) for times in zip(*visits, strict=True)]
        for visits in zip(
            *([visit(figures, app) for app in apps] for _ in range(VISITS)), strict=True
        )
    )
    figures.add(f"A return visit shows the table, median of {VISITS}", ours[0], "ms", 500)
    for index, name in ((1, "  has saved and shown a move"), (2, "  a hint asked for then takes")):
        figures.add(name, ours[index], "ms")
        for theirs in earlier:
            beside = f"    beside the earlier release's {theirs[index]:,.0f} ms"
            figures.report.at_least(beside, theirs[index] / ours[index], "times", 1.8)


def visit(figures: Figures, app: Installed) -> tuple[float, float, float]:
    """Milliseconds to the table, and to a saved move. Then, in another visit, those of a hint."""
    with launched(app.profile, app.site, figures) as player:
        player.page.goto(f"{app.site.url}/{app.table}", wait_until="commit")
        made, shown_at = player.page.evaluate("probe.firstShown")
        player.page.keyboard.type("ab" if made % 2 else "ba")
        moved_at = shown_at_move(player, made + 1)
    with launched(app.profile, app.site, figures) as player:
        player.page.goto(f"{app.site.url}/{app.table}", wait_until="commit")
        player.page.evaluate("probe.firstShown")
        player.page.keyboard.type("h")
        return shown_at, moved_at, player.page.evaluate("probe.timeHint()")


def hints(figures: Figures, player: AppPlayer, data_dir: Path) -> None:
    """A deal's first hint, which is its slowest, beside the server's on the unslowed machine."""
    numbers = random.Random(figures.is_slowed).sample(range(1, 1_000_000), HINTS + 1)
    native: list[float] = []
    ours = []
    with Server(data_dir) as server, server.client() as api:
        for number in numbers:
            path = f"/api/games/{start(api, deal=number)['id']}/hint"
            with timed(native):
                expected = answer(api.post(path))
            path = f"/api/games/{start(player.api, deal=number)['id']}/hint"
            ours.append(player.page.evaluate("(path) => probe.timeCall('POST', path)", path))
            assert answer(player.api.post(path))["proved"] == expected["proved"]
    figures.add("The first hint of a visit", ours.pop(0), "ms")
    del native[0]
    figures.add(f"A new deal's hint, mean of {HINTS}", sum(ours) / HINTS, "ms")
    figures.add("  slowest", max(ours), "ms")
    figures.add("  against the server's", sum(ours) / sum(native), "times", 2)


def moves(figures: Figures, player: AppPlayer) -> None:
    """From the tap to the frame in which the card sets off, and to the one that counts the move."""
    games = answer(player.api.get("/api/games", params={"status": "won", "limit": 100}))["games"]
    reviews = [f"/api/games/{game['id']}/review" for game in games] * 100
    player.page.emulate_media(reduced_motion="no-preference")
    player.start("1a", deal=617)
    cells = [player.place(cell).bounding_box() for cell in "ab"]
    spots = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in cells if box]
    made = 1
    for name, paths in (("Tap to", []), ("While reviews run, to", reviews)):
        player.page.evaluate("(paths) => void probe.keepCalling(paths)", paths)
        set_off, saved = [], []
        for _ in range(MOVES):
            for spot in spots if made % 2 else reversed(spots):
                player.page.wait_for_timeout(BETWEEN_TAPS_MS)
                player.page.touchscreen.tap(*spot)
            made += 1
            saved_at = shown_at_move(player, made)
            tapped_at, set_off_at = player.page.evaluate("[probe.tappedAt, probe.setOffAt]")
            set_off.append(set_off_at - tapped_at)
            saved.append(saved_at - tapped_at)
        assert not paths or player.page.evaluate("probe.isCalling"), "The reviews ran out."
        player.page.evaluate("probe.stopCalling()")
        tail = f"95th percentile of {MOVES}"
        figures.add(f"{name} the first movement, {tail}", percentile(set_off, 95), "ms", slowed=80)
        figures.add("  and to the saved move", percentile(saved, 95), "ms", slowed=180)


def blank_page(figures: Figures, player: AppPlayer) -> None:
    """What the browser itself takes, which no page can beat."""
    player.page.goto("about:blank")
    player.page.evaluate("probe.timeTaps()")
    for _ in range(MOVES // 2):
        player.page.touchscreen.tap(100, 100)
        player.page.wait_for_timeout(BETWEEN_TAPS_MS)
    times = player.page.evaluate("probe.idleTaps")
    figures.add("Tap to frame on a blank page, 95th percentile", percentile(times, 95), "ms")


def memory(figures: Figures, player: AppPlayer) -> None:
    """The one process that has the page and all its workers, while a hard deal is reviewed."""
    game = win(player.api, start(player.api, deal=2014))
    statuses = [Path(f"/proc/{process}/status") for process in player.process_ids()]
    path = f"/api/games/{game['id']}/review/progress"
    player.page.evaluate("(paths) => void probe.keepCalling(paths)", [path])
    peak = 0
    while player.page.evaluate("probe.isCalling"):
        texts = "".join(status.read_text() for status in statuses if status.exists())
        # Its own memory, and not the browser's code, which is shared.
        peak = max(peak, *map(int, re.findall(r"RssAnon:\s+(\d+)", texts)))
        player.page.wait_for_timeout(100)
    figures.add("Memory of the page and its workers in a review", peak / 1000, "MB", 600, 600)


def shown_at_move(player: AppPlayer, count: int) -> float:
    """Milliseconds from the page's beginning to the frame that first showed so many moves."""
    shown_at: float = player.page.evaluate("(count) => probe.shownAt(count)", count)
    return shown_at


@contextmanager
def launched(profile: Profile, site: StaticHost, figures: Figures) -> Iterator[AppPlayer]:
    player = AppPlayer(profile, site, "phone")
    player.context.add_init_script(path=PROBE)
    try:
        with slowed(player.process_ids()[0]) if figures.is_slowed else nullcontext():
            yield player
    finally:
        player.close()


@contextmanager
def slowed(browser: int) -> Iterator[None]:
    """Let the browser's processes run for a quarter of the time.

    Chromium's own throttling slows the page alone, and not the workers that do the work.
    """
    is_over = threading.Event()

    def pulse() -> None:
        while not is_over.is_set():
            began = time.perf_counter()
            time.sleep(PULSE_SECONDS)
            os.killpg(browser, signal.SIGSTOP)
            time.sleep((SLOWING - 1) * min(time.perf_counter() - began, 2 * PULSE_SECONDS))
            os.killpg(browser, signal.SIGCONT)

    pulsing = threading.Thread(target=pulse)
    pulsing.start()
    try:
        yield
    finally:
        is_over.set()
        pulsing.join()


def check_slowing(report: Report, profile: Profile, site: StaticHost) -> None:
    """Time the same arithmetic in a worker, with the browser at full speed and slowed."""
    times = []
    for is_slowed in (False, True):
        with launched(profile, site, Figures(report, is_slowed)) as player:
            player.page.goto("about:blank")
            times.append(player.page.evaluate("probe.timeWorker()"))
    report.at_least("Slowing reaches a worker", times[1] / times[0], "times", SLOWING * 0.9)


if __name__ == "__main__":
    main()
