"""The arguments of every aim, task and reason are checked against the table and the line."""

import ast
from dataclasses import replace
from inspect import getsource
from statistics import mean, quantiles

import pytest
from support import hint_claims as claims
from support.coaching import new_searcher, typed_game
from support.hint_checks import check_aims, check_hint, check_reason, hints_to_the_win
from support.line_facts import LineFacts
from support.repeats import long_after

from freecell import Card, Position
from freecell.coach import QUICK, ProvedHint, Searcher, aim_heading, aim_progress, name_aim
from freecell.coach.lines import replay
from freecell.coach.reasons import explain, explanations, preparations, reason_for, tasks
from freecell.game import WIN, Aim
from freecell.solver.intents import Intent
from freecell.words import msg, sentences

MOST_WORDS = 22
FEW = range(1, 6)


@pytest.mark.parametrize(
    ("autoplay", "deals"),
    long_after(3, [("safe", FEW), ("off", FEW), ("all", FEW), ("safe", range(6, 201))]),
)
def test_aims_last_and_reasons_are_true_and_short_and_nine_in_ten_name_a_purpose(autoplay, deals):
    searcher = Searcher(replace(QUICK, seconds=3600))
    purposes, goals, words, lengths = [], set(), [], []
    for number in deals:
        hints = hints_to_the_win(number, autoplay, searcher)
        lengths += check_aims(hints)
        for hint in hints:
            check_hint(hint)
            purposes.append(hint.reason.parts[1].template)
            goals.add(tuple(part.template for part in hint.goal.parts))
            words.append(len(str(hint.reason).split()))
    assert sum(purpose in claims.MOVE_ALONE for purpose in purposes) <= len(purposes) / 10
    assert len(goals) >= 12
    assert 3 <= mean(lengths) <= 9
    assert quantiles(words, n=20)[-1] <= MOST_WORDS


def test_the_reason_of_a_move_by_itself_is_true():
    for number in range(1, 6):
        line = new_searcher().line(typed_game(number).start, "safe")
        for index in range(len(line.steps)):
            rest = line.rest(index, line.before(index), "safe")
            check_reason(LineFacts(rest, WIN), reason_for(rest))


@pytest.mark.parametrize(
    ("module", "known"),
    [
        (explanations, claims.PURPOSES | claims.REMARKS),
        (preparations, claims.PURPOSES),
        (tasks, claims.TASKS),
    ],
)
def test_even_the_rarest_sentence_has_a_check(module, known):
    calls = (node for node in ast.walk(ast.parse(getsource(module))) if isinstance(node, ast.Call))
    said = {call.args[0].value for call in calls if ast.unparse(call.func) in ("msg", "plural")}
    assert said
    assert said <= known.keys()


KINGS_ON_QUEENS = Position(
    [["QH", "KS"], ["KH"], ["QS", "KC"], ["QC", "KD"], ["QD"], [], [], []],
    foundations=(11, 11, 11, 11),
)
QH, QS, QD, KS, KH = map(Card, ["QH", "QS", "QD", "KS", "KH"])


@pytest.fixture(scope="module")
def first_hint():
    parking = [Intent(Card(king), "cell") for king in ("KS", "KC", "KD")]
    line, aim = replay(KINGS_ON_QUEENS, parking, "safe"), Aim("home", QH)
    return ProvedHint(line, aim, 0, *explain(line, aim))


def test_a_goal_and_its_reason(first_hint):
    assert str(first_hint.goal) == "Dig out Q♥. Q♥ lies under 1 card."
    assert str(first_hint.reason) == (
        "Park K♠ in a free cell. That frees Q♥, which goes home. Q♦ goes home too."
    )
    check_hint(first_hint)


PARK = msg("Park {card} in a free cell.", card=KS)
FREES = msg("That frees {card}, which goes home.", card=QH)
TOO = msg("{card} goes home too.", card=QD)


@pytest.mark.parametrize(
    "lie",
    [
        {"reason": sentences(msg("Send {card} home.", card=KS), FREES, TOO)},
        {"reason": sentences(PARK, msg("That frees {card}, which goes home.", card=QS), TOO)},
        {"reason": sentences(PARK, FREES)},
        {"reason": sentences(PARK, FREES, msg("{card} goes home too.", card=QS))},
        {"reason": sentences(PARK, msg("That empties column {column}.", column="3"))},
        {"reason": sentences(PARK, FREES, TOO, TOO)},
        {"reason": sentences(PARK, msg("That is a fine move."))},
        {
            "reason": sentences(
                PARK, FREES, msg("{card} can soon come down onto {other}.", card=KS, other=KH)
            )
        },
        {"task": msg("{card} lies under {count} card.", card=QS, count=1)},
        {"task": msg("{card} lies under {count} card.", card=QH, count=2)},
        {"task": msg("First, make room to move {card} and its run.", card=Card("QC"))},
    ],
)
def test_the_checks_catch_what_is_untrue(first_hint, lie):
    with pytest.raises(AssertionError):
        check_hint(replace(first_hint, **lie))


def test_the_checks_catch_an_aim_that_changes_or_is_missed():
    first, *rest = hints_to_the_win(617, "safe", new_searcher())
    assert check_aims([first, *rest])[0] > 2
    for hints in ([replace(first, aim=rest[-1].aim), *rest], [first, *rest[1:]]):
        with pytest.raises(AssertionError):
            check_aims(hints)


@pytest.mark.parametrize(
    ("aim", "name", "progress"),
    [
        (Aim("home", QH), "Dig out Q♥", "Q♥ lies under 1 card."),
        (Aim("home", QD), "Get Q♦ home", "Q♦ is already uncovered."),
        (
            Aim("home", KH),
            "Get K♥ home",
            "K♥ is already uncovered. It has to wait for Q♥.",
        ),
        (Aim("home", Card("JH")), "Get J♥ home", "J♥ is home."),
        (Aim("empty", place="1"), "Empty column 1", "Column 1 has 2 cards left."),
        (Aim("empty", place="8"), "Empty column 8", "Column 8 is empty."),
        (WIN, "Win the game", "You have 8 cards left to send home."),
    ],
)
def test_an_aim_is_worded_for_the_table_as_it_stands(aim, name, progress):
    assert str(name_aim(aim, KINGS_ON_QUEENS)) == name
    assert str(aim_progress(aim, KINGS_ON_QUEENS)) == progress
    assert Aim.from_json(aim.to_json()) == aim


def test_a_heading_counts_steps_and_not_aces():
    name = name_aim(Aim("home", QH), KINGS_ON_QUEENS)
    assert str(aim_heading(name, 1, 4)) == "Dig out Q♥: step 1 of 4"
    assert aim_heading(name, 1, 1) == name
