"""Hints, "Can I still win?", "Show me" and retries, at the table."""

import re

import pytest
from playwright.sync_api import expect
from support.endings import SHORT_ENDING
from support.playing import act
from support.pointer import double_tap

LOSING_START = ("1a", "2b", "3c", "4d")
"""Deal 1 is lost by the fourth of these, and has no move left."""


def sign(player):
    return player.page.locator(".verdict-sign")


def run_out_of_time(player, route, **changes):
    """Make the quick search say "unknown". The longer one is left as it is."""

    def answer(intercepted):
        request = intercepted.request
        if "longer=true" in request.url or '"longer":true' in (request.post_data or ""):
            return intercepted.continue_()
        unknown = {"verdict": "unknown", "message": "The search ran out.", **changes}
        return intercepted.fulfill(json=intercepted.fetch().json() | unknown)

    player.intercept(route, answer)


def test_a_hint_gives_the_goal_then_the_card_then_the_place_then_plays(player):
    player.start(deal=617)
    hint = player.hint()
    marked, arrow = player.page.locator(".marked"), player.page.locator(".table-arrow path")
    player.press("Hint")
    plan = hint["plan"]
    expect(player.message).to_contain_text(f"{plan['label']}: step 1 of {plan['steps']}")
    expect(player.message).to_contain_text(plan["task"])
    expect(player.card(hint["aim"]["card"])).to_have_accessible_description("the aim")
    expect(marked).to_have_count(0)
    player.press("Hint")
    expect(marked).to_have_attribute("data-card", hint["card"])
    expect(arrow).to_have_count(0)
    player.press("Hint")
    expect(player.message).to_contain_text(hint["reason"])
    expect(player.message).to_contain_text(f"Proved to win in {hint['moves_left']} moves")
    expect(player.place(hint["to"]).locator(".marked")).to_have_count(1)
    expect(arrow).to_have_count(1)
    player.check_accessibility()
    player.press("Play it")
    player.expect_at(hint["card"], hint["to"])
    expect(marked).to_have_count(0)
    expect(player.message).to_contain_text(f"{plan['steps'] - 1} moves to go")
    player.press("What next?")
    expect(player.message).to_contain_text(f"{plan['label']}: step 2 of {plan['steps']}")


@pytest.mark.long
def test_a_double_click_does_one_thing_and_the_focus_stays_in_sight(desk):
    desk.start(deal=617)
    desk.press("Hint")
    desk.press("Which card?")
    double_tap(desk, desk.control("Where to?"))
    expect(desk.control("Play it")).to_be_focused()
    assert desk.game()["moves"] == 0
    desk.page.keyboard.press("Enter")
    desk.expect_moves(1)
    expect(desk.page.locator(".table :focus-visible")).to_have_count(1)

    held = desk.hold("**/hint")
    double_tap(desk, desk.control("Show me"))
    expect(desk.message).to_contain_text("Looking for a win")
    desk.page.clock.install()
    desk.page.clock.pause_at(desk.page.evaluate("Date.now()") / 1000 + 60)
    held.release()
    expect(desk.message).to_contain_text("Proved to win")
    expect(desk.page.get_by_role("group", name="Show me")).to_contain_text("Pause")
    reading = 1000 + 300 * len(desk.hint()["reason"].split())
    desk.page.clock.run_for(reading - 1)
    expect(desk.page.locator(".table-arrow path")).to_have_count(1)
    assert desk.game()["moves"] == 1
    desk.page.clock.run_for(1)
    desk.expect_moves(2)


@pytest.mark.long
def test_the_whole_hint_comes_in_one_tap_and_fits_a_phone_on_its_side(new_player):
    player = new_player("landscape")
    player.page.set_viewport_size({"width": 740, "height": 360})
    player.configure(whole_hint=True)
    player.start(deal=617)
    longest = "Park 10♣ in a free cell, to work down to Q♦ and make a place for J♠. " * 2
    player.intercept(
        "**/hint", lambda route: route.fulfill(json=route.fetch().json() | {"reason": longest})
    )
    player.press("Hint")
    expect(player.control("Play it")).to_be_in_viewport(ratio=1)
    expect(player.page.locator(".table-arrow path")).to_have_count(1)
    expect(player.message).to_be_in_viewport(ratio=1)
    assert player.message.evaluate("(box) => box.scrollHeight - box.clientHeight") == 0


def test_moves_are_marked_as_keeping_the_win_losing_it_or_not_known(phone):
    def leave_one_open(route):
        analysis = route.fetch().json()
        analysis["legal"]["8S"]["d"] = "unknown"
        next(move for move in analysis["moves"] if move["card"] == "8S")["verdict"] = "unknown"
        route.fulfill(json=analysis)

    def shape(card):
        return phone.card(card).locator(".mark-badge path").first.get_attribute("d")

    phone.configure(one_tap=True)
    phone.start(*LOSING_START[:3], deal=1)
    phone.intercept("**/analysis*", leave_one_open)
    phone.press("Menu")
    phone.press("Which moves keep the win?")
    expect(phone.message).to_contain_text("3 of 8 moves keep the win. 1 move is not known")
    assert phone.game()["helped"]
    expect(phone.card("6D")).to_have_accessible_description("keeps the win")
    expect(phone.card("6H")).to_have_accessible_description("loses")
    expect(phone.card("8S")).to_have_accessible_description("is not known to win or lose")
    assert len({shape("6D"), shape("6H"), shape("8S")}) == 3
    expect(phone.card("6S").locator(".mark-badge")).to_have_count(0)
    phone.check_accessibility()

    phone.tap(phone.card("6H"))
    expect(phone.message).to_contain_text("Moving 6♥ A free cell loses.")
    expect(phone.page.locator(".mark-badge")).to_have_count(1)
    expect(phone.place("d").locator(".slot")).to_have_accessible_description("loses")
    phone.tap(phone.place("d"))
    phone.expect_moves(4)
    expect(phone.page.locator(".mark-badge")).to_have_count(0)


@pytest.mark.long
def test_with_no_move_left_rewind_goes_back_to_the_losing_move_and_says_why(desk):
    desk.start(*LOSING_START, deal=1)
    expect(desk.message).to_contain_text("No moves are left")
    assert not desk.game()["helped"]
    desk.press("Rewind")
    desk.expect_moves(3)
    expect(desk.message).to_contain_text("Back before move 4, 6♥ to cell d, which lost the game.")
    expect(desk.message).to_contain_text("That filled your last free cell.")
    expect(desk.card("AC")).to_have_class(re.compile("marked"))
    assert desk.game()["helped"]


@pytest.mark.long
def test_a_move_does_not_wait_for_a_hint_and_drops_it(desk):
    desk.start(deal=617)
    held = desk.hold("**/hint")
    desk.press("Hint")
    expect(desk.message).to_contain_text("Looking for a win")
    desk.move("JD", "a")
    desk.expect_moves(1)
    held.release()
    expect(desk.message).to_have_count(0)


def test_in_a_lost_game_the_hint_says_so_and_shows_an_unproved_move(phone):
    phone.start(deal=11982)
    phone.press("Hint")
    expect(phone.message).to_contain_text("cannot be won")
    expect(phone.message).to_contain_text("Unproved")
    expect(phone.page.locator(".table-arrow path")).to_have_count(1)
    phone.check_accessibility()
    phone.press("Why?")
    expect(phone.message).to_contain_text("never could be won")
    expect(phone.control("Rewind")).to_have_count(0)


@pytest.mark.long
def test_a_hint_that_does_not_know_offers_a_longer_search(desk):
    desk.start(deal=617)
    run_out_of_time(desk, "**/hint", proved=False, goal=None, reason=None, moves_left=None)
    desk.press("Hint")
    expect(desk.message).to_contain_text("The search ran out. You could try")
    expect(desk.message).to_contain_text("Unproved")
    desk.press("Search longer")
    expect(desk.control("Which card?")).to_be_visible()


@pytest.mark.long
def test_a_verdict_that_is_not_known_offers_a_longer_search(desk):
    desk.start(deal=617)
    run_out_of_time(desk, "**/verdict*")
    desk.press("Can I still win")
    desk.press("Search longer")
    expect(desk.message).to_contain_text("can still be won")
    assert not desk.game()["helped"]


def test_the_losing_move_is_named_and_one_tap_rewinds_to_before_it(player):
    player.start(*LOSING_START, deal=1)
    expect(sign(player)).to_be_hidden()
    player.press("Can I still win")
    expect(player.message).to_contain_text(re.compile("lost at move 4.*6♥"))
    assert player.game()["helped"]
    expect(player.message).to_contain_text("That filled your last free cell. After that, A♣")
    expect(player.card("AS")).to_have_accessible_description("can never go home")
    expect(player.card("6H")).to_have_class(re.compile("marked"))
    advice = player.control("How to avoid it")
    expect(advice).to_have_attribute("href", "#/learn/strategy?cause=last_cell")
    player.check_accessibility()
    player.press("Rewind")
    player.expect_moves(3)
    expect(player.message).to_contain_text("Back before move 4")
    player.press("Redo")
    player.expect_at("6H", "d")


@pytest.mark.long
def test_when_only_autoplay_is_at_fault_one_tap_mends_it(desk):
    desk.start(deal=1941, autoplay="all")
    desk.press("Can I still win")
    expect(desk.message).to_contain_text("“all” would send home a card that you need")
    desk.press("Use safe")
    expect(desk.message).to_have_text("This game can still be won.")


@pytest.mark.long
def test_the_quiet_sign_never_delays_a_move_or_shows_an_old_verdict(phone):
    phone.configure(show_verdict=True)
    phone.start(*LOSING_START[:3], deal=1)
    expect(sign(phone)).to_have_text("Yes")
    phone.check_accessibility()
    held = phone.hold("**/verdict*")
    phone.move("6H", "d")
    phone.expect_moves(4)
    assert sign(phone).inner_text() == ""
    held.release()
    expect(sign(phone)).to_have_text("No")
    assert phone.game()["helped"]


@pytest.mark.long
def test_show_me_pauses_steps_and_lets_the_player_take_over(player):
    player.start(deal=617)
    held = player.hold("**/hint")
    player.press("Show me")
    controls = player.page.get_by_role("group", name="Show me")
    player.tap(controls.get_by_role("button", name="Pause"))
    held.release()
    expect(player.message).to_contain_text("Proved to win")
    player.check_accessibility()
    player.expect_moves(0)
    player.press("Step")
    player.press("Step")
    player.expect_moves(2)
    player.press("Take over")
    expect(controls).to_be_hidden()
    expect(player.message).to_have_count(0)
    assert player.game()["moves"] == 2


def test_show_me_plays_on_to_the_win(desk):
    desk.configure(animation="fast")
    game = desk.start(deal=617)
    while (hint := desk.hint())["moves_left"] > 3:
        game = act(desk.api, game, "moves", card=hint["card"], to=hint["to"])
    desk.page.reload()
    desk.expect_moves(game["moves"])
    desk.page.clock.install()
    desk.page.keyboard.press("s")
    for left in range(hint["moves_left"], 0, -1):
        expect(desk.message).to_contain_text(f"Proved to win in {left} move")
        desk.page.clock.fast_forward(6000)
    expect(desk.dialog).to_contain_text("with help")


def test_a_retry_praises_a_move_that_keeps_the_win_and_offers_back_one_that_loses(phone):
    original = phone.start(*LOSING_START, deal=1)
    retry = phone.api.post(f"/api/games/{original['id']}/retry", json={"step": 3}).json()
    phone.page.goto(f"/#/game/{retry['id']}?review={original['id']}")
    expect(phone.message).to_contain_text("Try again from here")
    phone.move("6H", "d")
    expect(phone.message).to_contain_text("That move loses the game")
    phone.press("Take it back")
    phone.expect_moves(3)
    expect(phone.message).to_contain_text("Try again from here")
    expect(phone.control("Back to review")).to_be_visible()
    hint = phone.hint()
    phone.move(hint["card"], hint["to"])
    expect(phone.message).to_contain_text("keeps the win")
    expect(phone.control("Back to review")).to_have_attribute("href", f"#/review/{original['id']}")
    assert phone.api.get(f"/api/games/{original['id']}").json()["revision"] == original["revision"]


@pytest.mark.long
def test_a_retried_detour_is_told_what_it_costs(desk):
    game = desk.start(text=SHORT_ENDING)
    best, *_, worst = desk.api.get(f"/api/games/{game['id']}/analysis").json()["moves"]
    assert worst["wasted"] > 0
    act(desk.api, act(desk.api, game, "moves", card=worst["card"], to=worst["to"]), "give-up")
    desk.page.goto(f"/#/review/{game['id']}?move=1")
    desk.press("Try again from here")
    expect(desk.message).to_contain_text("find a shorter way")
    desk.move(worst["card"], worst["to"])
    expect(desk.message).to_contain_text(f"keeps the win, but it adds {worst['wasted']} move")
    desk.press("Take it back")
    desk.expect_moves(0)
    desk.move(best["card"], best["to"])
    expect(desk.message).to_contain_text("Well played: that move keeps the win, and no move wins")
    desk.press("Back to review")
    expect(desk.page.get_by_role("slider", name="Move")).to_have_value("1")
