"""The review: stepping through a game, its marks, the better move, and trying again."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.endings import SHORT_ENDING
from support.playing import reload, saved_part, start, win
from support.screens import (
    ask,
    expect_figure,
    expect_sound_screen,
    expect_table,
    given_up_game,
    heading,
)

LOST_AT_4 = ("1a", "2b", "3c", "4d")
"""In deal 1, and in deal 9."""


def open_review(player, game, query=""):
    player.page.goto(f"/#/review/{game['id']}{query}")
    expect(slider(player)).to_be_attached()


def slider(player):
    return player.page.get_by_role("slider", name="Move")


def commentary(player):
    return player.page.locator(".review-comment")


def test_it_opens_at_the_losing_move_and_shows_a_better_one(player):
    game = given_up_game(player.api, *LOST_AT_4, deal=1)
    open_review(player, game)
    expect(commentary(player)).to_contain_text("4. 6♥ to cell d")
    expect(commentary(player)).to_contain_text("This move lost the game")
    expect(player.page.get_by_text("That filled your last free cell.").first).to_be_in_viewport()
    expect(player.card("AS")).to_have_accessible_description("can never go home")
    expect(player.page.locator(".needed-dot.losing")).to_have_count(1)
    expect_table(player, game["position"])
    assert player.overflow() == (0, 0)
    expect(player.control("Try again from here")).to_be_in_viewport(ratio=1)
    expect_sound_screen(player)

    player.press("Better move")
    expect(commentary(player)).to_contain_text("Better: ")
    expect(player.page.locator(".table-arrow path")).to_be_attached()
    player.expect_at("6H", "4")
    player.press("Better move")
    player.expect_at("6H", "d")

    player.press("How to avoid it")
    expect(heading(player, "Think twice about the last cell")).to_be_in_viewport()
    back = player.page.locator(".asked-for").get_by_role("link", name="Back")
    expect(back).to_be_in_viewport()
    player.tap(back)
    expect(slider(player)).to_have_value("4")
    player.page.set_viewport_size({"width": 740, "height": 360})
    for name in ("Previous move", "Replay", "Next move", "Try again", "Other moves", "Export"):
        expect(player.control(name)).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_every_move_over_par_is_listed_and_each_step_shows_its_other_moves(desk):
    game = win(desk.api, start(desk.api, "1a", "ab", "4a", "5c", text=SHORT_ENDING))
    review = ask(desk.api, game, "review")
    over = game["moves"] - review["par"]
    open_review(desk, game)
    expect(desk.page.get_by_role("status").filter(has_text="shortest possible")).to_be_visible()
    expect(desk.page.locator(".review-summary")).to_contain_text(review["summary"])
    expect_figure(desk, "Over par", over)
    rows = desk.page.get_by_role("list", name="Moves").get_by_role("button")
    expect(rows).to_have_count(game["moves"])
    assert sum(map(int, re.findall(r"\+(\d+)", " ".join(rows.all_inner_texts())))) == over > 0

    rows.nth(1).click()
    desk.page.keyboard.press("ArrowDown")
    expect(rows.nth(2)).to_be_focused()
    expect(commentary(desk)).to_contain_text("3. Q♣ to cell a")
    desk.press("Other moves")
    moves = ask(desk.api, game, "analysis?step=2")["moves"]
    others = desk.page.get_by_role("group", name="Other moves").get_by_role("button")
    expect(others).to_have_count(len(moves))
    expect(others.filter(has_text="Played")).to_contain_text("Q♣ to cell a")
    expect(others.filter(has_text=f"Wins in {moves[0]['moves_needed']}").first).to_be_visible()
    others.last.click()
    expect_table(desk, review["moves"][1]["position"])
    expect(desk.page.locator(".table-arrow path")).to_be_attached()
    expect_sound_screen(desk)


@pytest.mark.long
def test_a_draft_is_on_show_at_once_and_is_refined_without_moving_the_player(desk):
    game = win(desk.api, start(desk.api, "1a", "ab", "4a", "5c", text=SHORT_ENDING))
    review = ask(desk.api, game, "review")
    blank = {"mark": None, "wasted": 0, "better": None}
    moves = [move | blank for move in review["moves"]]
    moves[3] |= {"mark": "detour", "wasted": 9}
    draft = review | {"moves": moves, "par": 99, "shortest": False}
    news = json.dumps({"done": 1, "total": 1, "draft": draft}) + "\n"
    desk.intercept("**/review/progress", lambda route: route.fulfill(body=news))
    held = desk.hold(re.compile(r"/api/games/\d+/review$"))
    open_review(desk, game)
    expect(desk.page.get_by_text("shortest win found so far")).to_be_visible()
    moment = desk.control(re.compile(r"Move 4 Detour, \+9"))
    moment.click()
    row = desk.page.locator(".review-moves [aria-current]")
    before = moment.bounding_box(), row.bounding_box()
    held.release()
    expect_figure(desk, "Par", review["par"])
    expect(slider(desk)).to_have_value("4")
    expect(moment).to_be_focused()
    assert (moment.bounding_box(), row.bounding_box()) == before
    desk.page.mouse.move(0, 0)
    expect(moment).to_have_count(0)


def test_trying_again_starts_before_the_mistake_and_leaves_the_game_alone(phone):
    game = given_up_game(phone.api, *LOST_AT_4, deal=1)
    open_review(phone, game)
    phone.press("Try again from here")
    phone.expect_moves(3)
    assert phone.game()["kind"] == "retry"
    assert saved_part(reload(phone.api, game)) == saved_part(game)
    phone.page.go_back()
    expect(slider(phone)).to_have_value("4")


def test_stepping_through_a_win_by_button_chart_and_key(player):
    game = win(player.api, start(player.api, "1a", "ab", "bc", "cd", deal=617))
    review = ask(player.api, game, "review")
    open_review(player, game)
    last = game["moves"]
    expect_figure(player, "Moves", last)
    expect_figure(player, "Par", review["par"])
    expect_table(player, review["start"]["position"])
    for move in review["moves"][:2]:
        player.press("Next move")
        expect_table(player, move["position"])
    player.press("Previous move")
    expect_table(player, review["moves"][0]["position"])

    player.tap(slider(player))
    middle = int(slider(player).input_value())
    assert abs(middle - last / 2) <= 1
    expect_table(player, review["moves"][middle - 1]["position"])

    player.page.keyboard.press("End")
    expect(commentary(player)).to_contain_text("Every card is home.")
    expect(player.control("Try again from here")).to_have_attribute("aria-disabled", "true")
    player.page.keyboard.press("ArrowLeft")
    expect(slider(player)).to_have_value(str(last - 1))
    expect(commentary(player)).to_contain_text("takes 1 move.")


def test_a_detour_is_marked_with_what_it_cost(phone):
    game = given_up_game(phone.api, "1a", "ab", "bc", deal=617)
    # Which moves are detours depends on the lines that the search finds, so the test names one.
    review = ask(phone.api, game, "review")
    for move, mark in zip(review["moves"], (None, "detour", None), strict=True):
        move.update(mark=mark, wasted=4, hinted=move is review["moves"][0])
    news = json.dumps({"review": review}) + "\n"
    phone.intercept("**/review/progress", lambda route: route.fulfill(body=news))
    open_review(phone, game)
    expect(phone.page.locator(".needed-dot.detour")).to_have_count(1)
    expect(phone.page.locator(".needed-dot.slower")).to_have_count(1)
    expect(phone.control("Move 3 Slower, +4")).to_be_visible()
    expect(phone.control("1 hint +4")).to_be_visible()
    phone.press(re.compile(r"Move 2 Detour, \+4"))
    expect(slider(phone)).to_have_value("2")
    expect(commentary(phone)).to_contain_text("The move added 4 moves")


@pytest.mark.long
def test_replay_plays_to_the_end_and_can_be_paused(desk):
    open_review(desk, given_up_game(desk.api, "1a", "ab", "bc", deal=617), "?replay")
    expect(slider(desk)).to_have_value("3")
    desk.page.clock.install()
    desk.page.clock.pause_at(desk.page.evaluate("Date.now()") / 1000 + 60)
    desk.press("Replay")
    expect(slider(desk)).to_have_value("0")
    desk.press("Pause")
    desk.page.clock.run_for(10_000)
    expect(slider(desk)).to_have_value("0")


@pytest.mark.long
def test_it_shows_progress_and_counts_as_help_only_once_it_is_seen(phone):
    game = start(phone.api, "1a", deal=617)
    held = phone.hold("**/review/progress")
    phone.page.goto(f"/#/review/{game['id']}")
    expect(phone.page.get_by_role("progressbar")).to_be_visible()
    expect_sound_screen(phone)
    assert not reload(phone.api, game)["helped"]
    held.release()
    expect(slider(phone)).to_be_attached()
    assert reload(phone.api, game)["helped"]
    phone.press("Back")
    phone.expect_moves(1)


@pytest.mark.long
def test_the_bar_follows_the_coach_and_a_broken_stream_is_made_good(desk):
    game = given_up_game(desk.api, deal=617)
    desk.intercept("**/review/progress", lambda route: route.fulfill(body='{"done":1,"total":4}\n'))
    held = desk.hold(re.compile(r"/api/games/\d+/review$"))
    desk.page.goto(f"/#/review/{game['id']}")
    expect(desk.page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "25")
    held.release()
    expect(slider(desk)).to_be_attached()


@pytest.mark.long
def test_a_deal_that_never_could_be_won_blames_no_move(desk):
    open_review(desk, given_up_game(desk.api, deal=11982))
    expect(commentary(desk)).to_contain_text("could never be won")
    expect_figure(desk, "Par", "None")
    expect(desk.control("Try again")).to_have_attribute("aria-disabled", "true")


@pytest.mark.long
def test_after_the_loss_a_retry_goes_back_to_the_losing_move(desk):
    open_review(desk, given_up_game(desk.api, *LOST_AT_4, "56", deal=9), "?move=5")
    expect(commentary(desk)).to_contain_text("already lost, at move 4")
    desk.press("Try move 4 again")
    desk.expect_moves(3)


@pytest.mark.long
def test_a_game_with_no_moves_has_nothing_to_review(desk):
    game = start(desk.api, deal=617)
    desk.page.goto(f"/#/review/{game['id']}")
    expect(heading(desk, "No moves to review")).to_be_visible()
    assert not reload(desk.api, game)["helped"]
