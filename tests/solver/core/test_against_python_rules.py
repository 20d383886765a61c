"""The rules are written twice. These tests hold the compiled ones to the Python ones."""

from random import Random

import pytest
from freecell.solver.probe import Probe, dealt_columns
from support.plain_search import following, unordered
from support.probing import play_line

import freecell
from freecell.deals import LAST_DEAL
from freecell.rules import AUTOPLAY_SETTINGS, play_step
from freecell.solver.intents import intent_of


def test_both_deal_the_same_cards():
    random = Random(0)
    edges = [1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, LAST_DEAL]
    for number in edges + [random.randint(1, LAST_DEAL) for _ in range(300)]:
        assert dealt_columns(number) == freecell.deal(number).to_json()["columns"]


@pytest.mark.parametrize("autoplay", AUTOPLAY_SETTINGS)
@pytest.mark.parametrize("seed", range(12))
def test_both_allow_the_same_steps_in_random_play(seed, autoplay):
    random = Random(seed)
    position = freecell.deal(random.randint(1, 10**6), cells=random.randint(2, 7))
    probe = Probe(position)
    # Random play alone seldom empties a column, so it starts part of the way to a win.
    line = list(freecell.solve(position, autoplay=autoplay).steps)
    line = line[: random.randrange(len(line) + 1)]
    for _ in range(len(line) + 30):
        compiled = {unordered(play_line(position, step)) for step in probe.steps(autoplay)}
        plain = {unordered(after) for after in following(position, autoplay)}
        assert compiled == plain - {unordered(position)}
        if not plain:
            break
        move = line.pop(0).move if line else random.choice(position.legal_moves())
        for played in play_step(position, move, autoplay).moves:
            probe.play(*intent_of(position, played))
            position = position.play(played)


@pytest.mark.parametrize("seed", range(10))
def test_both_judge_a_tampered_line_alike(seed):
    random = Random(seed)
    start = position = freecell.deal(seed + 1)
    line = []
    for move in freecell.solve(start, beam=10).moves:
        line.append(intent_of(position, move))
        position = position.play(move)
    probe = Probe(start)
    assert probe.wins(line)
    assert not probe.wins(line[:-1])
    for _ in range(60):
        tampered = list(line)
        tampered.insert(random.randrange(len(line)), tampered.pop(random.randrange(len(line))))
        try:
            wins = play_line(start, tampered).is_won
        except ValueError:
            wins = False
        assert probe.wins(tampered) == wins
