"""Searches are bounded, end when they are no longer wanted, and leave moves alone."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvicorn
from support.coaching import ApiGame, search_with_beam
from support.databases import play_move
from support.playing import start

from freecell.coach import searcher
from freecell.server.app import create_app
from freecell.server.network import listen
from freecell.service import Service, coaching
from freecell.service.coaching import keep_ratings
from freecell.service.playing import starting
from freecell.service.searches import CalledOff, begin, threads
from freecell.solver import judge, solve

PATIENCE_SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def held(monkeypatch):
    """Holds each search at its start until `go` is set. Its verdicts are gathered in `ended`."""

    class Held:
        def __init__(self):
            self.go, self.begun, self.ended = threading.Event(), [], []

        def holding(self, search):
            def held_search(position, **limits):
                self.begun.append(position)
                assert self.go.wait(PATIENCE_SECONDS)
                result = search(position, **limits)
                self.ended.append(getattr(result, "verdict", result))
                return result

            return held_search

    held = Held()
    monkeypatch.setattr(searcher, "judge", held.holding(judge))
    monkeypatch.setattr(searcher, "solve", held.holding(solve))
    yield held
    held.go.set()


def test_a_move_is_answered_during_a_hints_search_and_cancels_it(api, held):
    game = ApiGame(api, deal=11982)
    with ThreadPoolExecutor() as pool:
        hint = pool.submit(api.post, f"{game.path}/hint", json={"longer": True})
        wait_until(lambda: held.begun)
        game.act("moves", notation="1a")
        held.go.set()
    assert hint.result().json()["error"]["code"] == "stale_revision"
    wait_until(lambda: held.ended)
    assert held.ended == ["unknown"]
    assert not game.get()["helped"]


def test_an_overtaken_verdict_names_its_own_revision(api, held):
    game = ApiGame(api, deal=11982)
    with ThreadPoolExecutor() as pool:
        verdict = pool.submit(game.get, "verdict")
        wait_until(lambda: held.begun)
        game.act("moves", notation="1a")
        held.go.set()
    assert (verdict.result()["revision"], verdict.result()["verdict"]) == (0, "unknown")
    assert game.get("verdict")["verdict"] == "unwinnable"


def test_a_move_in_another_game_cancels_nothing(api, held):
    game = ApiGame(api, deal=11982)
    with ThreadPoolExecutor() as pool:
        verdict = pool.submit(game.get, "verdict")
        wait_until(lambda: held.begun)
        ApiGame(api, "1a", deal=11982)
        held.go.set()
    assert verdict.result()["verdict"] == "unwinnable"


def test_stopping_cancels_a_search_under_way(service, held):
    rating = begin(coaching.deal_difficulty(11982), service.searches)
    wait_until(lambda: held.begun)
    service.searches.close()
    held.go.set()
    service.searches.runner.close()
    assert (type(rating.exception(0)), held.ended) == (CalledOff, ["unknown"])


def test_a_move_and_a_hint_are_answered_however_many_requests_are_searching(
    api, service, held, monkeypatch
):
    game, requests, asked = ApiGame(api, deal=1), 60, []
    submit = service.searches.submit
    monkeypatch.setattr(service.searches, "submit", lambda s: (submit(s), asked.append(s))[0])
    with ThreadPoolExecutor(requests) as pool:
        waiting = [pool.submit(start, api, kind="random") for _ in range(requests)]
        wait_until(lambda: len(asked) == requests and len(held.begun) == 3)
        monkeypatch.setattr(searcher, "solve", solve)
        game.act("moves", notation="1a")
        assert game.hint()["proved"]
        assert len(held.begun) == 3 and not any(search.done() for search in waiting)
        held.go.set()
    assert {search.result()["kind"] for search in waiting} == {"random"}


@pytest.mark.parametrize("question", ["difficulty", "review/progress"])
def test_a_caller_that_hangs_up_stops_its_search(service, held, monkeypatch, question):
    game, stopped = starting.start_deal(service, 11982), threading.Event()
    stop = service.searches.runner.stop
    monkeypatch.setattr(service.searches.runner, "stop", lambda run: (stop(run), stopped.set()))
    server = uvicorn.Server(uvicorn.Config(create_app(service), log_config=None, ws="none"))
    with listen(0, lan=False) as listener, ThreadPoolExecutor() as pool:
        pool.submit(server.run, [listener])
        try:
            with socket.create_connection(listener.getsockname()) as caller:
                asking = f"GET /api/games/{game.id}/{question} HTTP/1.1\r\nHost: localhost\r\n\r\n"
                caller.sendall(asking.encode())
                wait_until(lambda: held.begun)
            assert stopped.wait(PATIENCE_SECONDS)
        finally:
            held.go.set()
            server.should_exit = True
    service.searches.runner.close()
    assert held.ended == ["unknown"]


def test_the_coach_stands_aside_while_a_move_is_answered(api, service, held, monkeypatch):
    held.go.set()
    game, in_the_move, move_may_end = ApiGame(api, deal=1), threading.Event(), threading.Event()
    service.on_change.append(lambda _: (in_the_move.set(), move_may_end.wait(PATIENCE_SECONDS)))
    gate, is_waiting = service.searches.runner._no_move, threading.Event()
    wait = gate.wait

    def watched_wait(seconds):
        if not gate.is_set():
            is_waiting.set()
        wait(seconds)

    monkeypatch.setattr(threads, "LONGEST_PAUSE_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(gate, "wait", watched_wait)
    with ThreadPoolExecutor() as pool:
        pool.submit(game.act, "moves", notation="1a")
        assert in_the_move.wait(PATIENCE_SECONDS)
        rating = begin(coaching.deal_difficulty(2), service.searches)
        wait_until(lambda: is_waiting.is_set() or held.begun)
        begun_during_the_move = list(held.begun)
        move_may_end.set()
    assert begun_during_the_move == []
    assert rating.result(PATIENCE_SECONDS)["difficulty"] == "easy"


def test_a_game_gets_its_difficulty_and_proved_par_from_its_first_move(api, service):
    search_with_beam(service, 20, proving=50_000_000)
    keep_ratings(service)
    game = ApiGame(api, "1a", deal=2)
    results = service.store.results
    wait_until(lambda: results.par(1, "safe")[:2] == (30, True))
    assert results.difficulty(1) == "easy"
    search_with_beam(service, 20)
    game.act("autoplay", autoplay="off")
    wait_until(lambda: results.par(1, "off").moves)
    par = results.par(1, "off").moves
    assert par >= 73
    assert game.get("par") == {"par": par, "shortest": False, "comparable": False}


def test_a_win_that_beats_the_par_that_was_found_becomes_it(api, service):
    keep_ratings(service)
    search_with_beam(service, 1, proving=1)
    game = ApiGame(api, deal=2)
    loose = game.get("par")["par"]
    search_with_beam(service, 600)
    game.follow_hints()
    assert game.state["moves"] < loose
    wait_until(lambda: service.store.results.par(1, "safe").moves == game.state["moves"])


def test_what_an_earlier_run_left_unrated_is_rated_at_the_next_start(data_dir):
    with Service(data_dir) as service:
        game = play_move(service, starting.start_deal(service, 169).id, 0, "1a")
    with Service(data_dir) as service:
        keep_ratings(service)
        wait_until(lambda: service.store.results.difficulty(game.id) == "expert")


def test_a_rating_that_is_cut_short_is_not_saved(service, held):
    keep_ratings(service)
    game = play_move(service, starting.start_deal(service, 169).id, 0, "1a")
    wait_until(lambda: held.begun)
    service.searches.close()
    held.go.set()
    service.searches.runner.close()
    assert service.store.results.unrated(9) == [game.id]
