"""Statistics, past games, and the daily deal's calendar."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from support.playing import act, start, win
from support.screens import (
    ask,
    choose,
    expect_figure,
    expect_sound_screen,
    given_up_game,
    heading,
)


def helped_win(api, number):
    game = start(api, deal=number)
    act(api, game, "hint")
    return win(api, game)


def games_listed(player):
    return player.page.locator(".past-games li")


def day(player, name):
    return player.page.get_by_role("radio", name=name)


@pytest.mark.long
def test_with_nothing_played_the_screens_invite_a_game(phone):
    phone.page.goto("/")
    phone.press("Statistics")
    expect(heading(phone, "Your record starts")).to_be_visible()
    expect(phone.page.get_by_text("A game counts from its first move")).to_be_visible()
    expect(phone.page.get_by_text("A game is lost only when you give it up")).to_be_visible()
    expect_sound_screen(phone)
    phone.press("Past games")
    expect(heading(phone, "No games yet")).to_be_visible()
    phone.press("New game")
    expect(phone.dialog).to_be_visible()


def test_statistics_count_help_apart_and_open_a_win_in_review(player):
    given_up_game(player.api, deal=1)
    wins = [win(player.api, start(player.api, deal=617)), helped_win(player.api, 2)]
    start(player.api, "1a", deal=3)
    pars = [ask(player.api, game, "par")["par"] for game in wins]
    player.page.goto("/#/stats")
    figures = {"Played": 4, "Won": 2, "Streak": 2, "Best streak": 2}
    figures |= {"Won without help": 1, "Won with help": 1, "Lost": 1, "Unfinished": 1}
    for name, value in figures.items():
        expect_figure(player, name, value)
    expect(player.page.locator(".outcomes-ring")).to_have_text("50% won")
    expect_figure(player, "Average moves", round(sum(game["moves"] for game in wins) / 2 + 0.01))
    expect(player.page.locator("section:has(.best-times)")).to_contain_text(
        [re.compile(r"^Best times\d.* Deal #617 [^#]+$"), re.compile(r"with help.* Deal #2 [^#]+$")]
    )
    bars = player.page.locator(".par-bars a")
    expect(bars.last).to_have_accessible_name(
        f"Deal #2: {wins[1]['moves']} moves, par {pars[1]}, with help"
    )
    expect_sound_screen(player)
    player.tap(bars.first)
    expect(heading(player, "Review: Deal #617")).to_be_visible()
    player.press("Back")
    expect(heading(player, "Statistics")).to_be_visible()


def test_past_games_are_filtered_and_open_in_review_or_at_the_table(player):
    helped_win(player.api, 617)
    given_up_game(player.api, deal=1)
    start(player.api, "1a", deal=3)
    player.page.goto("/#/games")
    expect(games_listed(player)).to_contain_text(["Unfinished", "Given up", "Won with help"])
    expect_sound_screen(player)
    choose(player, "Given up")
    expect(games_listed(player)).to_have_count(1)
    player.press("Deal #1")
    expect(heading(player, "Review: Deal #1")).to_be_visible()
    player.page.reload()
    player.press("Back")
    expect(games_listed(player)).to_contain_text(["Given up"])
    expect(games_listed(player)).to_have_count(1)
    choose(player, "Unfinished")
    player.press("Deal #3")
    player.expect_moves(1)


@pytest.mark.long
def test_older_games_come_a_page_at_a_time(desk):
    for number in range(1, 33):
        start(desk.api, "1a", deal=number)
    desk.page.goto("/#/games")
    expect(games_listed(desk)).to_have_count(30)
    desk.press("Show older games")
    expect(games_listed(desk).locator("strong")).to_have_text(
        [f"Deal #{number}" for number in range(32, 0, -1)]
    )
    expect(desk.control("Deal #2")).to_be_focused()
    expect(desk.control("Show older games")).to_have_count(0)
    desk.press("Deal #1")
    desk.expect_moves(1)
    desk.page.go_back()
    expect(desk.control("Deal #1")).to_be_in_viewport()


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "zone", "today", "name", "streak"),
    [
        ("desk", "Pacific/Auckland", "2024-03-02", "2 March, today", 0),
        ("phone", "America/Los_Angeles", "2024-03-01", "1 March, today", 2),
    ],
)
def test_today_and_the_streak_go_by_the_players_date(new_player, size, zone, today, name, streak):
    player = new_player(size, timezone_id=zone)
    player.page.clock.set_fixed_time(datetime(2024, 3, 1, 20, tzinfo=UTC))
    for date in ("2024-02-28", "2024-02-29"):
        win(player.api, start(player.api, kind="daily", date=date))
    player.page.goto("/#/daily")
    expect(day(player, name)).to_be_checked()
    expect(day(player, re.compile(r"\b3 March"))).to_be_disabled()
    expect_figure(player, "Day streak", streak)
    expect_figure(player, "Best streak", 2)
    player.press("Play today’s deal")
    expect(player.page.locator("[data-game]")).to_be_visible()
    assert player.game()["date"] == today


def test_the_calendar_shows_each_days_result_and_leads_to_its_game(player):
    player.page.clock.set_fixed_time(datetime(2024, 3, 15, 12, tzinfo=UTC))
    won = win(player.api, start(player.api, kind="daily", date="2024-02-29"))
    given_up_game(player.api, kind="daily", date="2024-02-05")
    begun = start(player.api, "1a", kind="daily", date="2024-02-06")
    player.page.goto("/#/daily")
    player.press("Previous month")
    expect(heading(player, "February 2024")).to_be_visible()
    expect(player.page.get_by_role("radio")).to_have_count(29)
    monday = player.page.get_by_text("Mon", exact=True).bounding_box()
    assert day(player, "5 February, given up").bounding_box()["x"] == pytest.approx(monday["x"])
    expect_sound_screen(player)
    player.tap(day(player, "29 February, won"))
    expect(player.control("Review")).to_have_attribute("href", f"#/review/{won['id']}")
    player.press("Review")
    expect(heading(player, "Review: Deal")).to_be_visible()
    player.press("Back")
    expect(day(player, "29 February, won")).to_be_checked()
    player.tap(day(player, "6 February, unfinished"))
    player.press("Continue")
    player.expect_moves(1)
    assert player.game()["id"] == begun["id"]


@pytest.mark.long
def test_the_calendar_turns_at_midnight(desk):
    desk.page.clock.set_fixed_time(datetime(2024, 2, 29, 12, tzinfo=UTC))
    desk.page.goto("/#/daily")
    expect(day(desk, "29 February, today")).to_be_checked()
    desk.page.clock.set_fixed_time(datetime(2024, 3, 1, 12, tzinfo=UTC))
    expect(day(desk, "1 March, today")).to_be_checked()


@pytest.mark.long
def test_past_games_lists_what_statistics_count_also_after_a_reset(phone):
    given_up_game(phone.api, deal=1)
    start(phone.api, deal=2)
    start(phone.api, text="#3\n1a")
    phone.page.goto("/#/games")
    expect(games_listed(phone).locator("strong")).to_have_text(["Deal #1"])
    phone.press("Statistics")
    expect_figure(phone, "Played", 1)
    phone.press("Reset statistics")
    phone.press("Reset statistics")
    expect(heading(phone, "Your record starts again")).to_be_visible()
    phone.press("Past games")
    expect(heading(phone, "No games that count")).to_be_visible()
    phone.tap(phone.page.get_by_role("switch", name="Show games that do not count"))
    expect(games_listed(phone).filter(has_text="Not counted")).to_have_count(3)


def test_a_deleted_game_leaves_continue_the_calendar_and_an_open_tab(desk, new_player):
    desk.page.clock.set_fixed_time(datetime(2024, 3, 15, 12, tzinfo=UTC))
    start(desk.api, "1a", deal=1)
    other = new_player()
    name = f"Deal #{other.start('1a', kind='daily', date='2024-03-15')['deal']}"
    desk.page.goto("/#/games")
    desk.press(f"Delete {name}")
    expect(desk.dialog).to_contain_text("It will be taken off the calendar for 15 Mar.")
    desk.press("Keep it")
    desk.press(f"Delete {name}")
    desk.press("Delete")
    expect(games_listed(desk)).to_have_count(1)
    expect(desk.control("Deal #1")).to_be_focused()
    expect(other.page.locator("main")).to_contain_text("deleted")
    desk.press("Daily deal")
    expect(desk.control("Play today’s deal")).to_be_visible()
    desk.press("Back")
    expect(desk.control("Continue")).to_contain_text("Deal #1 ")


def test_losing_moves_become_a_habit_with_its_strategy_page_and_mistakes_that_are_due(phone):
    for cells in ("abcd", "dcba"):
        moves = [column + cell for column, cell in zip("1234", cells, strict=True)]
        ask(phone.api, start(phone.api, *moves, deal=1), "verdict")
    (habit,) = phone.api.get("/api/stats").json()["habits"]
    due = phone.api.get("/api/training").json()["mistakes_due"]
    phone.page.goto("/")
    expect(phone.control("Your mistakes")).to_contain_text(f"{due} due")
    phone.press("Statistics")
    expect(phone.control("2 of your last 2 losses")).to_be_visible()
    expect_sound_screen(phone)
    phone.press("2 of your last 2 losses")
    expect(phone.page).to_have_url(re.compile(rf"#/learn/strategy\?cause={habit['kind']}$"))
    expect(heading(phone, "Learn").first).to_be_visible()
    phone.press("Back")
    expect(heading(phone, "Your habits")).to_be_visible()


@pytest.mark.long
def test_back_leads_to_the_table_that_was_left_and_in_the_end_home(desk):
    game = desk.start("1a", deal=617)
    desk.press("Menu")
    desk.press("Learn")
    desk.press("Strategy")
    expect(desk.control("Strategy")).to_have_attribute("aria-current", "page")
    desk.press("Back")
    desk.expect_moves(1)
    act(desk.api, game, "give-up")
    desk.page.goto("about:blank")
    desk.page.goto(f"/#/review/{game['id']}")
    for screen in ("Review: Deal #617", "Past games"):
        expect(heading(desk, screen)).to_be_visible()
        desk.press("Back")
    expect(desk.control("Warm-up")).to_be_visible()
