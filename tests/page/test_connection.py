"""A server that goes away, and a game that moves on elsewhere."""

import re

import pytest
from playwright.sync_api import expect
from support.playing import act
from support.screens import choose, heading
from support.tables import READY_TO_FINISH

from freecell.store.database import DATABASE_NAME


@pytest.mark.long
def test_without_the_server_no_move_is_shown_as_saved_and_play_resumes_with_it(player, server):
    player.start("1a", deal=617)
    banner = player.page.locator("#connection")
    server.kill()
    player.move("QH", "b")
    expect(banner).to_contain_text("not answering")
    expect(player.message).to_contain_text("not answering")
    player.expect_at("QH", "8")
    player.expect_moves(1)
    player.check_accessibility()

    server.start()
    expect(banner).to_be_empty()
    expect(player.message).to_have_count(0)
    player.move("QH", "b")
    player.expect_moves(2)


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_move_that_was_saved_but_never_answered_appears_and_a_win_is_celebrated(desk):
    desk.start(deal=617)
    desk.intercept("**/moves", lose_the_answer)
    desk.move("JD", "a")
    desk.expect_at("JD", "a")
    desk.expect_moves(1)

    desk.start(text=READY_TO_FINISH)
    desk.page.keyboard.type("1a")
    expect(desk.dialog).to_contain_text("You won!")


@pytest.mark.long
def test_save_and_exit_says_that_the_server_is_away_and_leaves_when_it_is_back(desk, server):
    desk.start("1a", deal=617)
    server.kill()
    desk.press("Save and exit")
    expect(desk.message).to_contain_text("not answering. Every move shown is saved")
    server.start()
    expect(desk.control("Continue")).to_be_visible()


@pytest.mark.long
def test_a_screen_that_could_not_load_comes_up_when_the_server_is_back(desk, server):
    desk.start("1a", deal=617)
    server.kill()
    desk.press("Menu")
    desk.press("Learn")
    expect(heading(desk, "That did not open")).to_be_visible()
    expect(desk.page.locator("#connection")).to_contain_text("not answering")
    server.start()
    expect(desk.page.get_by_role("heading", name="Learn", exact=True)).to_be_visible()


def test_a_second_device_catches_up_by_itself(desk, phone):
    desk.start(deal=617)
    phone.page.goto(desk.page.url)
    phone.expect_moves(0)
    desk.move("JD", "a")
    phone.expect_at("JD", "a")
    expect(phone.message).to_contain_text("Caught up")


@pytest.mark.long
def test_a_stale_tab_catches_up_instead_of_overwriting(desk):
    game = desk.start(deal=617)
    path = f"/api/games/{game['id']}"
    held = desk.hold(re.compile(f"{path}/moves$"))
    desk.page.keyboard.type("8b7c")
    desk.api.post(f"{path}/moves", json={"notation": "1a", "revision": game["revision"]})
    held.release()
    expect(desk.message).to_contain_text("moved on elsewhere. Your move was dropped.")
    desk.expect_at("JD", "a")
    desk.page.keyboard.type("5d")
    desk.expect_at("JC", "d")
    assert desk.game()["position"]["cells"] == ["JD", None, None, "JC"]

    desk.press("Menu")
    desk.press("Settings")

    def overtake(route):
        act(desk.api, desk.api.get(path).json(), "undo")
        route.continue_()

    desk.intercept("**/autoplay", overtake)
    choose(desk, "Off", "Autoplay")
    expect(desk.dialog).to_contain_text("Autoplay was not changed.")
    desk.page.keyboard.press("Escape")

    desk.api.delete(path).raise_for_status()
    desk.page.keyboard.type("u")
    expect(desk.message).to_contain_text("This game has been deleted.")
    expect(desk.control("Hint")).to_be_disabled()


def test_a_move_that_the_disk_refuses_is_not_shown(desk):
    desk.start(deal=617)
    full = {"error": {"code": "storage", "message": "The disk is full."}}
    desk.intercept("**/moves", lambda route: route.fulfill(status=507, json=full))
    desk.move("JD", "a")
    expect(desk.message).to_contain_text("The disk is full.")
    desk.expect_at("JD", "1")


def test_the_home_screen_says_where_a_damaged_database_was_set_aside(phone, server):
    server.stop()
    (server.data_dir / DATABASE_NAME).write_bytes(b"not a database" * 100)
    server.start()
    phone.page.goto("/")
    expect(phone.page.locator("main").get_by_role("alert")).to_contain_text(str(server.data_dir))
    assert phone.overflow()[0] == 0


@pytest.mark.long
def test_the_page_works_under_a_sub_path(desk, server):
    home = f"{server.url}/games/freecell/"

    def proxy(route):
        address = route.request.url
        if address.startswith(home):
            route.continue_(url=address.replace(home, f"{server.url}/"))
        else:
            desk.faults.append(f"Outside the sub-path: {address}")
            route.abort()

    desk.intercept("**/*", proxy)
    desk.page.goto(f"{home}?deal=617")
    desk.move("JD", "a")
    desk.expect_moves(1)
    assert desk.page.url.startswith(f"{home}#/game/")
    desk.press("Menu")
    desk.press("Export")
    expect(desk.dialog.get_by_role("textbox")).to_have_value(re.compile(f"^{home}#record"))
    desk.page.keyboard.press("Escape")
    desk.press("Menu")
    desk.press("Review")
    expect(desk.page.get_by_role("slider")).to_be_visible()
