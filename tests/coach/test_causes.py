"""Why a move lost the game."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest
from support.coaching import new_searcher, typed_game
from support.losses import check_cause, seeded_losses

from freecell.coach import explain_cause, find_cause
from freecell.game import Cause
from freecell.solver import judge


def check_what_it_did(sentence, cause, before, step):
    """The cards that it names are those that the move moved, covered or shut out."""
    card, to = step.move
    column = before.columns[int(to) - 1] if to.isdigit() else ()
    named = sentence.arguments
    if cause.kind == "place_taken":
        assert named == {"other": column[-1], "card": cause.cards[-1]}
    elif cause.kind == "covered":
        assert named["card"] == column[-1] or named["card"] in {*column} & {*cause.trapped}
    elif cause.kind in ("last_cell", "last_column"):
        assert not named
    else:
        assert named["card"] == card
        assert "other" not in named or before.variant.fits(named["other"], card)


def check_consequence(sentence, cause, after):
    """It names trapped cards, and for one that is only buried, the cards that lie on it."""
    named = sentence.arguments
    trapped = [named["card"]] if "card" in named else named["cards"].items
    assert trapped and {*trapped} <= {*cause.trapped}
    assert all(map(after.is_next_home, trapped)) == ("dug out" in sentence.template)
    if "card" in named:
        blockers = after.cards_from(named["card"])[1:]
        if "cards" in named:
            assert named["cards"].items == blockers
        else:
            assert (named["other"], named["count"]) == (blockers[0], len(blockers) - 1)


@pytest.mark.long
def test_200_losses_have_a_cause_and_trap_what_a_plain_search_says():
    kinds, confirmed = Counter(), 0
    for history in islice(seeded_losses(), 200):
        cause, is_confirmed = check_cause(history, new_searcher(), limit=20_000)
        kinds[cause.kind] += 1
        confirmed += is_confirmed
        assert Cause.from_json(json.loads(json.dumps(cause.to_json()))) == replace(
            cause, instead=None
        )
        before, step = history.before(len(history.steps) - 1), history.steps[-1]
        fault, consequence, instead = explain_cause(cause, before, step).parts
        check_what_it_did(fault, cause, before, step)
        check_consequence(consequence, cause, history.position)
        assert instead.arguments["move"].arguments["card"] == cause.instead.card
        assert judge(before.play(cause.instead)) == "winnable"
    assert kinds["other"] <= 20
    assert len(kinds.keys() - {"other"}) == 6
    assert confirmed >= 190


def test_a_consequence_that_is_not_proved_is_not_claimed():
    history, searcher = typed_game(1, "1a 2b 3c 4d"), new_searcher()
    searcher.cancel()
    losing = history.before(3), history.steps[3]
    cause = find_cause(*losing, searcher)
    assert cause.trapped is None
    assert str(explain_cause(cause, *losing)) == (
        "That filled your last free cell. After that, every way of playing loses."
    )


def test_a_cause_is_read_without_the_sentence_that_an_older_release_stored():
    stored = {"kind": "covered", "cards": ["6S"], "trapped": ["AC"]}
    assert Cause.from_json(stored | {"message": "That buried A♣ deeper."}).to_json() == stored


@pytest.mark.parametrize(
    "damage", [{"kind": "luck"}, {"kind": []}, {"cards": "6S"}, {"cards": [6]}, {"trapped": 1}]
)
def test_a_damaged_cause_is_refused(damage):
    with pytest.raises(ValueError, match=r"is not (the cause of a loss|a card)"):
        Cause.from_json({"kind": "covered", "cards": ["6S"], "trapped": None} | damage)
