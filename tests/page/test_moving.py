"""Moving cards by mouse and by finger."""

import re

import pytest
from playwright.sync_api import expect
from support.pointer import Pointer, centre, double_tap
from support.repeats import long_after
from support.tables import board

PEEKED = re.compile(r"\bpeeked\b")


def face(player, card):
    """The part of a card that is seen to travel."""
    return player.card(card).locator(".card-face")


def stop_animations(player):
    """A card that sets off stays in flight for as long as the test needs."""
    browser = player.context.new_cdp_session(player.page)
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})


def test_a_selected_card_shows_where_it_can_go_and_goes_where_tapped(player):
    game = player.start(deal=617)
    player.tap(player.card("QH"))
    targets = player.page.locator("[data-place]:has(.target)")
    expect(targets).to_have_count(len(game["legal"]["QH"]))
    shown = targets.evaluate_all("places => places.map(place => place.dataset.place)")
    assert sorted(shown) == sorted(game["legal"]["QH"])
    player.tap(player.card("KS"))
    player.expect_at("QH", "2")
    player.expect_moves(1)


def test_a_run_is_dragged(player):
    player.start("82", deal=617)
    Pointer(player).drag(centre(player.card("JC")), centre(player.card("QH")))
    player.expect_at("JC", "2")
    Pointer(player).drag(centre(player.card("QH")), centre(player.card("KC")))
    player.expect_at("QH", "3")
    player.expect_at("JC", "3")


def test_a_refused_drag_slides_back_and_names_the_rule(player):
    player.start(deal=617)
    before = player.card("QH").bounding_box()
    Pointer(player).drag(centre(player.card("QH")), centre(player.card("JH")))
    expect(player.message).to_contain_text("Q♥ cannot go on J♥")
    assert player.card("QH").bounding_box() == before
    player.expect_moves(0)


@pytest.mark.long
def test_a_run_that_is_too_long_says_how_many_can_move(player):
    player.start(text=board("9S 8H 7C 6H 5S", "TD", cells="KS KH - -"))
    player.move("9S", "2")
    expect(player.message).to_contain_text("5 cards need more room: you can move 3.")
    player.check_accessibility()


@pytest.mark.long
def test_every_way_of_moving_gives_the_same_reason(desk):
    desk.start("2a", "21", "12", "1b", "1c", deal=617)
    run, keys = desk.card("QS"), desk.page.keyboard
    place = desk.game()["held_back"]["QS"]
    ways = [
        lambda: double_tap(desk, run),
        lambda: Pointer(desk).drag(centre(run), centre(desk.place(place))),
        lambda: desk.move("QS", place),
        lambda: keys.type(f"2{place}"),
        lambda: (run.focus(), keys.press("Enter"), keys.press("Enter")),
    ]
    for way in ways:
        way()
        expect(desk.message).to_contain_text("3 cards need more room: you can move 2.")
        keys.type("f")
        expect(desk.message).to_contain_text("do not win this game yet")

    desk.start(text=board("KD 9S", "2H", "2D", "2C", "2S", cells="TH TD QS QC", home=1))
    double_tap(desk, desk.card("9S"))
    expect(desk.message).to_contain_text("it fits on no column, and no cell is free")
    Pointer(desk).drag(centre(desk.card("AS")), centre(desk.card("2H")))
    expect(desk.message).to_contain_text("A♠ is home")


@pytest.mark.long
def test_any_foundation_takes_a_card_to_its_own(desk):
    desk.start(text=board("KS AD"), autoplay="off")
    desk.tap(desk.card("AD"))
    desk.tap(desk.page.get_by_role("group", name="Spades foundation"))
    expect(
        desk.page.get_by_role("group", name="Diamonds foundation").locator(".card")
    ).to_have_count(1)


def test_a_double_tap_plays_the_obvious_move(player):
    game = player.start(deal=617)
    double_tap(player, player.card("QH"))
    player.expect_at("QH", game["obvious"]["QH"])
    double_tap(player, player.card("7D"))
    expect(player.message).to_contain_text("7♦ is covered")


@pytest.mark.long
@pytest.mark.parametrize("selected", ["QH", "7D"])
def test_a_double_click_plays_whichever_card_was_selected_before(desk, selected):
    game = desk.start(deal=617)
    desk.card(selected).focus()
    desk.page.keyboard.press("Enter")
    expect(desk.card(selected)).to_have_attribute("aria-pressed", "true")
    double_tap(desk, desk.card("QH"))
    desk.expect_at("QH", game["obvious"]["QH"])
    desk.expect_moves(1)


@pytest.mark.long
def test_a_double_click_on_the_destination_plays_one_move(desk):
    desk.start(deal=617)
    desk.tap(desk.card("QH"))
    desk.place("a").dblclick()
    desk.page.keyboard.type("1b")
    desk.expect_at("JD", "b")
    desk.expect_at("QH", "a")


def test_with_one_tap_moves_a_tap_plays_and_a_double_tap_plays_just_once(player):
    player.configure(one_tap=True)
    game = player.start(deal=617)
    player.tap(player.card("QH"))
    player.expect_at("QH", game["obvious"]["QH"])
    double_tap(player, player.card("6C"), apart=0.3, between=lambda: player.expect_moves(2))
    player.page.keyboard.type("4d")
    player.expect_at("4H", "d")
    player.expect_moves(3)


def test_a_long_press_shows_a_covered_card_whole_and_selects_nothing(player):
    player.start(deal=617)
    pointer = Pointer(player)
    pointer.down(centre(player.card("QC")))
    expect(player.card("QC")).to_have_class(PEEKED)
    layers = [
        player.card(card).evaluate("card => +getComputedStyle(card).zIndex")
        for card in ("QC", "KS")
    ]
    assert layers[0] > layers[1]
    pointer.up()
    expect(player.card("QC")).not_to_have_class(PEEKED)
    expect(player.page.locator(".selected")).to_have_count(0)


@pytest.mark.long
def test_a_right_click_shows_a_covered_card_whole(desk):
    desk.start(deal=617)
    desk.page.mouse.move(**centre(desk.card("QC")))
    desk.page.mouse.down(button="right")
    expect(desk.card("QC")).to_have_class(PEEKED)


def test_a_toggle_highlights_the_cards_needed_next(desk):
    desk.start(text=board(home=3))
    needed = desk.page.locator(".needed")
    expect(needed).to_have_count(0)
    desk.press("Highlight")
    expect(needed).to_have_count(4)
    assert sorted(needed.evaluate_all("cards => cards.map(card => card.dataset.card)")) == [
        "4C",
        "4D",
        "4H",
        "4S",
    ]


def test_input_given_while_a_move_is_being_saved_is_played_in_order(player):
    player.start(deal=617)
    # Each of these is still covered, or still where it was, when it is touched.
    taps = [
        centre(player.card("JD")),
        centre(player.place("a")),
        centre(player.card("4S")),
        centre(player.place("b")),
    ]
    drag = centre(player.card("QH")), centre(player.card("KS"))
    undo = centre(player.control("Undo"))
    held, pointer = player.hold("**/moves"), Pointer(player)
    for point in (*taps, undo):
        pointer.tap(point)
    pointer.drag(*drag)
    player.expect_moves(0)
    held.release()
    player.expect_at("QH", "2")
    player.expect_at("JD", "a")
    player.expect_at("4S", "1")
    player.expect_moves(2)


@pytest.mark.long
def test_a_card_in_flight_can_be_played_from_where_it_will_land(new_player):
    player = new_player(reduced_motion="no-preference")
    player.start("8b", deal=617)
    stop_animations(player)
    pointer, cell = Pointer(player), centre(player.place("a"))
    pointer.tap(centre(player.card("JD")))
    pointer.tap(cell)
    player.expect_at("JD", "a")
    assert centre(face(player, "JD")) != pytest.approx(cell, abs=20)
    pointer.tap(cell)
    pointer.tap(centre(player.place("c")))
    player.expect_at("JD", "c")


@pytest.mark.long
def test_a_card_that_is_still_being_dealt_is_played_by_clicking_its_element(new_player):
    player = new_player(reduced_motion="no-preference")
    player.page.goto("/")
    stop_animations(player)
    player.start(deal=617)
    assert centre(face(player, "QH")) != pytest.approx(centre(player.card("QH")), abs=20)
    player.move("QH", "2")
    player.expect_at("QH", "2")


@pytest.mark.long
@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_cards_glide_unless_the_system_asks_for_less_motion(new_player, motion, glides):
    player = new_player(reduced_motion=motion)
    player.start("8b", deal=617)
    stop_animations(player)
    player.page.keyboard.type("1a")
    player.expect_at("JD", "a")
    assert player.card("JD").evaluate("card => card.getAnimations().length > 0") == glides


@pytest.mark.long
def test_with_no_move_left_the_table_offers_undo_and_restart(player):
    player.start("1a", "2b", "3c", deal=1)
    player.move("6H", "d")
    expect(player.message).to_contain_text("No moves are left")
    player.check_accessibility()
    expect(player.page.get_by_role("button", name="Undo")).to_have_count(1)
    player.tap(player.message.get_by_text("Undo"))
    player.expect_moves(3)
    player.press("Redo")
    player.tap(player.message.get_by_role("button", name="Restart"))
    player.expect_moves(0)


@pytest.mark.long
def test_a_dropped_card_glides_on_from_where_it_was_let_go(new_player):
    player = new_player(reduced_motion="no-preference")
    player.start("1a", deal=617)
    stop_animations(player)
    let_go = {axis: at + 30 for axis, at in centre(player.card("KS")).items()}
    Pointer(player).drag(centre(player.card("QH")), let_go)
    player.expect_at("QH", "2")
    assert centre(face(player, "QH")) == pytest.approx(let_go, abs=2)


@pytest.mark.parametrize("typed", long_after(1, [False, True]))
def test_a_card_sets_off_at_once_but_counts_only_once_it_is_saved(desk, typed):
    desk.start(deal=617)
    saves = desk.hold("**/moves")
    if typed:
        desk.page.keyboard.type("1a")
    else:
        desk.move("JD", "a")
    expect(desk.place("a").locator("[data-card='JD']")).to_be_visible()
    desk.expect_moves(0)
    expect(desk.page.locator("#announcer")).not_to_contain_text("to cell a")
    saves.release()
    desk.expect_moves(1)
    expect(desk.page.locator("#announcer")).to_contain_text("to cell a")

    refusal = {"error": {"code": "storage", "message": "The disk is full."}}
    desk.intercept("**/moves", lambda route: route.fulfill(status=507, json=refusal))
    desk.move("QH", "b")
    expect(desk.message).to_contain_text("The disk is full.")
    desk.expect_at("QH", "8")
    desk.expect_moves(1)
