"""Games for the coach to be asked about."""

import random
from copy import copy
from dataclasses import replace

from freecell import deal
from freecell.coach import Effort, History, Searcher
from freecell.rules import play_step, read_move
from support.playing import act, answer, start

NARROW_BEAM = 20
"""Lines are longer than at the table, but as sure to win, and found much sooner."""
SHORT_PROOF = 20_000
"""Positions: enough to prove the lines of a game's second half shortest."""


def new_searcher(positions=4_000_000, beam=NARROW_BEAM, proving=SHORT_PROOF):
    """A searcher that only its budget of positions limits, so that tests repeat."""
    return Searcher(
        Effort(seconds=600, positions=positions, memory=256, beam=beam, proving=proving)
    )


def search_with_beam(service, beam, proving=SHORT_PROOF):
    """Likewise for a service's searches: no deadline, so a slow machine gets the same answers."""
    service.searches.adjust_effort = lambda effort: replace(
        effort, beam=beam, proving=proving, seconds=600
    )


def extended(history, move):
    step = play_step(history.position, move, history.autoplay)
    return History(history.start, history.autoplay, (*history.steps, step))


def typed_game(number, moves="", autoplay="safe", cells=None, **table):
    """That deal after moves in standard notation."""
    history = History(deal(number, cells, **table), autoplay, ())
    for move in moves.split():
        history = extended(history, read_move(history.position, move))
    return history


def random_game(seed, length, autoplay="safe"):
    """The deal of that number after seeded random moves; fewer if none is left."""
    chance, history = random.Random(seed), typed_game(seed, autoplay=autoplay)
    while len(history.steps) < length and (moves := history.position.legal_moves()):
        history = extended(history, chance.choice(moves))
    return history


class ApiGame:
    """One game through the HTTP API. `state` is the game as last answered."""

    def __init__(self, client, moves="", **new_game):
        self.client = client
        self.state = start(client, *moves.split(), **new_game)
        self.path = f"/api/games/{self.state['id']}"

    def act(self, action, **body):
        self.state = act(self.client, self.state, action, **body)

    def get(self, question="", **query):
        return answer(self.client.get(f"{self.path}/{question}".rstrip("/"), params=query))

    def retry(self, step):
        retry = copy(self)
        retry.state = answer(self.client.post(f"{self.path}/retry", json={"step": step}))
        retry.path = f"/api/games/{retry.state['id']}"
        return retry

    def hint(self, **body):
        return answer(self.client.post(f"{self.path}/hint", json=body))

    def play(self, hint):
        self.act("moves", card=hint["card"], to=hint["to"])

    def follow_hints(self, count=None):
        """Play that many hints, or all. Each must be proved, and nearer the win than the last."""
        hints = []
        while self.state["status"] == "playing" and len(hints) != count:
            hint = self.hint()
            assert hint["proved"], hint
            assert not hints or hint["moves_left"] < hints[-1]["moves_left"]
            hints.append(hint)
            self.play(hint)
        return hints
