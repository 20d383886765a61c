"""One press is one action, and a table that is paused takes none."""

import pytest
from playwright.sync_api import expect
from support.pointer import centre, double_tap

from freecell import deal


def hold(player, key):
    for _ in range(8):
        player.page.keyboard.down(key)
    player.page.keyboard.up(key)


@pytest.mark.long
def test_a_held_key_presses_once_but_undo_repeats(desk):
    desk.start("8a", deal=617)
    desk.card("JD").focus()
    hold(desk, "Enter")
    desk.page.keyboard.type("6b")
    desk.expect_at("6C", "b")
    desk.expect_moves(2)
    desk.control("Undo").focus()
    hold(desk, "Enter")
    desk.expect_moves(0)


@pytest.mark.long
def test_a_double_tap_does_not_press_what_its_first_half_brought_up(player):
    player.start(deal=617)
    play = player.control("Play it")
    double_tap(player, player.control("Hint"))
    player.control("Where to?").wait_for()
    double_tap(player, player.control("Hint"), between=play.wait_for)
    player.page.keyboard.type("1au")
    expect(player.control("Redo")).to_be_enabled()
    player.press("Hint")
    player.press("Which card?")
    double_tap(player, player.control("Where to?"), between=play.wait_for)
    # The menu's backdrop comes up under the pointer, and so does a card when it closes.
    double_tap(player, player.control("Menu"), between=player.dialog.wait_for)
    expect(player.dialog).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(play).to_be_visible()

    player.press("Pause")
    double_tap(player, player.card("QH"), between=player.card("QH").wait_for)
    expect(player.card("QH")).not_to_have_attribute("aria-pressed", "true")
    assert player.game()["moves"] == 0

    pause = player.page.get_by_role("group", name="Show me").get_by_role("button", name="Pause")
    double_tap(player, player.control("Show me"), between=pause.wait_for)
    expect(pause).to_be_visible()


def test_a_paused_table_takes_no_move_and_no_undo(desk):
    desk.start("8a", deal=617)
    desk.page.keyboard.type("p1bu")
    expect(desk.control("Undo")).to_be_disabled()
    desk.page.keyboard.type("p6c")
    desk.expect_at("6C", "c")
    assert desk.game()["position"]["cells"] == ["QH", None, "6C", None]


def yes_to_giving_up(player):
    question = player.page.get_by_role("dialog", name="Give up this game?")
    return question.get_by_role("button", name="Give up")


def test_a_double_tap_on_give_up_does_not_also_confirm_it(phone):
    phone.start("8a", deal=617)
    yes = yes_to_giving_up(phone)
    phone.press("Menu")
    phone.control("Give up").tap(trial=True)
    point = centre(phone.control("Give up"))
    double_tap(phone, phone.control("Give up"), between=lambda: expect(yes).to_be_enabled())
    assert yes.evaluate("(yes, {x, y}) => yes.contains(document.elementFromPoint(x, y))", point)
    assert phone.game()["status"] == "playing"
    phone.tap(yes)
    expect(phone.message).to_contain_text("You gave this game up.")


@pytest.mark.long
def test_a_confirmation_takes_no_tap_before_it_can_have_been_read(phone):
    phone.page.clock.install()
    phone.start("8a", deal=617)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)
    phone.press("Menu")
    phone.press("Give up")
    yes_to_giving_up(phone).tap(force=True)
    phone.press("Keep playing")
    assert phone.game()["status"] == "playing"


def test_a_screen_that_was_left_fades_and_takes_no_press_while_the_next_one_loads(desk):
    desk.page.goto("/#/import")
    desk.page.get_by_role("textbox").fill(str(deal(617)))
    editor = desk.hold("**/screens/editor/screen.js")
    play = desk.control("Play this board")
    desk.press("Edit")
    expect(desk.page.locator(".screen")).to_have_css("opacity", "0.5")
    is_reached = "(play, {x, y}) => play.contains(document.elementFromPoint(x, y))"
    assert not play.evaluate(is_reached, centre(play))
    editor.release()
    desk.press("Play this board")
    desk.expect_moves(0)


@pytest.mark.long
def test_a_screen_that_notes_what_it_shows_does_not_undo_the_press_that_left_it(desk):
    desk.page.goto("/#/daily?day=2025-01-15")
    day = desk.page.get_by_role("radio", name="16 January").element_handle()
    # In one task, as when a list arrives before the page has heard of the new address.
    desk.control("Back").evaluate("(back, day) => (back.click(), day.click())", day)
    expect(desk.control("Warm-up")).to_be_visible()
