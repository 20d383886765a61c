"""The clock on the table, with the page's time in the test's hands."""

import pytest
from playwright.sync_api import expect


def reading(player):
    minutes, seconds = player.page.locator(".clock .figure").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def readings_over(player, seconds):
    readings = []
    for _ in range(seconds):
        player.page.clock.run_for(1000)
        readings.append(reading(player))
    return readings


@pytest.mark.long
def test_a_reload_does_not_set_the_clock_back(desk):
    desk.page.clock.install()
    desk.start(deal=617)
    desk.page.keyboard.type("1a")
    desk.expect_moves(1)
    # As in the app, whose worker ends with the page, no heartbeat is saved from here on.
    desk.hold("**/clock")
    *_, before = readings_over(desk, 5)
    assert before > desk.game()["seconds"] + 1
    desk.page.reload()
    desk.expect_moves(1)
    assert reading(desk) >= before


def test_the_clock_only_counts_up_and_stands_still_in_an_outage(desk):
    desk.page.clock.install()
    desk.start(deal=617)
    desk.page.keyboard.type("1a")
    desk.expect_moves(1)
    # The page's time runs far ahead of the server's, so each answer is behind it.
    readings = readings_over(desk, 10)
    assert readings == sorted(readings)
    assert readings[-1] >= 2

    desk.intercept("**/api/**", lambda route: route.abort())
    desk.page.keyboard.type("8b")
    expect(desk.page.locator("#connection")).to_contain_text("not answering")
    _, *away = readings_over(desk, 6)
    assert set(away) == {away[0]}

    with desk.page.expect_request("**/clock") as heartbeat:
        desk.page.unroute("**/api/**")
        desk.page.keyboard.type("8b")
    assert heartbeat.value.post_data_json["stood_at"] < away[0] + 1
    desk.expect_moves(2)


@pytest.mark.long
def test_the_saved_time_catches_up_with_the_table_after_a_hang(desk):
    desk.page.clock.install()
    desk.start("1a", deal=617)
    hang = desk.hold("**/api/**")
    *_, before = readings_over(desk, 20)
    expect(desk.page.locator("#connection")).to_contain_text("not answering")
    with desk.page.expect_response("**/clock"):
        hang.release()
    expect(desk.page.locator("#connection")).to_be_empty()
    assert readings_over(desk, 2)[-1] > before
    desk.press("Save and exit")
    desk.control("Continue").wait_for()
    assert desk.api.get("/api/home").json()["continue"]["seconds"] > before > 5


def test_a_pause_outlasts_a_reload(desk):
    desk.start("1a", deal=617)
    desk.press("Pause")
    desk.page.reload()
    expect(desk.page.get_by_role("button", name="Resume", exact=True)).to_be_focused()
    expect(desk.card("JD")).to_be_hidden()
    desk.page.keyboard.type("p8b")
    desk.expect_moves(2)


@pytest.mark.long
def test_a_pause_holds_in_a_second_browser_which_can_end_it(desk, new_player):
    other = new_player()
    for player in (desk, other):
        player.page.clock.install()
    game = desk.start("1a", deal=617)
    other.page.goto(f"/#/game/{game['id']}")
    other.expect_moves(1)
    with desk.page.expect_response(
        lambda reply: '"paused":true' in (reply.request.post_data or "")
    ):
        desk.press("Pause")
    paused = desk.game()
    other.page.clock.run_for(4000)
    expect(other.card("JD")).to_be_hidden()
    assert len(set(readings_over(other, 5))) == 1
    assert desk.game() == paused
    other.press("Resume")
    expect(desk.card("JD")).to_be_visible()
