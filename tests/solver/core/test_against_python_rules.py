"""The rules are written twice. These tests hold the compiled ones to the Python ones."""

from random import Random

import pytest
from support.family import each_variant
from support.plain_search import following, unordered
from support.probing import play_line, probe_of, probing
from support.repeats import long_after

import freecell
from freecell.deals import LAST_DEAL, deal_on
from freecell.rules import AUTOPLAY_SETTINGS, VARIANTS, Table, play_step
from freecell.solver import judge
from freecell.solver.intents import intent_of


@each_variant
def test_both_deal_the_same_cards(variant):
    random = Random(0)
    edges = [1, 2**31 - 1, 2**31, 2**32 - 1, 2**32, LAST_DEAL]
    for number in edges + [random.randint(1, LAST_DEAL) for _ in range(100)]:
        table = Table.of(variant, columns=random.randint(4, 10))
        position = deal_on(table, number)
        expected = position.to_json()["columns"], set(filter(None, position.cells))
        assert probing(variant).dealt(number, table) == expected


@pytest.mark.parametrize("autoplay", AUTOPLAY_SETTINGS)
@pytest.mark.parametrize("seed", long_after(1, range(6)))
@each_variant
def test_both_allow_the_same_steps_in_random_play(variant, seed, autoplay):
    random = Random(f"{variant} {seed} {autoplay}")
    table = Table(variant, random.randint(7, 10), random.randint(4, 8))
    position = deal_on(table, random.randint(1, 10**6))
    probe = probe_of(position)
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


@pytest.mark.parametrize("seed", long_after(1, range(10)))
@each_variant
def test_both_judge_a_tampered_line_alike(variant, seed):
    random = Random(seed)
    deals = (freecell.deal(random.randint(1, 10**6), variant=variant) for _ in range(50))
    start = position = next(deal for deal in deals if judge(deal) == "winnable")
    line = []
    for move in freecell.solve(start, beam=10).moves:
        line.append(intent_of(position, move))
        position = position.play(move)
    probe = probe_of(start)
    assert probe.wins(line)
    assert not probe.wins(line[:-1])
    for _ in range(60):
        tampered = list(line)
        tampered.insert(random.randrange(len(line)), tampered.pop(random.randrange(len(line))))
        assert probe.wins(tampered) == _wins(start, tampered)
    for other in VARIANTS:
        same_cards = start.with_variant(other)
        assert probe_of(same_cards).wins(line) == _wins(same_cards, line)


def _wins(start, line):
    try:
        return play_line(start, line).is_won
    except ValueError:
        return False
