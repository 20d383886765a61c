"""Every aim, goal and reason is read as a player would read it, and checked against its line."""

from dataclasses import replace
from statistics import mean

import pytest
from support.coaching import new_searcher
from support.hint_reader import Reader, check_aims, hints_to_the_win, read_hints

from freecell import Card, Position
from freecell.coach import QUICK, Aim, ProvedHint, Searcher
from freecell.coach.lines import replay
from freecell.coach.reasons import explain
from freecell.solver.intents import Intent


@pytest.mark.parametrize(("autoplay", "deals"), [("safe", 200), ("off", 5), ("all", 5)])
def test_aims_last_and_reasons_are_true_and_nine_in_ten_name_a_purpose(autoplay, deals):
    searcher = Searcher(replace(QUICK, seconds=3600))
    kinds, lengths = read_hints(range(1, deals + 1), autoplay, searcher)
    assert kinds.count(None) <= len(kinds) / 10
    assert len(set(kinds)) >= 12
    assert 3 <= mean(lengths) <= 9


@pytest.fixture(scope="module")
def first_hint():
    start = Position(
        [["QH", "KS"], ["KH"], ["QS", "KC"], ["QC", "KD"], ["QD"], [], [], []],
        foundations=(11, 11, 11, 11),
    )
    line = replay(start, [Intent(Card(king), "cell") for king in ("KS", "KC", "KD")], "safe")
    aim = Aim("home", Card("QH"))
    return ProvedHint(line, aim, 0, *explain(line, aim))


WAY_OUT = " K♠ can go home from the cell after Q♠."


def test_a_goal_and_its_reason(first_hint):
    assert first_hint.goal == "Dig out Q♥."
    assert first_hint.reason == f"Park K♠ to release Q♥. Q♦ goes home too.{WAY_OUT}"


@pytest.mark.parametrize(
    "lie",
    [
        {"reason": f"Park K♠ to release Q♠. Q♦ goes home too.{WAY_OUT}"},
        {"reason": f"Park K♠ to release Q♥.{WAY_OUT}"},
        {"reason": f"Park K♠ to clear column 3.{WAY_OUT}"},
        {"reason": "Park K♠ to release Q♥. Q♦ goes home too."},
        {"reason": "Park K♠ to release Q♥. Q♦ goes home too. K♠ can come back down onto K♥."},
        {"goal": "Dig out Q♠."},
        {"goal": "Dig out Q♥. First, make room to move the run from Q♣."},
    ],
)
def test_the_reader_catches_what_is_untrue(first_hint, lie):
    reader = Reader(first_hint.line)
    assert reader.check(first_hint)
    with pytest.raises(AssertionError):
        reader.check(replace(first_hint, **lie))


def test_the_reader_catches_an_aim_that_changes_or_is_missed():
    first, *rest = hints_to_the_win(617, "safe", new_searcher())
    assert check_aims([first, *rest])[0] > 2
    for hints in ([replace(first, aim=rest[-1].aim), *rest], [first, *rest[1:]]):
        with pytest.raises(AssertionError):
            check_aims(hints)
