"""A real server: races, kills and large requests."""

import http.client
import os
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from support import respawning
from support.playing import act, attempt, reload, saved_part, start
from support.repeats import long_after

from freecell.deals import deal
from freecell.formats import MAX_BYTES
from freecell.rules import Position, play_step


def test_of_two_requests_on_one_revision_exactly_one_wins(server):
    with server.client() as tab, server.client() as phone, ThreadPoolExecutor(2) as pool:
        game, together = start(tab, "1a"), threading.Barrier(2)

        def race(client, to):
            together.wait()
            return attempt(client, game, "moves", card="JD", to=to)

        for _ in range(50):
            answers = list(pool.map(race, (tab, phone), game["legal"]["JD"][-2:]))
            assert sorted(response.status_code for response in answers) == [200, 409]
            game = next(response.json() for response in answers if response.is_success)
            assert saved_part(reload(tab, game)) == saved_part(game)
        assert game["moves"] == 51


def play_until_killed(api, game, chance, killer):
    """The last game that was answered, and where the action that was not would have led."""
    while True:
        position = Position.from_json(game["position"])
        moves = position.legal_moves()
        if moves:
            card, to = move = chance.choice(moves)
            action, body = "moves", {"card": card, "to": to}
            unanswered = play_step(position, move, "safe").after.to_json()
        else:
            action, body, unanswered = "restart", {}, deal(game["deal"]).to_json()
        try:
            game = act(api, game, action, **body)
        except httpx.TransportError:
            return game, unanswered
        if killer.ident is None:
            killer.start()


@pytest.mark.parametrize("most", long_after(1, [10, 100]))
def test_kills_during_play_lose_no_move_that_was_answered(data_dir, most):
    chance, game, unanswered = random.Random(5), None, None
    command = [sys.executable, respawning.__file__, data_dir]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as parent:
        try:
            for kills in range(most + 1):
                print(file=parent.stdin, flush=True)
                pid, port = map(int, parent.stdout.readline().split())
                address = f"http://127.0.0.1:{port}"
                with httpx.Client(base_url=address, timeout=60, trust_env=False) as api:
                    game = game or start(api, deal=11982)
                    found = reload(api, game)
                    if found["revision"] == game["revision"]:
                        assert saved_part(found) == saved_part(game)
                    else:
                        assert found["revision"] == game["revision"] + 1
                        assert found["position"] == unanswered
                    if kills < most:
                        delay = chance.uniform(0, 0.03)
                        killer = threading.Timer(delay, os.kill, (pid, signal.SIGKILL))
                        game, unanswered = play_until_killed(api, found, chance, killer)
        finally:
            os.killpg(parent.pid, signal.SIGKILL)
    assert game["revision"] >= most
    assert not list(data_dir.glob("damaged*"))


@pytest.mark.parametrize("declared", [True, False])
def test_a_large_request_is_refused_before_it_has_all_been_sent(server, declared):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.putrequest("POST", "/api/games")
    if declared:
        connection.putheader("Content-Length", "100000000")
        connection.endheaders()
    else:
        connection.putheader("Transfer-Encoding", "chunked")
        connection.endheaders(b"5F5E100\r\n" + b" " * (MAX_BYTES + 1))
    assert connection.getresponse().status == 413
    connection.close()
    with server.client() as api:
        assert start(api, "1a")["moves"] == 1
