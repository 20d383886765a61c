"""The home screen, links to deals, and the New game dialog."""

import re

import pytest
from playwright.sync_api import expect
from support.playing import act, reload, start, win
from support.screens import given_up_game

from freecell.deals import deal
from freecell.rules import write_board


def heading(player):
    return player.page.get_by_role("heading", level=1)


def games(player):
    return player.api.get("/api/games").json()["games"]


@pytest.mark.long
def test_the_home_screen_is_drawn_before_any_answer_and_nothing_moves(player):
    for number in (1, 2, 3, 4):
        start(player.api, "1a", deal=number)
    calls = player.hold(re.compile(r"(?<!/js)/api/"))
    player.page.goto("/")
    steady = [heading(player), player.control("New game"), player.control("Settings")]
    before = [part.bounding_box() for part in steady]
    expect(steady[-1]).to_be_in_viewport(ratio=1)
    calls.release()
    expect(player.control("Continue")).to_contain_text("Deal #4")
    expect(player.control("Your mistakes")).to_contain_text("None yet")
    assert [part.bounding_box() for part in steady] == before


def test_the_home_screen_keeps_every_unfinished_game(player):
    player.page.goto("/")
    for name in ("New game", "Warm-up", "Learn"):
        expect(player.control(name)).to_be_in_viewport()
    expect(player.control("Continue")).to_have_count(0)
    for number in (1, 2, 3, 4, 617):
        player.start("1a", deal=number)
    player.press("Save and exit")
    expect(player.control("Continue")).to_contain_text("Deal #617 · 1 move")
    player.check_accessibility()
    assert player.overflow()[0] == 0
    player.press("Show 1 more")
    expect(player.page.locator(".unfinished strong")).to_have_text(
        ["Deal #4", "Deal #3", "Deal #2", "Deal #1"]
    )
    player.press("Deal #1")
    player.expect_at("6S", "a")


def test_a_link_to_a_deal_resumes_its_unfinished_game(desk):
    desk.page.goto("/?deal=617")
    desk.move("JD", "a")
    desk.expect_moves(1)
    desk.page.goto("/?deal=617")
    desk.expect_at("JD", "a")
    expect(desk.page.locator(".status-deal")).to_contain_text("Expert")
    assert len(desk.api.get("/api/games").json()["games"]) == 1


@pytest.mark.long
def test_a_bad_address_says_what_is_wrong_and_starts_nothing(desk):
    for number, complaint in [
        ("0", "8,589,934,591"),
        ("<i>x", "'<i>x' is not a deal number"),
        ("../home", "not a deal number"),
    ]:
        desk.page.goto(f"/?deal={number}")
        expect(desk.page.locator("#toast")).to_contain_text(complaint)
        expect(desk.control("New game")).to_be_visible()
    desk.page.goto("/#/game/99")
    expect(desk.page.locator("main")).to_contain_text("This game is not here")
    desk.check_accessibility()
    assert desk.api.get("/api/games").json()["games"] == []


def test_a_warm_up_is_easy_and_shows_the_sign(desk):
    desk.page.goto("/")
    desk.control("Warm-up").dblclick()
    expect(desk.page.locator(".status-deal")).to_contain_text("Warm-up · Easy")
    expect(desk.page.locator(".verdict-sign")).to_have_text("Yes")
    assert len(desk.api.get("/api/games").json()["games"]) == 1


def test_the_daily_deal_is_that_of_the_players_date_and_is_resumed(new_player):
    player = new_player(timezone_id="Pacific/Kiritimati")
    player.page.clock.set_fixed_time("2024-02-28T12:00:00Z")
    player.page.goto("/")
    player.press("Daily deal")
    game = player.game()
    assert game["date"] == "2024-02-29"
    player.press("Save and exit")
    player.press("Daily deal")
    assert player.game()["id"] == game["id"]


@pytest.mark.parametrize(
    ("choice", "shown"), [("Random deal", "Easy|Medium|Hard|Expert"), ("Hard", "Hard")]
)
def test_a_random_deal_of_each_kind_is_remembered(desk, choice, shown):
    desk.page.goto("/")
    desk.press("New game")
    desk.press(choice)
    expect(desk.page.locator(".status-deal")).to_contain_text(re.compile(shown))
    assert desk.game()["cells"] == 4
    desk.page.reload()
    desk.press("New game")
    expect(desk.control(choice)).to_be_focused()
    expect(desk.dialog.locator("[aria-current]")).to_contain_text([choice])


@pytest.mark.long
def test_a_challenge_that_an_older_release_remembered_is_dealt_as_a_table(desk):
    desk.page.add_init_script("localStorage['last-random-deal'] ??= JSON.stringify('1 cell')")
    desk.page.goto("/")
    desk.press("Play")
    expect(desk.page.locator(".status-deal")).to_have_text(re.compile(r"#\d+FreeCell · 1\scell$"))
    assert desk.game()["cells"] == 1


def test_a_deal_by_number_and_the_next_say_whether_they_were_won_before(phone):
    win(phone.api, start(phone.api, deal=1618))
    phone.page.goto("/")
    phone.press("New game")
    field = phone.page.get_by_label("Deal number")
    for typed, fact in [
        ("1618", "Won before"),
        ("11982", "Unwinnable"),
        ("9999999999", "8,589,934,591"),
        ("1,617", "Not won yet"),
    ]:
        field.fill(typed)
        expect(phone.page.locator(".deal-facts")).to_contain_text(fact)
    phone.press("Play")
    expect(heading(phone)).to_have_text("Deal #1617")
    phone.press("New game")
    expect(phone.control("Next deal")).to_contain_text("#1618 · Won before")
    phone.check_accessibility()
    phone.press("Next deal")
    expect(heading(phone)).to_have_text("Deal #1618")
    assert [game["deal"] for game in games(phone)] == [1618, 1617, 1618]


def test_the_next_deal_is_on_the_same_table_if_this_one_was_chosen_by_number(phone):
    phone.start(variant="seahaven", kind="random")
    phone.press("New game")
    expect(phone.dialog.get_by_text("Daily deal")).to_be_visible()
    phone.press("Close")
    phone.start(deal=5, variant="seahaven", cells=5)
    phone.press("New game")
    phone.press("Next deal")
    expect(heading(phone)).to_have_text("Deal #6")
    assert (phone.game()["variant"], phone.game()["cells"]) == ("seahaven", 5)


def test_restart_keeps_the_redo_line_and_giving_up_asks_first(phone):
    phone.start("1a", "1b", deal=617)
    phone.press("New game")
    phone.press("Restart")
    phone.expect_moves(0)
    for dialog in ("New game", "Menu"):
        phone.press(dialog)
        expect(phone.control("Restart")).to_be_disabled()
        phone.press("Close")
    phone.press("Redo")
    phone.expect_moves(1)
    for answer, status in [("Keep playing", "playing"), ("Give up", "given_up")]:
        phone.press("New game")
        phone.press("Give up")
        phone.press(answer)
        expect(phone.message).to_have_count(int(status == "given_up"))
        assert phone.game()["status"] == status
    expect(phone.message).to_contain_text("You gave this game up")
    phone.check_accessibility()
    phone.press("Play another")
    expect(phone.dialog).to_have_accessible_name("New game")


def test_markup_in_a_title_shows_as_text(phone):
    title = "<img src=x onerror=alert(1)> <b>A long title</b> that goes on well past the edge"
    phone.start("1a", text=f"{title}\n{write_board(deal(617))}")
    expect(heading(phone)).to_have_text(title)
    expect(phone.page.locator(".clock")).to_be_in_viewport(ratio=1)
    phone.press("Save and exit")
    expect(phone.control("Continue")).to_contain_text(title)
    expect(phone.page.locator("main img, main b")).to_have_count(0)
    assert phone.overflow()[0] == 0


@pytest.mark.long
def test_a_double_click_opens_a_dialog_and_leaves_it_open(desk):
    desk.start(deal=617)
    desk.control("New game").dblclick()
    desk.press("Next deal")
    expect(desk.page.get_by_role("heading", name="Deal #618")).to_be_visible()


@pytest.mark.long
def test_the_complaint_about_a_link_stays_behind_on_the_home_screen(desk):
    desk.page.goto("/?deal=0")
    expect(desk.page.locator(".toast")).to_contain_text("There is no deal 0")
    desk.press("Warm-up")
    expect(desk.page.locator("[data-game]")).to_be_visible()
    assert desk.page.locator(".toast").count() == 0


@pytest.mark.long
def test_only_the_players_own_game_is_continued_or_resumed(desk):
    own = start(desk.api, "1a", deal=617)
    start(desk.api, "2a", deal=617, cells=1)
    lost = given_up_game(desk.api, "1a", "1b", deal=617)
    retry = desk.api.post(f"/api/games/{lost['id']}/retry", json={"step": 1}).json()
    act(desk.api, retry, "moves", notation="2b")
    start(desk.api, text="#617\n3a")
    start(desk.api, deal=617)
    desk.page.goto("/?deal=617")
    desk.expect_at("JD", "a")
    assert desk.game()["id"] == own["id"]
    desk.move("KS", "b")
    desk.expect_moves(2)
    desk.press("New game")
    desk.page.get_by_label("Deal number").fill("617")
    desk.press("Resume your game")
    expect(desk.dialog).to_have_count(0)
    desk.start(deal=5)
    desk.press("Save and exit")
    expect(desk.control("Continue")).to_have_attribute("href", f"#/game/{own['id']}")


@pytest.mark.long
def test_a_daily_deal_is_won_by_playing_it_again_and_is_then_not_dealt_anew(desk):
    desk.page.clock.set_fixed_time("2024-03-15T12:00:00Z")
    lost = given_up_game(desk.api, kind="daily", date="2024-03-15")
    desk.page.goto(f"/#/game/{lost['id']}")
    expect(desk.page.locator(".status-deal")).to_contain_text("Daily, 15 Mar")
    desk.press("New game")
    desk.control("Play it again").dblclick()
    desk.expect_moves(0)
    again = desk.game()
    desk.press("Save and exit")
    expect(desk.control("Play")).to_be_visible()
    win(desk.api, reload(desk.api, again))
    desk.page.reload()
    expect(desk.control("Daily deal")).to_contain_text("Won today")
    desk.press("Daily deal")
    expect(desk.page.get_by_text("You won this one.")).to_be_visible()
    assert [game["status"] for game in games(desk)] == ["won", "given_up"]


@pytest.mark.long
def test_closing_new_game_calls_off_the_deal_that_is_being_found(desk):
    game = desk.start("1a", deal=617)
    desk.hold("**/api/games")
    desk.press("New game")
    desk.press("Expert")
    expect(desk.dialog).to_contain_text("Finding a deal…")
    with desk.page.expect_event("requestfailed", lambda request: request.url.endswith("/games")):
        desk.press("Close")
    desk.move("KS", "b")
    desk.expect_moves(2)
    assert desk.game()["id"] == game["id"]
