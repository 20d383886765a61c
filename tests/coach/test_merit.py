"""What a review says of choices, dangers and patterns, held to plain searches and to the lines."""

import random
from collections import Counter

import pytest
from support.bots import bots_game, review_of
from support.coaching import extended, new_searcher, typed_game
from support.plain_search import can_be_won, small_position
from support.repeats import long_after

from freecell.coach import History
from freecell.coach.review import points
from freecell.coach.review.patterns import find_pattern
from freecell.rules import CELL_NAMES, HOME


def random_ending(seed):
    chance = random.Random(seed)
    history = History(small_position(chance, 14, 1, width=4), "safe", ())
    while len(history.steps) < 6 and (moves := history.position.legal_moves()):
        history = extended(history, chance.choice(moves))
    return history


@pytest.mark.parametrize("seeds", long_after(1, [range(30), range(30, 230)]))
def test_choices_and_losing_moves_are_those_of_a_plain_search(seeds):
    seen = Counter()
    for history in map(random_ending, seeds):
        for before, move in zip(history.positions(), review_of(history)[0]["moves"], strict=False):
            results = {after.key: after for after in map(before.play, before.legal_moves())}
            results.pop(before.key, None)
            wins = {key: can_be_won(after) for key, after in results.items()}
            if None in wins.values():
                continue
            if not any(wins.values()):
                assert (move["choices"], move["losing"], move["only"]) == (None, None, False)
                seen["lost"] += 1
                continue
            assert (move["choices"], move["losing"]) == (len(wins), len(wins) - sum(wins.values()))
            kept = wins.get(before.play((move["card"], move["to"])).key, False)
            assert move["only"] == (kept and len(wins) > 1 and sum(wins.values()) == 1)
            assert not move["danger"] or (kept and 2 * move["losing"] >= move["choices"])
            seen.update(losing=move["losing"] > 0, only=move["only"], danger=bool(move["danger"]))
    assert min(seen[name] for name in ("lost", "losing", "only", "danger")) > 0


def moves_of(start, steps):
    """Each card's move as the cards that it takes along, where to, and what lay there."""
    for move in (move for step in steps for move in step.moves):
        column = start.columns[int(move.to) - 1] if move.to.isdigit() else None
        yield start.cards_from(move.card), move.to, column
        start = start.play(move)


def check_pattern(pattern, better, step, onward):
    start, (card, to), named = better.start, step.move, pattern.message.arguments
    shorter = list(moves_of(start, better.steps))
    played = list(moves_of(start, [step, *onward.steps]))
    assert better.position.is_won and onward.position.is_won and onward.start == step.after
    assert len(better.steps) <= len(onward.steps) and named["card"] == card
    cards, first_to, column = next(each for each in shorter if card in each[0])
    if pattern.kind == "parked":
        assert to in CELL_NAMES and cards[0] == card and first_to not in CELL_NAMES
        ends = {place: pile[-1:] for place, pile in start.named_columns()}
        places = [HOME] if first_to == HOME else [p for p in ends if ends[p] == column[-1:]]
        assert any((card, place) in start.legal_moves() for place in places)
        assert named.get("other") == (column[-1] if column else None)
    elif pattern.kind == "split_run":
        run = start.cards_from(named["other"])
        assert cards[0] == named["other"] != card and card in run and start.variant.is_run(run)
    elif pattern.kind == "filled_column":
        assert start.columns.count(()) == 1 and played[0][2] == ()
        assert next(cards[0] for cards, _, pile in shorter if pile == ()) == named["other"] != card
    else:
        times = [sum(cards[0] == card for cards, _, _ in line) for line in (shorter, played)]
        assert 1 <= times[0] < times[1]


@pytest.mark.parametrize("deals", long_after(1, [range(1, 3), range(3, 203)]))
def test_each_pattern_is_true_of_its_lines_and_most_waste_has_one(monkeypatch, deals):
    def checked(*lines):
        if pattern := find_pattern(*lines):
            check_pattern(pattern, *lines)
        return pattern

    monkeypatch.setattr(points, "find_pattern", checked)
    wasted = Counter()
    for history in map(bots_game, deals):
        view, _ = review_of(history, new_searcher(beam=4, proving=1))
        for move in view["moves"] if history.position.is_won else ():
            wasted[move["pattern"] and move["pattern"]["kind"]] += move["wasted"] or 0
    assert wasted[None] < wasted.total() / 2, wasted
    assert len(deals) < 200 or len(wasted) == 5


def test_accuracy_halves_for_each_wasted_move_and_counts_a_loss_ten_times():
    view, _ = review_of(typed_game(1, "1a 2b 3c 4d"))
    scores = [100 / 2 ** move["wasted"] for move in view["moves"][:3]]
    assert view["accuracy"] == round(sum(scores) / 13)
    assert review_of(typed_game(1))[0]["accuracy"] is None
    assert review_of(typed_game(11982, "1a"))[0]["accuracy"] is None
