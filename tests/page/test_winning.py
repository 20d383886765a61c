"""Whole games, from the deal to the celebration."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect
from support.endings import SHORT_ENDING
from support.playing import act, start, win
from support.pointer import double_tap
from support.tables import READY_TO_FINISH

from freecell import solve
from freecell.cards import Card
from freecell.rules import Move, Position, write_move


def tap_out_a_hint(player):
    """Ask until the move is shown, then tap just what is marked on the table."""
    moves = player.game()["moves"]
    for button in ("Hint", "Which card?"):
        player.press(button)
    marked = player.page.locator(".card.marked")
    card = marked.get_attribute("data-card")
    source = player.page.locator("[data-place]", has=marked).get_attribute("data-place")
    player.press("Where to?")
    destination = player.page.locator(f"[data-place]:not([data-place='{source}']):has(.marked)")
    player.tap(player.card(card))
    player.tap(destination)
    player.expect_moves(moves + 1)


def type_move(player, notation):
    def is_answer(response):
        return (
            response.url.endswith("/moves")
            and response.request.post_data_json["notation"] == notation
        )

    with player.page.expect_response(is_answer) as answered:
        player.page.keyboard.type(notation)
    assert answered.value.ok


def win_at_the_table(player, game, **search):
    """Play all but the last move of a win through the API, and that one on the page."""
    position = Position.from_json(game["position"])
    *steps, last = solve(position, autoplay=game["autoplay"], **search).steps
    for step in steps:
        game = act(player.api, game, "moves", card=step.move.card, to=step.move.to)
    player.page.goto(f"/#/game/{game['id']}")
    player.page.reload()
    player.move(*last.move)
    expect(player.dialog).to_contain_text("You won!")


@pytest.mark.long
def test_deal_617_is_won_by_tapping_out_the_hints(desk, server):
    desk.page.goto("/?deal=617")
    for _ in range(5):
        tap_out_a_hint(desk)
    position = desk.game()["position"]

    desk.press("Undo")
    desk.expect_moves(4)
    desk.press("Redo")
    desk.expect_moves(5)
    desk.press("Save and exit")
    expect(desk.control("Continue")).to_be_visible()
    server.restart()
    desk.page.reload()
    desk.press("Continue")
    desk.expect_moves(5)
    assert desk.game()["position"] == position

    while desk.game()["status"] == "playing":
        tap_out_a_hint(desk)
    moves = desk.game()["moves"]
    expect(desk.dialog).to_contain_text("You won!")
    expect(desk.dialog).to_contain_text("with help")
    expect(desk.page.locator(".win-moves")).to_have_text(str(moves))
    expect(desk.page.locator(".win-time")).to_have_text(re.compile(r"^\d+:\d\d$"))
    expect(desk.page.locator(".win-par")).to_have_text(re.compile(r"^\d+$"))
    assert int(desk.page.locator(".win-par").inner_text()) <= moves
    desk.check_accessibility()


@pytest.mark.long
def test_a_game_is_won_by_keyboard_alone(desk):
    keyboard = desk.page.keyboard
    desk.page.goto("/")
    # The first tile is known only once the saved games have answered.
    expect(desk.control("Play")).to_be_visible()
    for _ in range(9):
        keyboard.press("Tab")
        if desk.control("New game").evaluate("(tile) => tile === document.activeElement"):
            break
    keyboard.press("Enter")
    field = desk.page.get_by_label("Deal number")
    expect(field).to_be_visible()
    for _ in desk.dialog.get_by_role("button").all():
        keyboard.press("Tab")
        if field.evaluate("(field) => field === document.activeElement"):
            break
    expect(field).to_be_focused()
    keyboard.type("617\n")

    while (game := desk.game())["status"] == "playing":
        hint = desk.hint()
        type_move(
            desk,
            write_move(Position.from_json(game["position"]), Move(Card(hint["card"]), hint["to"])),
        )
    expect(desk.dialog).to_contain_text("You won!")


def test_finish_is_offered_only_once_it_wins_and_has_a_key(desk):
    desk.start(deal=617)
    expect(desk.control("Finish")).to_be_hidden()
    desk.start(text=READY_TO_FINISH)
    expect(desk.control("Finish")).to_be_visible()
    desk.page.keyboard.press("f")
    expect(desk.dialog).to_contain_text("You won!")


def test_a_win_is_celebrated_and_counts_once(new_player):
    player = new_player(reduced_motion="no-preference")
    player.start(text=READY_TO_FINISH, autoplay="off")
    player.control("Finish").dblclick()
    expect(player.dialog).to_contain_text("unaided")
    expect(player.page.locator(".win-moves")).to_have_text("16")
    expect(player.page.locator(".wreath .card-face")).to_have_count(52)
    player.press("Close")
    expect(player.page.locator(".wreath")).to_have_count(0)
    expect(player.message).to_contain_text("Won in 16 moves")

    player.page.reload()
    expect(player.message).to_contain_text("Won in 16 moves")
    expect(player.dialog).to_have_count(0)
    assert player.api.get("/api/stats").json()["won"] == 1


@pytest.mark.long
def test_the_celebration_waits_for_a_menu_opened_meanwhile(desk):
    desk.start(text=READY_TO_FINISH)
    held = desk.hold("**/finish")
    desk.press("Finish")
    desk.press("Menu")
    with desk.page.expect_response("**/par"):
        held.release()
    expect(desk.dialog).to_have_count(1)
    expect(desk.dialog).to_contain_text("Settings")
    desk.press("Close")
    expect(desk.dialog).to_contain_text("You won!")
    desk.page.get_by_role("button", name="New game").click()
    expect(desk.dialog).to_contain_text("Random deal")


@pytest.mark.long
def test_a_win_says_what_was_special_and_claims_no_more(desk):
    win(desk.api, start(desk.api, text=SHORT_ENDING))
    win_at_the_table(desk, start(desk.api, text=SHORT_ENDING), shortest=True)
    expect(desk.dialog).to_contain_text("A perfect game! Par is the fewest moves that can win")
    expect(desk.dialog.get_by_role("listitem")).to_have_text(["No undo", "2 wins in a row"])
    expect(desk.control("Share")).to_have_count(0)

    game = start(desk.api, "1a", text=SHORT_ENDING, autoplay="off")
    win_at_the_table(desk, act(desk.api, game, "autoplay", autoplay="safe"), beam=20)
    expect(desk.dialog).to_contain_text("Autoplay was changed")
    expect(desk.dialog).not_to_contain_text("over par")

    retry = desk.api.post(f"/api/games/{game['id']}/retry", json={"step": 2}).json()
    unproved = {"par": 2 + len(solve(Position.from_json(retry["position"]), shortest=True).steps)}
    unproved |= {"shortest": False, "comparable": True}
    desk.intercept("**/par", lambda route: route.fulfill(json=unproved))
    win_at_the_table(desk, retry, shortest=True)
    expect(desk.dialog).to_contain_text(
        "You are on par. Par is the fewest moves in which the coach"
    )
    expect(desk.dialog).to_contain_text("It does not count in your statistics: it is a retry.")
    expect(desk.dialog.get_by_role("listitem")).to_have_count(0)


def test_a_daily_deal_given_up_is_played_again_won_and_shared(new_player):
    player = new_player("phone", permissions=["clipboard-read", "clipboard-write"])
    day = date(2024, 3, 2)
    win(player.api, start(player.api, kind="daily", date=str(day - timedelta(days=1))))
    given_up = act(player.api, start(player.api, "1a", kind="daily", date=str(day)), "give-up")
    player.page.goto(f"/#/game/{given_up['id']}")
    double_tap(player, player.control("Play it again"))
    player.expect_moves(0)
    assert player.game()["id"] == given_up["id"] + 1
    assert player.api.get(f"/api/games/{given_up['id'] + 2}").status_code == 404
    win_at_the_table(player, player.game(), beam=20)
    expect(player.dialog).to_contain_text("2 days in a row")
    expect(player.dialog).to_contain_text("Daily, 2 Mar 2024")
    player.check_accessibility()
    player.press("Share")
    player.press("Copy")
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    line = player.page.evaluate("navigator.clipboard.readText()")
    assert line.startswith("FreeCell Coach daily 2024-03-02: I won in ")

    player.page.goto(f"/#/daily?day={day}")
    expect(player.page.get_by_text("You won this one.")).to_be_visible()
    player.press("Share")
    expect(player.dialog.get_by_role("textbox")).to_have_value(re.compile("2024-03-02.*try 2"))


@pytest.mark.long
def test_a_win_that_does_not_count_gives_its_own_reason(desk):
    desk.start("1a", text=READY_TO_FINISH, autoplay="off")
    desk.api.post("/api/stats/reset").raise_for_status()
    desk.press("Finish")
    expect(desk.dialog).to_contain_text("it was begun before you reset them.")
