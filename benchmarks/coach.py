"""How quickly and how well a real server coaches: `python -m benchmarks.coach`.

It exits 1 if a target is missed.
"""

import itertools
import random
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import mean
from typing import Final, get_args

import httpx
from support.playing import Json, act, answer, start
from support.server import Server

from benchmarks.measuring import Report, percentile, timed, workspace
from freecell.coach import Difficulty
from freecell.rules import Position, play_step
from freecell.solver import judge

HINTED_DEALS: Final = 100
VERDICTS: Final = 300
REVIEWS: Final = 10
NEW_GAMES: Final = 60
BUSY_MOVES: Final = 2_000


def main() -> None:
    with workspace() as folder:
        report = Report()
        for measure in (hints, verdicts, reviews, new_games, moves_while_searching):
            # A new server for each, so that none is helped by what another has proved.
            with Server(folder / measure.__name__) as server, server.client() as api:
                measure(report, api)
    sys.exit(report.missed)


def hints(report: Report, api: httpx.Client) -> None:
    times: list[float] = []
    counts = []
    for number in range(1, HINTED_DEALS + 1):
        game = start(api, deal=number)
        while game["status"] == "playing":
            with timed(times):
                hint = answer(api.post(f"/api/games/{game['id']}/hint", json={}))
            assert hint["proved"]
            game = act(api, game, "moves", card=hint["card"], to=hint["to"])
        counts.append(game["moves"])
    report.figure(f"Following hints, mean of deals 1 to {HINTED_DEALS}", mean(counts), "moves", 38)
    report.figure(f"A hint, median of {len(times):,}", percentile(times, 50), "ms", 250)
    report.figure("A hint, 99th percentile", percentile(times, 99), "ms", 250)


def verdicts(report: Report, api: httpx.Client) -> None:
    chance = random.Random(1)
    times: list[float] = []
    unknown = 0
    for number in range(1, VERDICTS + 1):
        game = start(api, deal=number)
        for _ in range(chance.randint(1, 40)):
            game = random_move(api, game, chance) if game["legal"] else game
        with timed(times):
            unknown += ask(api, game, "verdict")["verdict"] == "unknown"
    name = f"A verdict after random play, 95th percentile ({unknown} unknown)"
    report.figure(name, percentile(times, 95), "ms", 100)


def reviews(report: Report, api: httpx.Client) -> None:
    times: list[float] = []
    for number in range(1, REVIEWS + 1):
        game = wander(api, number, 100)
        with timed(times):
            review = ask(api, game, "review")
        assert [move["moves_needed"] is None for move in review["moves"]] == [False] * 100
    report.figure(f"A review of 100 moves, slowest of {REVIEWS}", max(times), "ms", 3000)


def new_games(report: Report, api: httpx.Client) -> None:
    choices: dict[str, Json] = {name: {"difficulty": name} for name in get_args(Difficulty)}
    choices |= {f"challenge with {cells} cells": {"cells": cells} for cells in range(4)}
    for name, choice in choices.items():
        times: list[float] = []
        for _ in range(NEW_GAMES):
            with timed(times):
                start(api, kind="random", **choice)
        report.figure(f"A new game, {name}, 95th percentile", percentile(times, 95), "ms", 1000)


def moves_while_searching(report: Report, api: httpx.Client) -> None:
    to_review = itertools.cycle([wander(api, number, 100) for number in range(1, 7)])
    fresh_deals = itertools.count(1001)
    errands: list[Callable[[httpx.Client], object]] = [
        lambda other: ask(other, next(to_review), "review"),
        lambda other: start(other, kind="random", difficulty="expert"),
        lambda other: ask(other, start(other, deal=next(fresh_deals)), "par"),
    ]
    done = threading.Event()

    def keep_busy(errand: Callable[[httpx.Client], object]) -> None:
        with httpx.Client(base_url=api.base_url, timeout=api.timeout, trust_env=False) as other:
            while not done.is_set():
                errand(other)

    chance = random.Random(1)
    times: list[float] = []
    with ThreadPoolExecutor(len(errands)) as pool:
        busy = [pool.submit(keep_busy, errand) for errand in errands]
        try:
            game = start(api, deal=1)
            while len(times) < BUSY_MOVES:
                if not game["legal"] or game["moves"] == 100:
                    game = start(api, deal=game["deal"] + 1)
                with timed(times):
                    game = random_move(api, game, chance)
        finally:
            done.set()
    for each in busy:
        each.result()
    report.figure(
        "A move while three searches run, 99th percentile", percentile(times, 99), "ms", 20
    )


def ask(api: httpx.Client, game: Json, question: str) -> Json:
    return answer(api.get(f"/api/games/{game['id']}/{question}"))


def random_move(api: httpx.Client, game: Json, chance: random.Random) -> Json:
    card, places = chance.choice(list(game["legal"].items()))
    return act(api, game, "moves", card=card, to=chance.choice(places))


def wander(api: httpx.Client, number: int, length: int) -> Json:
    """A game that is the most work to review: aimless, never lost, and seldom repeating itself."""
    chance, game = random.Random(number), start(api, deal=number)
    position = Position.from_json(game["position"])
    seen = {position}
    while game["moves"] < length:
        steps = [play_step(position, move, "safe") for move in position.legal_moves()]
        steps.sort(key=lambda step: (step.after.is_won, step.after in seen, chance.random()))
        step = next(step for step in steps if judge(step.after) == "winnable")
        game = act(api, game, "moves", card=step.move.card, to=step.move.to)
        position = step.after
        seen.add(position)
    return game


if __name__ == "__main__":
    main()
