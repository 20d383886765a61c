"""Puzzles and the player's own mistakes: choosing one, and playing it at the table."""

import re
from datetime import datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect
from support.playing import act, start, win
from support.screens import ask, expect_sound_screen, expect_table, given_up_game, heading

from freecell import Position


def puzzle(player):
    return player.game()["puzzle"]


def play_a_losing_move(player):
    worst = ask(player.api, player.game(), "analysis?lengths=false")["moves"][-1]
    assert worst["verdict"] == "unwinnable"
    player.move(worst["card"], worst["to"])
    expect(player.message).to_contain_text("That move loses.")


def follow_hints(player):
    while puzzle(player)["state"] == "open":
        hint, before = player.hint(), Position.from_json(player.game()["position"])
        player.move(hint["card"], hint["to"])
        expect_table(player, before.play((hint["card"], hint["to"]), "safe").to_json())
        expect(player.message).to_contain_text(re.compile("^(Right|Solved)"))


@pytest.mark.long
def test_a_puzzle_is_chosen_failed_tried_again_solved_and_followed_by_the_next(phone):
    phone.page.goto("/")
    phone.press("Puzzles")
    expect(phone.page.get_by_text("There are none yet.")).to_be_visible()
    expect_sound_screen(phone)
    phone.press("New puzzle")
    expect(phone.message).to_contain_text("At least half of the moves here lose")
    first = phone.game()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(first["puzzle"]["goal"])
    expect(phone.page.locator("[data-badge=aimed], .place.aimed")).to_have_count(1)

    play_a_losing_move(phone)
    cause = puzzle(phone)["cause"]
    phone.page.reload()
    phone.press("Hint")
    expect(phone.message).to_contain_text(cause["message"])
    expect(phone.page.locator("[data-badge=trapped]")).to_have_count(len(cause["trapped"]))
    assert not phone.game()["helped"]
    expect_sound_screen(phone)
    phone.press("Try again")
    expect_table(phone, first["position"])

    phone.press("Save and exit")
    phone.press("Carry on")
    expect(phone.control("Skip")).to_be_visible()
    follow_hints(phone)
    expect(phone.message).to_contain_text("Solved with help")
    expect(phone.control("Next puzzle")).to_be_focused()
    expect(phone.control("Undo")).to_have_attribute("aria-disabled", "true")
    expect(phone.dialog).to_have_count(0)
    phone.press("Next puzzle")
    expect(phone.message).to_contain_text("At least half")
    assert phone.game()["id"] != first["id"]
    phone.press("Save and exit")
    expect(phone.control("Level 1")).to_contain_text("1 solved")
    phone.press("Back")
    expect(phone.control("New game")).to_be_visible()
    expect(phone.control("Continue")).to_have_count(0)
    assert phone.api.get("/api/stats").json()["played"] == 0


def test_a_level_is_chosen_a_puzzle_skipped_and_practice_goes_on_at_that_level(desk):
    desk.page.goto("/#/puzzles")
    desk.press("Level 2")
    expect(desk.message).to_contain_text("At least half")
    skipped = desk.game()
    assert skipped["puzzle"]["level"] == 2
    play_a_losing_move(desk)
    desk.page.keyboard.press("Enter")
    desk.press("Skip")
    expect(desk.page.locator(f"[data-game]:not([data-game='{skipped['id']}'])")).to_be_visible()
    assert puzzle(desk)["level"] == 2
    follow_hints(desk)
    expect(desk.message).to_contain_text("Solved with help")
    assert desk.api.get("/api/training").json()["rating"] == 1000
    desk.page.goto(f"/#/game/{skipped['id']}")
    expect(desk.message).to_contain_text("You skipped this puzzle.")


def test_a_mistake_is_due_at_once_and_rests_once_it_is_solved(desk):
    given_up_game(desk.api, "1a", "2b", "3c", "4d", deal=1)
    start(desk.api, "1a", "2b", "3c", "4d", deal=9)  # Lost too, which is not to be given away.
    desk.page.goto("/#/puzzles")
    expect(desk.page.get_by_role("heading", level=2).first).to_have_text("Your mistakes")
    desk.press("Replay 1 mistake")
    expect(desk.message).to_contain_text("You lost the game here.")
    expect(desk.message).to_contain_text("From your game of deal 1")
    desk.page.keyboard.type("4d")
    expect(desk.message).to_contain_text("That filled your last free cell.")
    expect(desk.control("Try again")).to_be_focused()
    desk.page.keyboard.press("Enter")
    desk.expect_at("6H", "4")
    follow_hints(desk)
    expect(desk.message).to_contain_text("This one comes back in 1 day.")
    desk.press("Next puzzle")
    expect(heading(desk, "Your mistakes")).to_be_visible()
    expect(desk.page.get_by_text("None is due.")).to_be_visible()


@pytest.mark.long
def test_the_way_out_stays_after_a_later_wrong_move_and_the_goal_follows_the_table(new_player):
    phone = new_player("phone", timezone_id="Pacific/Kiritimati")
    given_up_game(phone.api, "1a", "2b", "3c", "4d", deal=1)
    phone.page.goto("/#/puzzles")
    with phone.page.expect_request("**/api/games") as asked:
        phone.press("Replay 1 mistake")
    assert asked.value.post_data_json["utc_offset"] == 14 * 60
    goal = phone.page.get_by_role("heading", level=1)
    expect(goal).to_have_text("Dig out A♣")
    phone.move("6S", "d")  # From cell to cell, which changes nothing.
    expect(phone.message).to_contain_text("That move keeps the win.")
    expect(phone.control("Later")).to_have_count(0)
    phone.move("6H", "a")
    expect(phone.message).to_contain_text("That move loses.")
    expect(phone.control("Later")).to_be_visible()
    phone.press("Try again")
    expect(phone.message).to_contain_text("A♣ lies under")
    expect(phone.control("Later")).to_be_visible()
    phone.page.reload()
    expect(phone.control("Later")).to_be_visible()
    follow_hints(phone)
    expect(goal).to_have_text("Get A♣ home")

    with phone.page.expect_request("**/api/training?utc_offset=840"):
        phone.press("All puzzles")
    tomorrow = datetime.now(timezone(timedelta(hours=14))) + timedelta(days=1)
    expect(phone.page.get_by_text("None is due.")).to_contain_text(
        re.compile(rf"\b{tomorrow.day}\b")
    )


@pytest.mark.long
def test_a_reloaded_retry_goes_on_and_leads_to_no_review_that_is_gone(desk):
    original = given_up_game(desk.api, "1a", "2b", "3c", "4d", deal=1)
    retry = desk.api.post(f"/api/games/{original['id']}/retry", json={"step": 3}).json()
    act(desk.api, retry, "moves", notation="ad")
    desk.page.goto(f"/#/game/{retry['id']}?review={original['id']}&move=4")
    expect(desk.message).to_contain_text("That move keeps the win, but it changes nothing")
    expect(desk.control("Back to review")).to_be_visible()
    desk.api.delete(f"/api/games/{original['id']}")
    desk.press("Take it back")
    expect(desk.message).to_contain_text("Try again from here")
    expect(desk.control("Back to review")).to_have_count(0)


@pytest.mark.long
def test_a_won_daily_deal_that_is_being_played_again_is_resumed_from_the_calendar(phone):
    win(phone.api, start(phone.api, kind="daily", date="2024-02-06"))
    replay = start(phone.api, "1a", kind="daily", date="2024-02-06")
    phone.page.goto("/#/daily?day=2024-02-06")
    expect(phone.control("Share")).to_be_visible()
    phone.press("Continue")
    phone.expect_moves(1)
    assert phone.game()["id"] == replay["id"]
