"""Playing by keyboard, and with a screen reader."""

import pytest
from playwright.sync_api import expect
from support.playing import start
from support.tables import RUN_AND_EMPTY_COLUMN, board


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def last_said(player):
    return player.page.locator("#announcer p").last


def test_arrows_and_enter_move_a_card_and_a_run(desk):
    desk.start(deal=617)
    expect(desk.card("JD")).to_be_focused()
    press(desk, "Enter", "ArrowUp", "Enter")
    desk.expect_at("JD", "a")
    expect(desk.card("JD")).to_be_focused()

    press(desk, "ArrowDown", "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter")
    desk.expect_at("QH", "2")
    press(desk, "5", "2", "ArrowUp", "Enter", "ArrowRight", "Enter")
    desk.expect_at("QH", "3")
    desk.expect_at("JC", "3")


def expect_focus_in_sight(player):
    """What has the focus looks different without it."""
    focused = player.page.locator(":focus").element_handle()
    clip = focused.bounding_box()
    assert clip["width"] < 200
    with_focus = player.page.screenshot(clip=clip, animations="disabled")
    focused.evaluate("element => element.blur()")
    assert player.page.screenshot(clip=clip, animations="disabled") != with_focus
    focused.focus()


@pytest.mark.long
def test_the_focus_shows_on_arriving_and_after_giving_up(desk):
    start(desk.api, "8a")
    desk.page.goto("/")
    desk.control("Continue").press("Enter")
    expect(desk.card("JD")).to_be_focused()
    expect_focus_in_sight(desk)
    press(desk, "m")
    desk.control("Give up").press("Enter")
    desk.control("Keep playing").press("Tab")
    press(desk, "Enter")
    expect(desk.control("Play another")).to_be_focused()
    expect_focus_in_sight(desk)


@pytest.mark.long
def test_the_focus_shows_on_every_kind_of_place_and_after_a_dialog_or_a_hint(desk):
    desk.start(text=RUN_AND_EMPTY_COLUMN)
    press(desk, "m", "Escape")
    for keys, name in [
        ([], "7 of clubs, column 1"),
        (["ArrowRight"], "Column 2, empty"),
        (["ArrowUp"], "Cell b, free"),
        (["ArrowLeft", "ArrowLeft"], "Diamonds foundation, empty"),
    ]:
        press(desk, *keys)
        expect(desk.page.get_by_role("button", name=name)).to_be_focused()
        expect_focus_in_sight(desk)

    desk.start(deal=617)
    press(desk, "h", "h", "h")
    desk.control("Play it").press("Enter")
    desk.expect_moves(1)
    expect_focus_in_sight(desk)


@pytest.mark.long
def test_enter_twice_is_the_obvious_move_and_escape_lets_go(desk):
    game = desk.start(deal=617)
    expect(desk.card("JD")).to_be_focused()
    press(desk, "Enter")
    expect(desk.card("JD")).to_have_attribute("aria-pressed", "true")
    press(desk, "Escape")
    expect(desk.page.locator(".selected")).to_have_count(0)
    press(desk, "Enter", "Enter")
    desk.expect_at("JD", game["obvious"]["JD"])


def test_typed_moves_and_the_undo_and_redo_keys(desk):
    desk.start(deal=617)
    desk.page.keyboard.type("1a1B82")
    desk.expect_moves(3)
    desk.expect_at("4S", "b")
    for key, moves in [
        ("Control+z", 2),
        ("u", 1),
        ("Control+y", 2),
        ("Meta+z", 1),
        ("Control+Shift+z", 2),
        ("r", 3),
    ]:
        press(desk, key)
        desk.expect_moves(moves)
    desk.page.keyboard.type("3h")
    expect(desk.message).to_contain_text("K♣ cannot go home yet")


@pytest.mark.long
def test_a_typed_count_says_how_much_of_a_run_moves(desk):
    desk.start(text=RUN_AND_EMPTY_COLUMN, autoplay="off")
    desk.page.keyboard.type("12v2")
    expect(desk.place("2").locator(".card")).to_have_count(2)
    desk.expect_at("9S", "1")
    desk.expect_moves(1)


@pytest.mark.long
def test_the_question_mark_lists_the_keys_and_a_dialog_keeps_keys_from_the_game(desk):
    desk.start(deal=617)
    press(desk, "?")
    expect(desk.dialog).to_contain_text("Undo")
    desk.check_accessibility()
    press(desk, "1", "a", "Escape", "8", "b")
    desk.expect_at("QH", "b")
    desk.expect_moves(1)


def test_cards_and_places_have_names(desk):
    desk.start("1a", deal=617)
    for name in (
        "jack of diamonds, cell a",
        "Cell b, free",
        "Hearts foundation, empty",
        "king of spades, column 2",
        "queen of clubs, column 2, under 4",
    ):
        expect(desk.page.get_by_role("button", name=name, exact=True)).to_have_count(1)
    desk.check_accessibility()


@pytest.mark.long
def test_a_screen_readers_click_moves_cards(desk):
    desk.start(deal=617)
    for name in ("Jack of diamonds", "Cell c"):
        desk.page.get_by_role("button", name=name).evaluate("element => element.click()")
    desk.expect_at("JD", "c")


def test_moves_autoplay_undo_and_hints_are_announced(desk):
    desk.start(text=board("KS AD 5H", "AS AH AC QD"))
    desk.page.keyboard.type("1")
    expect(last_said(desk)).to_have_text(
        "Column 1, 3 cards, from the exposed one: 5 of hearts, ace of diamonds, king of spades."
    )
    desk.page.keyboard.type("a")
    expect(last_said(desk)).to_contain_text(
        "5 of hearts goes to cell a. Autoplay sends ace of diamonds"
    )
    desk.page.keyboard.type("u")
    expect(last_said(desk)).to_contain_text(
        "Undone. ace of diamonds and 5 of hearts are back in column 1."
    )
    desk.page.keyboard.type("hhh")
    expect(last_said(desk)).to_contain_text("Proved to win")


def test_a_player_can_ask_what_is_in_a_column_and_where_a_card_is(desk):
    desk.start("1a", deal=617)
    desk.press("Menu")
    desk.check_accessibility()
    desk.press("Ask about the table")
    answers = {
        "what is in column 8?": "Column 8 has 6 cards, from the exposed one: queen of hearts, 2 of",
        "Where is the 10 of spades": "10 of spades is in column 2, under king of spades.",
        "JD": "jack of diamonds is in cell a.",
        "k♠": "king of spades is in column 2, exposed.",
        "cells": "Cell a: jack of diamonds. Cell b is empty.",
        "home": "No card is home yet.",
        "moves": "82: queen of hearts onto king of spades.",
        "<img>": "Ask for a column",
    }
    for question, answer in answers.items():
        desk.page.keyboard.type(f"{question}\n")
        expect(desk.dialog.get_by_role("status")).to_contain_text(answer)
    desk.check_accessibility()
