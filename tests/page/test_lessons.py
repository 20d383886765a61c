"""The lessons, played on the table through the real rules."""

from typing import get_args

import pytest
from playwright.sync_api import expect
from support.coaching import new_searcher
from support.screens import expect_sound_screen, expect_table, heading

from freecell import Position, solve
from freecell.cards import Card
from freecell.coach import find_cause
from freecell.game import CauseKind
from freecell.rules import Move, play_step


def lessons(player, sort="rule"):
    player.page.goto("/#/learn/lessons")
    module = f"./static/js/screens/learn/lessons/{sort}-lessons.js"
    return player.page.evaluate(f"import('{module}').then((it) => it.{sort.upper()}_LESSONS)")


def panel(player):
    return player.page.get_by_role("region", name="Lesson")


def do_tasks(player, lesson):
    position = Position.from_json(lesson["position"])
    for task in lesson["tasks"]:
        expect(panel(player)).to_contain_text(task["say"])
        if "card" not in task:
            for step in solve(position, beam=200).steps:
                player.move(*step.move)
                expect_table(player, step.after.to_json())
            continue
        card, to = move = task["card"], task["to"][0]
        assert (move in position.legal_moves()) != task.get("refused", False)
        player.move(card, to)
        if loss := task.get("loses"):
            expect(panel(player)).to_contain_text(loss["why"])
            expect(player.page.locator("[data-badge=trapped]")).to_have_count(len(loss["trapped"]))
            player.press("Take it back")
            expect_table(player, position.to_json())
        elif not task.get("refused"):
            position = position.play(move, autoplay=lesson["autoplay"])
            expect_table(player, position.to_json())


@pytest.mark.long
def test_every_lesson_can_be_completed_and_leads_to_the_next(phone):
    course = lessons(phone)
    phone.press("1. Send cards home")
    for lesson in course:
        expect(heading(phone, lesson["title"])).to_be_visible()
        do_tasks(phone, lesson)
        expect(panel(phone)).to_contain_text(lesson["moral"])
        assert phone.overflow() == (0, 0)
        phone.press("Play a warm-up" if lesson is course[-1] else "Next")
    expect(phone.page.locator("[data-game]")).to_be_visible()
    assert [game["kind"] for game in phone.api.get("/api/games").json()["games"]] == ["warm-up"]
    assert phone.api.get("/api/stats").json()["played"] == 0


def test_a_lesson_names_the_broken_rule_and_waits_for_its_own_move(player):
    player.page.goto("/#/learn/lessons/build")
    player.move("6H", "a")
    expect(panel(player)).to_contain_text("That move is allowed, but")
    player.move("6H", "h")
    expect(panel(player)).to_contain_text("6♥ cannot go home yet")
    expect(panel(player)).to_contain_text("step 1 of 5")
    player.expect_at("6H", "4")
    player.move("6H", "2")
    expect(panel(player)).to_contain_text("6♥ cannot go on 7♦: columns alternate colours")
    expect(panel(player)).to_contain_text("step 2 of 5")
    expect_sound_screen(player)
    player.press("Start again")
    expect(panel(player)).to_contain_text("step 1 of 5")


@pytest.mark.long
def test_the_last_lesson_takes_any_move_and_can_undo_it(desk):
    desk.page.goto("/#/learn/lessons/win")
    desk.move("QS", "c")
    desk.expect_at("QS", "c")
    desk.press("Undo")
    desk.expect_at("QS", "5")


def test_a_lesson_is_played_by_keyboard_and_says_where_the_arrow_points(desk):
    desk.page.goto("/#/learn/lessons/home")
    expect(desk.page.get_by_role("log")).to_contain_text(
        "ace of hearts going from column 3 to home"
    )
    desk.card("AH").focus()
    desk.page.keyboard.press("Enter")
    desk.page.keyboard.press("Enter")
    desk.expect_at("AH", "h")
    expect(panel(desk)).to_contain_text("step 2 of 4")


@pytest.mark.long
def test_a_lesson_takes_typed_moves_and_judges_them_like_any_other(desk):
    desk.page.goto("/#/learn/lessons/build")
    expect(panel(desk)).to_contain_text("step 1 of 5")
    desk.page.keyboard.type("a1")
    expect(panel(desk)).to_contain_text("Cell a is empty.")
    desk.page.keyboard.type("1a")
    expect(panel(desk)).to_contain_text("follow the arrow")
    desk.page.keyboard.type("424846464h")
    expect(panel(desk)).to_contain_text("Well done")
    desk.expect_at("5S", "6")


@pytest.mark.long
def test_an_unknown_lesson_is_explained(desk):
    desk.page.goto("/#/learn/lessons/poker")
    expect(desk.page.get_by_text("There is no lesson at this address.")).to_be_visible()


def test_the_solver_proves_what_each_strategy_lesson_claims(desk):
    course = lessons(desk, "strategy")
    assert {lesson["name"] for lesson in course} == set(get_args(CauseKind)) - {"other"}
    for lesson in course:
        searcher, position = new_searcher(), Position.from_json(lesson["position"])
        for task in lesson["tasks"]:
            places = [Move(Card(task["card"]), to) for to in task["to"]]
            places = [move for move in places if move in position.legal_moves()]
            steps = [play_step(position, move, lesson["autoplay"]) for move in places]
            verdicts = {searcher.verdict(step.after) for step in steps}
            if loss := task.get("loses"):
                cause = find_cause(position, steps[0], searcher)
                assert (verdicts, cause.kind) == ({"unwinnable"}, lesson["name"])
                assert set(cause.trapped) == set(loss["trapped"]), lesson["name"]
                assert ("no card has a move" in loss["why"]) <= (not steps[0].after.legal_moves())
                continue
            assert verdicts == {"winnable"}, task["say"]
            if "clue" in task:
                others = other_wins(position, task["card"], searcher)
                # A card that leaves its cell for an empty column can come straight back.
                allowed = set() if "Only one move" in task["say"] else set(position.cells)
                assert others <= allowed, task["say"]
            position = steps[0].after


def other_wins(position, card, searcher):
    """The cards besides that one which have a move that keeps the win."""
    moves = [move for move in position.distinct_moves() if move.card != card]
    verdicts = {move: searcher.verdict(position.play(move, autoplay="safe")) for move in moves}
    return {move.card for move, verdict in verdicts.items() if verdict != "unwinnable"}


@pytest.mark.long
def test_strategy_leads_to_each_lesson_and_finished_ones_are_remembered(desk):
    course = lessons(desk, "strategy")
    for kind in get_args(CauseKind):
        desk.page.goto(f"/#/learn/strategy?cause={kind}")
        part = desk.page.locator(f"[data-cause={kind}]")
        expect(part).to_be_focused()
        expect(part.get_by_role("heading")).to_be_in_viewport()
        onward = "#/puzzles" if kind == "other" else f"#/learn/lessons/{kind}"
        expect(part.get_by_role("link").last).to_have_attribute("href", onward)
    desk.press("Lesson: The last cell")
    for lesson in course:
        expect(heading(desk, lesson["title"])).to_be_visible()
        do_tasks(desk, lesson)
        expect(panel(desk)).to_contain_text(lesson["moral"])
        desk.press("Try the puzzles" if lesson is course[-1] else "Next")
    expect(heading(desk, "Moments of danger")).to_be_visible()
    desk.page.goto("/#/learn/lessons")
    desk.page.reload()
    expect(desk.page.get_by_role("link", name="Finished")).to_have_count(len(course))
    expect(desk.page.get_by_text("6 of 6 finished")).to_have_count(1)


@pytest.mark.long
def test_a_move_to_find_has_a_clue_after_a_miss_and_an_arrow_on_request(phone):
    phone.page.goto("/#/learn/lessons/place_taken")
    phone.move("8S", "4")
    expect(phone.control("Take it back")).to_be_focused()
    expect_sound_screen(phone)
    phone.press("Take it back")
    expect(phone.page.locator(".table-arrow path")).to_have_count(0)
    phone.move("8S", "4")
    expect(panel(phone)).to_contain_text("Not that one. Look for the other black eight.")
    phone.expect_at("8S", "2")
    phone.press("Show the move")
    expect(phone.page.get_by_role("log")).to_contain_text("8 of clubs going from cell a")
