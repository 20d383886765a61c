from collections import Counter
from itertools import islice

import pytest
from support.narrow_wins import ending, losing_moves, whole_deal

import freecell
from freecell.rules import AUTOPLAY_SETTINGS
from freecell.solver import judge
from freecell.solver.limits import start_engine
from freecell.solver.move_verdicts import judge_moves


@pytest.mark.parametrize("autoplay", AUTOPLAY_SETTINGS)
@pytest.mark.parametrize("start", [ending, whole_deal])
def test_sharing_work_changes_no_verdict(start, autoplay):
    seen = Counter()
    for pair in islice(losing_moves(start, autoplay, seed=2), 25):
        for position in pair:
            moves = position.distinct_moves()
            alone = [judge(position.play(move, autoplay), autoplay=autoplay) for move in moves]
            assert judge_moves(position, moves, autoplay) == alone, position
            seen.update(alone)
    assert min(seen["winnable"], seen["unwinnable"]) > 30


def test_what_one_move_proved_is_not_searched_again():
    position = freecell.deal(11982)
    shared, alone = (start_engine(position.variant, 600, 64) for _ in range(2))
    shared.set_up(position, "off")
    for move in position.distinct_moves():
        shared.advance_to(position.play(move))
        alone.set_up(position.play(move), "off")
        assert shared.judge(shortcuts=False) == alone.judge(shortcuts=False)
    assert shared.budget.positions < 0.7 * alone.budget.positions


def test_a_limit_leaves_moves_unknown_and_none_wrong():
    position = freecell.deal(2)
    moves = position.distinct_moves()
    hurried = judge_moves(position, moves, max_positions=200)
    assert {"winnable", "unknown"} <= set(hurried)
    for quick, full in zip(hurried, judge_moves(position, moves), strict=True):
        assert quick in (full, "unknown")


def test_an_illegal_move_is_refused():
    with pytest.raises(freecell.IllegalMove):
        judge_moves(freecell.deal(1), [freecell.Move(freecell.Card("JD"), "a")])
