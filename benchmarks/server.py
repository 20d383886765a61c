"""How quickly a real server answers over loopback: `python -m benchmarks.server`.

It exits 1 if a target is missed.
"""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Final

from support.command import COMMAND
from support.playing import act, answer, shuffling_record, start, win
from support.server import Server

from benchmarks.measuring import (
    MEGABYTE,
    Report,
    percentile,
    timed,
    wait_for_peak_memory,
    workspace,
)
from freecell.service import Service
from freecell.service.coaching.ratings import catch_up
from freecell.service.coaching.reviews import review_unasked
from freecell.store import DATABASE_NAME

MOVES: Final = 2_000
STORED_GAMES: Final = 50_000


def main() -> None:
    with workspace() as folder:
        # The first start compiles the bytecode, as installing does.
        with Server(folder / "first"):
            report = Report()
        large_request(report, folder / "request")
        large_file(report, folder / "large.txt")
        start_up(report, folder / "empty", "no games")
        moves(report, folder / "moves")
        long_game(report, folder / "long")
        many_games(report, folder / "many")
    sys.exit(report.missed)


def start_up(report: Report, data_dir: Path, stored: str) -> None:
    times: list[float] = []
    for _ in range(5):
        server = Server(data_dir)
        with server.client() as api, timed(times):
            server.start()
            api.get(server.url).raise_for_status()
        server.stop()
    report.figure(f"Start to first answer, {stored}, slowest of 5", max(times), "ms", 1500)


def moves(report: Report, data_dir: Path) -> None:
    chance = random.Random(1)
    times: list[float] = []
    with Server(data_dir) as server, server.client() as api:
        game = start(api, deal=1)
        while len(times) < MOVES:
            if not game["legal"] or game["moves"] == 100:
                game = start(api, deal=game["deal"] + 1)
            card, places = chance.choice(list(game["legal"].items()))
            with timed(times):
                game = act(api, game, "moves", card=card, to=chance.choice(places))
    report.figure(f"A move, median of {MOVES:,}", percentile(times, 50), "ms", 20)
    report.figure("A move, 99th percentile", percentile(times, 99), "ms", 20)


def long_game(report: Report, data_dir: Path) -> None:
    times: list[float] = []
    with Server(data_dir) as server, server.client() as api:
        game = start(api, text=shuffling_record(MOVES - 1))
        for _ in range(200):
            with timed(times):
                game = act(api, game, "moves", notation="ab")
            assert game["moves"] == MOVES
            game = act(api, game, "undo")
    report.figure(f"Move {MOVES:,} of a game, 99th percentile", percentile(times, 99), "ms", 20)


def store_many_games(data_dir: Path, total: int = STORED_GAMES) -> None:
    with Server(data_dir) as server, server.client() as api:
        for number in range(1, 11):
            win(api, start(api, deal=number))
            win(api, start(api, deal=number + 10))
            act(api, start(api, "1a", "2b", deal=number), "give-up")
            start(api, "1a", "2b", "3c", deal=number)
    # A player's old games were rated as they were played, and leave a start nothing to catch up on.
    with Service(data_dir) as service:
        while service.store.results.unrated(1):
            service.wait_for(catch_up(service))
        for game_id in service.store.results.unreviewed(total):
            service.wait_for(review_unasked(service, service.store.games.load(game_id)))
    copy_games(data_dir / DATABASE_NAME, total)


def many_games(report: Report, data_dir: Path) -> None:
    store_many_games(data_dir)
    start_up(report, data_dir, f"{STORED_GAMES:,} games")
    with Server(data_dir) as server, server.client() as api:
        for name, paths in {
            "Home screen": ["/api/home", "/api/tips", "/api/daily", "/api/training"],
            "Statistics": ["/api/stats"],
            "Past games": ["/api/games?counted=true"],
            "Achievements": ["/api/achievements"],
        }.items():
            times: list[float] = []
            for _ in range(20):
                with timed(times):
                    for path in paths:
                        answer(api.get(path))
            most = 1000 if name == "Achievements" else 200
            report.figure(f"{name}, {STORED_GAMES:,} games, slowest of 20", max(times), "ms", most)
        assert answer(api.get("/api/stats"))["played"] == STORED_GAMES


def copy_games(database: Path, total: int) -> None:
    """Repeat the stored games until there are enough, since playing them all would take hours."""
    with closing(sqlite3.connect(database)) as connection, connection:
        games = connection.execute("SELECT * FROM games JOIN lines ON game = id")
        names = [column[0] for column in games.description]
        originals = [dict(zip(names, row, strict=True)) for row in games]
        chance = random.Random(1)
        copies = [
            chance.choice(originals)
            | {"id": number, "game": number, "begun_order": number, "uid": str(number)}
            | {"deal": number, "seconds": chance.uniform(60, 900)}
            | dict.fromkeys(("created_at", "played_at", "updated_at"), 1e9 + 600 * number)
            for number in range(len(originals) + 1, total + 1)
        ]
        split = names.index("game")
        for table, columns in (("games", names[:split]), ("lines", names[split:])):
            values = ", ".join(f":{name}" for name in columns)
            connection.executemany(f"INSERT INTO {table} VALUES ({values})", copies)


def large_request(report: Report, data_dir: Path) -> None:
    times: list[float] = []
    with Server(data_dir) as server, server.client() as api:
        for headers in ({"content-length": str(100 * MEGABYTE)}, {}):
            content = (b" " * MEGABYTE for _ in range(100))
            with timed(times):
                response = api.post("/api/games", content=content, headers=headers)
            assert response.status_code == 413
        assert server.process
        server.process.terminate()
        peak = wait_for_peak_memory(server.process)
    report.figure("A 100 MB request sent whole and refused", max(times), "ms", 1000)
    report.figure("  the server's peak memory", peak, "MB", 200)


def large_file(report: Report, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(b"7H 8S 9D \n" * (MEGABYTE // 10) for _ in range(100))
    times: list[float] = []
    peaks = []
    for arguments in (["show", str(path)], ["solve", str(path)], ["verify", "617", str(path)]):
        command = [*COMMAND, *arguments]
        with timed(times), subprocess.Popen(command, stderr=subprocess.PIPE) as process:
            assert process.stderr and b"1 MB" in process.stderr.read()
            peaks.append(wait_for_peak_memory(process))
    report.figure("A 100 MB file refused, slowest of show, solve, verify", max(times), "ms", 1000)
    report.figure("  their peak memory", max(peaks), "MB", 200)


if __name__ == "__main__":
    main()
