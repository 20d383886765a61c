"""Following hints wins: from anywhere, under any autoplay, whatever happens on the way."""

import json
import random
from dataclasses import replace
from itertools import pairwise

import pytest
from support.coaching import ApiGame, extended, new_searcher, random_game, typed_game
from support.hint_checks import check_hint
from support.hinting import give_hint

from freecell import Card, Move, deal
from freecell.cards import DECK
from freecell.coach import QUICK, History, KeptLines, ProvedHint, Searcher, justify_aim
from freecell.coach import hint as hint_for
from freecell.errors import BadInput
from freecell.game import Aim
from freecell.rules import AUTOPLAY_SETTINGS, CELL_NAMES
from freecell.store.conversions import _hints_with_every_field


def no_search():
    """A searcher that finds nothing, so that only a kept line can give a proved hint."""
    searcher = new_searcher()
    searcher.cancel()
    return searcher


def twin_places(position, move):
    """The places that are as good as the move's: any empty cell, or any empty column."""
    cells = [name for name, card in zip(CELL_NAMES, position.cells, strict=False) if not card]
    columns = [name for name, cards in position.named_columns() if not cards]
    return next((places for places in (cells, columns) if move.to in places), [move.to])


def test_following_hints_wins_and_each_aim_is_counted_down(api):
    for number in range(1, 7):
        game = ApiGame(api, deal=number)
        hints = game.follow_hints()
        for hint, following in pairwise(hints):
            aim, plan = hint["aim"], hint["plan"]
            assert hint["goal"] == f"{plan['label']}. {plan['task']}"
            count = f": step {plan['step']} of {plan['steps']}" if plan["steps"] > 1 else ""
            assert plan["heading"] == plan["label"] + count
            assert aim["moves"] == plan["steps"] - plan["step"] + 1
            if aim["moves"] > 1:
                assert following["aim"] == aim | {"moves": aim["moves"] - 1}
                assert following["plan"]["label"] == plan["label_after"]
            assert following["plan"]["step"] == (plan["step"] + 1 if aim["moves"] > 1 else 1)
        assert game.state["status"] == "won"
        assert game.state["moves"] <= hints[0]["moves_left"]


@pytest.mark.long
@pytest.mark.parametrize("autoplay", AUTOPLAY_SETTINGS)
def test_hints_win_from_the_middle_of_a_game_whichever_cell_or_column_is_used(autoplay):
    won = 0
    for seed in range(1, 21):
        chance, history = random.Random(seed), random_game(seed, seed % 7, autoplay)
        hint, kept = give_hint(history, KeptLines(), None, new_searcher())
        if not isinstance(hint, ProvedHint):
            assert hint.verdict == "unwinnable"
            continue
        left, promised = len(hint.line.steps) + 1, 0
        while not history.position.is_won:
            hint, kept = give_hint(history, KeptLines.from_text(kept.to_text()), None, no_search())
            assert len(hint.line.steps) < left
            assert promised in (0, hint.moves_to_aim)
            left, promised = len(hint.line.steps), hint.moves_to_aim - 1
            place = chance.choice(twin_places(history.position, hint.move))
            history = extended(history, Move(hint.move.card, place))
            assert hint.aim.is_reached(history.position) == (not promised)
        won += 1
    assert won >= 10


def test_an_aim_outlasts_a_move_of_the_players_own_and_undo():
    kept_aims = 0
    for number in range(1, 21):
        history = typed_game(number)
        first, kept = give_hint(history, KeptLines(), None, new_searcher())
        own = next(move for move in history.position.distinct_moves() if move != first.move)
        hint, kept = give_hint(extended(history, own), kept, None, new_searcher())
        kept_aims += (hint.aim, hint.done) == (first.aim, 1)
        again = give_hint(history, kept, None, no_search())[0]
        assert (again.aim, again.done) == (first.aim, 0)
        assert again.line == first.line or len(again.line.steps) < len(first.line.steps)
    assert kept_aims >= 14


@pytest.mark.parametrize("aim", [Aim("home", Card("AD")), Aim("empty", place="8")])
def test_hints_serve_an_aim_that_they_are_given(aim):
    history, kept, moves = typed_game(617), KeptLines(), []
    while not aim.is_reached(history.position):
        hint, kept = give_hint(history, kept, aim, new_searcher())
        assert hint.aim == aim
        moves.append(hint.moves_to_aim)
        history = extended(history, hint.move)
    assert moves == list(range(len(moves), 0, -1))


def test_a_migrated_text_still_gives_its_line_and_its_moves_count_as_hinted():
    history = typed_game(617)
    line = new_searcher().line(history.start, "safe")
    stored = {"start": line.start.to_json(), "autoplay": "safe", "moves": [*line.intents()]}
    released = {"hints": json.dumps({"version": 1, "lines": [stored]})}
    kept = KeptLines.from_text(_hints_with_every_field(released)["hints"])
    assert len(give_hint(history, kept, None, no_search())[0].line.steps) == len(line.steps)
    assert kept.was_hinted(line, 3)
    assert not kept.was_hinted(typed_game(617, "1a 1b 1c"), 2)


def test_a_bare_position_gets_a_hint_unless_it_is_lost_or_won():
    advice = hint_for(deal(617))
    proved, _ = give_hint(typed_game(617), KeptLines(), None, Searcher(replace(QUICK, seconds=600)))
    check_hint(proved)
    assert (advice.move, advice.goal, advice.reason) == (
        proved.move,
        str(proved.goal),
        str(proved.reason),
    )
    assert hint_for(proved.line.position) is hint_for(deal(11982)) is None
    with pytest.raises(BadInput, match="Expected a position"):
        hint_for(617)


def test_a_kept_line_gives_way_only_to_a_shorter_one():
    history = typed_game(1)
    long, kept_long = give_hint(history, KeptLines(), None, new_searcher(beam=1))
    short, kept_short = give_hint(history, KeptLines(), None, new_searcher(beam=300))
    assert len(short.line.steps) < len(long.line.steps)

    def moves_to_win(kept, beam):
        game = history
        while not game.position.is_won:
            hint, kept = give_hint(game, kept, None, new_searcher(beam=beam))
            game = extended(game, hint.move)
        return len(game.steps)

    assert moves_to_win(kept_short, beam=1) <= len(short.line.steps)
    assert moves_to_win(kept_long, beam=100) < len(long.line.steps)


@pytest.mark.parametrize(("before", "after"), [("safe", "off"), ("off", "safe"), ("all", "off")])
def test_a_proof_survives_a_change_of_autoplay(before, after):
    history, kept = typed_game(617, autoplay=before), KeptLines()
    for _ in range(12):
        hint, kept = give_hint(history, kept, None, new_searcher())
        history = extended(history, hint.move)
    history = History(history.start, after, history.steps)
    while not history.position.is_won:
        hint, kept = give_hint(history, kept, None, no_search())
        assert isinstance(hint, ProvedHint)
        history = extended(history, hint.move)


def test_the_line_survives_a_kill_of_the_server(server):
    with server.client() as client:
        game = ApiGame(client, deal=617)
        game.follow_hints(3)
        hint = game.hint()
    server.kill()
    server.start()
    with server.client() as game.client:
        assert game.hint() == hint
        game.follow_hints()
    assert game.state["status"] == "won"


def test_a_search_that_runs_out_says_so_and_a_longer_one_settles_it():
    history = typed_game(11982)
    hint, kept = give_hint(history, KeptLines(), None, new_searcher(positions=50))
    assert hint.verdict == "unknown"
    assert "not known" in str(hint.message)
    assert hint.move in history.position.legal_moves()
    assert give_hint(history, kept, None, new_searcher())[0].verdict == "unwinnable"


def test_unproved_moves_make_progress_rather_than_shuffle():
    cards_home = 0
    for number in range(1, 11):
        history = typed_game(number)
        for _ in range(10):
            seen = {position.key for position in history.positions()}
            ways_on = [extended(history, move) for move in history.position.legal_moves()]
            if all(way.position.key in seen for way in ways_on):
                break
            history = extended(history, give_hint(history, KeptLines(), None, no_search())[0].move)
            assert history.position.key not in seen
        cards_home += sum(history.position.foundations)
    assert cards_home >= 30


@pytest.mark.parametrize(
    "spoil",
    [
        lambda stored: stored | {"version": 2},
        lambda stored: stored | {"lines": 7},
        lambda stored: stored | {"lines": [stored["lines"][0] | {"moves": [["KS", "h"]]}]},
        lambda stored: stored | {"lines": [stored["lines"][0] | {"moves": []}]},
        lambda stored: stored | {"lines": [stored["lines"][0] | {"start": {}}]},
        lambda stored: [stored],
    ],
)
def test_a_stored_line_is_trusted_only_if_it_wins(spoil):
    kept = give_hint(typed_game(1), KeptLines(), None, new_searcher())[1]
    assert KeptLines.from_text(kept.to_text()) == kept
    assert not KeptLines.from_text(json.dumps(spoil(json.loads(kept.to_text())))).lines


def claims_for(hint, why):
    """Whether each reason for choosing an aim would be true, by some of its words."""
    start, card, place = hint.line.start, hint.aim.card, hint.aim.place
    heights = {name: len(column) for name, column in start.named_columns()}
    depths = {each: len(start.cards_from(each)) for each in DECK if start.is_next_home(each)}
    home = sum(hint.line.before(hint.moves_to_aim).foundations) - sum(start.foundations)
    return {
        "your shortest": place and is_the_least(place, heights),
        "doubles": place,
        "On the way": card and why.arguments.get("count") == home - 1,
        "least buried": card in depths and is_the_least(card, depths),
        "furthest behind": card in depths and is_the_least(card, {c: c.rank for c in depths}),
        "is out": depths.get(card, 0) > 1,
    }


def test_what_is_said_for_an_aim_is_true_of_the_table():
    said = set()
    for seed in range(1, 9):
        history, kept = typed_game(seed), KeptLines()
        while not history.position.is_won:
            hint, kept = give_hint(history, kept, None, new_searcher())
            if not hint.done and (why := justify_aim(hint.aim, hint.line)):
                claims = claims_for(hint, why)
                assert [bool(claims[each]) for each in claims if each in why.template] == [True]
                said.add(why.template)
            history = extended(history, hint.move)
    assert len(said) >= 4


def is_the_least(one, figures):
    return all(figure > figures[one] for name, figure in figures.items() if name != one)
