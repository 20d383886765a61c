"""The first minutes, and coming back on another day."""

from datetime import date

import pytest
from playwright.sync_api import expect
from support.endings import DETOUR, DETOUR_BOARD
from support.playing import start, win
from support.puzzles import solve_unaided
from support.screens import ask, expect_figure, expect_sound_screen, given_up_game, heading


@pytest.fixture
def newcomer(new_player):
    return new_player("phone", is_newcomer=True)


def test_a_newcomer_is_asked_once_and_told_each_tip_once(newcomer):
    newcomer.page.goto("/")
    expect(heading(newcomer, "How would you like to begin?")).to_be_visible()
    expect(newcomer.control("Statistics")).to_have_count(0)
    expect_sound_screen(newcomer)
    newcomer.press("Play")
    expect(newcomer.message).to_contain_text("To move a card")
    newcomer.press("Use one tap")
    expect(newcomer.message).to_contain_text("One tap sends")
    assert newcomer.api.get("/api/settings").json()["one_tap"]
    newcomer.start(deal=617)
    newcomer.page.keyboard.type("1a")
    expect(newcomer.message).to_contain_text("A free cell holds")
    newcomer.press("Undo")
    expect(newcomer.message).to_contain_text("Press Hint")
    for name in ("Hint", "Which card?", "Where to?", "Skip the steps"):
        newcomer.press(name)
    expect(newcomer.control("Skip the steps")).to_have_count(0)
    assert newcomer.api.get("/api/settings").json()["whole_hint"]
    assert newcomer.api.get("/api/tips").json()["due"] == []
    newcomer.press("Save and exit")
    expect(newcomer.control("Continue")).to_be_visible()


@pytest.mark.long
def test_a_newcomer_may_learn_and_a_link_is_not_held_up(newcomer):
    newcomer.page.goto("/?deal=617")
    newcomer.expect_at("JD", "1")
    newcomer.press("Save and exit")
    newcomer.press("Learn")
    expect(heading(newcomer, "Learn by playing")).to_be_visible()
    newcomer.page.goto("/")
    expect(newcomer.control("Daily puzzle")).to_be_visible()


def test_todays_tasks_are_ticked_beside_the_streak_and_the_rating(phone):
    win(phone.api, start(phone.api, kind="daily", date=str(date.today())))
    given_up_game(phone.api, "1a", "2b", "3c", "4d", deal=1)
    phone.page.goto("/")
    done = phone.page.locator(".today [data-done]")
    expect(done).to_contain_text(["Daily deal"])
    expect(phone.control("1-day streak")).to_be_visible()
    expect(phone.control("Your mistakes")).to_contain_text("1 due")
    phone.press("Daily puzzle")
    expect(phone.message).to_contain_text("At least half")
    solve_unaided(phone.api, phone.game())
    solve_unaided(phone.api, start(phone.api, kind="puzzle", mine=True))
    phone.page.reload()
    rating = phone.api.get("/api/training").json()["rating"]
    expect(phone.message).to_contain_text(f"Your rating: {rating} (+{rating - 1000})")
    phone.press("Share")
    expect(phone.dialog.get_by_role("textbox")).to_contain_text("at the first try")
    phone.press("Close")
    phone.press("Save and exit")
    expect(done).to_have_count(3)
    phone.press(f"Rating {rating}")
    chart = phone.page.get_by_role("list", name="Your rating through time")
    expect(chart.get_by_role("listitem").last).to_contain_text(f"solved, rating {rating}")
    expect_sound_screen(phone)
    phone.press("Back")
    phone.press("Achievements")
    expect(phone.page.locator("[data-earned]", has_text="Deal of the day")).to_be_visible()
    expect_sound_screen(phone)


@pytest.mark.long
def test_a_review_praises_advises_and_leaves_a_detour_to_beat(desk):
    won = win(desk.api, start(desk.api, *DETOUR, text=DETOUR_BOARD))
    review = ask(desk.api, won, "review")
    desk.page.goto(f"/#/review/{won['id']}")
    expect_figure(desk, "Accuracy", review["accuracy"])
    dangers = [move["danger"] for move in review["moves"] if move["danger"]]
    expect(desk.page.locator(".needed-danger")).to_have_count(len(dangers))
    desk.press(f"{len(dangers)} danger" + "s" * (len(dangers) > 1))
    expect(desk.page.locator(".review-comment")).to_contain_text(dangers[0])
    desk.press("Best")
    expect(desk.page.locator(".review-comment")).to_contain_text("This was your best move.")
    expect(desk.page.locator(".review-summary")).to_contain_text(review["advice"]["message"])
    desk.tap(desk.page.get_by_role("link", name="More", exact=True))
    expect(desk.page.locator(".asked-for")).to_have_attribute(
        "data-cause", review["advice"]["kind"]
    )
    desk.page.goto("/#/stats")
    chart = desk.page.get_by_role("list", name="Your accuracy through time")
    expect(chart).to_contain_text(f"accuracy {review['accuracy']}")
    desk.page.goto("/#/puzzles")
    desk.press("Replay 1 mistake")
    expect(desk.message).to_contain_text("Do it in fewer")
    for count in range(desk.game()["puzzle"]["to_beat"] - 1):
        desk.page.keyboard.type(["1a", *["ab", "ba"] * 9][count])
        desk.expect_at("QD", "ab"[count % 2])
    expect(desk.message).to_contain_text("no quicker than in your game")
    desk.press("Try again")
    expect(desk.message).to_contain_text("Do it in fewer")


@pytest.mark.long
def test_large_indices_are_taller_and_are_what_a_phone_gets(phone):
    heights = {}
    for choice in ("normal", "large", "auto"):
        phone.configure(indices=choice)
        phone.page.goto("about:blank")
        phone.start(deal=617)
        heights[choice] = phone.card("7D").locator(".card-rank").bounding_box()["height"]
    assert heights["auto"] == heights["large"] > 1.3 * heights["normal"]
