"""The board editor."""

import json
from itertools import chain, zip_longest

import pytest
from playwright.sync_api import expect
from support.playing import start
from support.samples import UNDER_WAY
from support.screens import choose, choose_cells, expect_sound_screen, expect_table, heading

from freecell import deal
from freecell.cards import SUITS

DEAL_617 = deal(617)
BY_COLUMN = list(chain(*DEAL_617.columns))
BY_ROW = list(filter(None, chain(*zip_longest(*DEAL_617.columns))))


def open_editor(player):
    player.page.goto("/#/import")
    player.press("Copy a board by tapping")
    expect(offered(player)).to_have_count(52)


def offered(player):
    return player.page.locator(".picker button:visible")


def pick(player, *cards):
    for card in cards:
        rank = card[0].replace("T", "10")
        player.tap(player.page.locator(f".picker [data-suit='{card[1]}']:text-is('{rank}')"))


def expect_column(player, place, cards):
    shown = player.place(place).locator("[data-card]")
    expect(shown).to_have_count(len(cards))
    assert [card.get_attribute("data-card") for card in shown.all()] == cards


def position_played(player):
    player.press("Play this board")
    expect(player.page.locator("[data-game]")).to_be_visible()
    return player.game()["position"]


@pytest.mark.long
def test_a_deal_is_copied_with_one_tap_a_card(phone):
    open_editor(phone)
    pick(phone, *BY_COLUMN[:10])
    expect(offered(phone)).to_have_count(42)
    expect(phone.page.get_by_role("button", name="7 of diamonds", exact=True)).to_have_count(0)
    expect(offered(phone).last).to_be_in_viewport(ratio=1)
    assert phone.overflow() == (0, 0)
    expect_sound_screen(phone)
    pick(phone, *BY_COLUMN[10:])
    expect(heading(phone, "All 52 cards are placed")).to_be_visible()
    expect_sound_screen(phone)
    assert position_played(phone) == DEAL_617.to_json()
    phone.page.go_back()
    expect(heading(phone, "All 52 cards are placed")).to_be_visible()
    expect_table(phone, DEAL_617.to_json())


def test_a_deal_is_typed_row_by_row(desk):
    open_editor(desk)
    choose(desk, "By row")
    desk.page.keyboard.type(" ".join(BY_ROW).lower().replace("t", "10", 2) + " ")
    desk.press("Choose the table")
    choose_cells(desk, 2)
    desk.press("Done")
    assert position_played(desk) == deal(617, 2).to_json()


def test_a_game_under_way_is_copied(phone):
    open_editor(phone)
    choose(phone, "Mid-game")
    for column in UNDER_WAY.columns:
        pick(phone, *column)
        phone.press("Next place")
    expect(phone.control("The rest are home")).to_have_count(0)
    phone.tap(phone.place("b"))
    pick(phone, *UNDER_WAY.cells[1:])
    phone.press("The rest are home")
    assert position_played(phone) == UNDER_WAY.to_json()


@pytest.mark.long
def test_a_foundation_offers_only_cards_that_can_be_home(desk):
    open_editor(desk)
    pick(desk, *(f"3{suit}" for suit in SUITS))
    desk.tap(desk.place("h"))
    expect(offered(desk)).to_have_text(["A", "2"] * 4)
    desk.page.keyboard.type("5h")
    expect(desk.page.locator(".editor-status")).to_contain_text("5♥ cannot be home")
    pick(desk, "2H")
    desk.expect_at("AH", "h")
    expect(offered(desk)).to_have_count(6)


def test_a_wrong_card_is_replaced_where_it_lies_and_everything_can_be_undone(player):
    open_editor(player)
    pick(player, "7D", "TS", "TH")
    player.tap(player.card("TS"))
    expect(offered(player)).to_have_count(50)
    pick(player, "TD", "KD")
    expect_column(player, "1", ["7D", "TD", "TH", "KD"])
    player.press("Clear")
    expect(offered(player)).to_have_count(52)
    player.page.reload()
    player.press("Undo")
    player.press("Undo")
    expect_column(player, "1", ["7D", "TD", "TH"])


def test_the_draft_outlasts_the_tab(phone):
    open_editor(phone)
    pick(phone, *DEAL_617.columns[0], "AD")
    phone.page.reload()
    pick(phone, "7S")
    columns = [list(DEAL_617.columns[0]), ["AD", "7S"], *[[]] * 6]
    expect_table(phone, {"columns": columns, "cells": [None] * 4, "foundations": {}})


@pytest.mark.long
def test_arrows_and_enter_pick_cards(desk):
    open_editor(desk)
    offered(desk).first.focus()
    for key in ("ArrowDown", "ArrowRight", "Enter", "Enter", "ArrowLeft", "Enter"):
        desk.page.keyboard.press(key)
    expect_column(desk, "1", ["2H", "3H", "AH"])
    desk.page.keyboard.press("Backspace")
    expect_column(desk, "1", ["2H", "3H"])


@pytest.mark.long
@pytest.mark.parametrize("size", ["phone", "landscape"])
def test_keys_and_buried_cards_are_large_enough_for_a_finger(new_player, size):
    player = new_player(size)
    open_editor(player)
    player.page.keyboard.type("".join(BY_COLUMN[:14]))
    keys = [(key, 32) for key in (offered(player).first, offered(player).last)]
    for target, least in [*keys, *((player.card(card), 26) for card in BY_COLUMN[:7])]:
        expect(target).to_be_in_viewport(ratio=1)
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= least


@pytest.mark.long
def test_arrows_follow_the_keys_as_a_phone_lays_them_out(phone):
    open_editor(phone)
    offered(phone).first.focus()
    for key in ("ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        phone.page.keyboard.press(key)
    expect_column(phone, "1", ["6S", "2C"])


@pytest.mark.long
def test_cards_are_swapped_by_two_taps_and_every_gap_is_drawn_and_filled(phone):
    open_editor(phone)
    phone.page.keyboard.type("7dtdthkd4c4sjd ad7sqc")
    phone.tap(phone.card("TD"))
    phone.tap(phone.card("7S"))
    expect_column(phone, "1", ["7D", "7S", "TH", "KD", "4C", "4S", "JD"])
    for card in ("7S", "7S", "TD", "TD"):
        phone.tap(phone.card(card))
    expect(phone.page.get_by_role("button", name="Gap, column")).to_have_count(2)
    expect_sound_screen(phone)
    pick(phone, "7S", "TD", "5H")
    expect_column(phone, "1", list(DEAL_617.columns[0]))
    expect_column(phone, "2", ["AD", "7S", "QC", "5H"])


@pytest.mark.long
def test_a_skipped_card_is_inserted_and_the_later_ones_move_along(desk):
    open_editor(desk)
    for order, cards in (("By column", BY_COLUMN), ("By row", BY_ROW)):
        choose(desk, order)
        desk.page.keyboard.type(" ".join(card for card in cards if card != "QC"))
        expect(desk.page.locator(".editor-status")).to_contain_text("Skipped Q♣?")
        follower = cards[cards.index("QC") + 1]
        desk.tap(desk.card(follower))
        desk.press("Insert here")
        pick(desk, "QC")
        expect_table(desk, DEAL_617.to_json())
        # The same when the skipped card was put at the very end.
        desk.tap(desk.card("QC"))
        desk.press("Remove")
        pick(desk, "QC")
        desk.tap(desk.card(follower))
        desk.page.keyboard.type("iqc")
        expect_table(desk, DEAL_617.to_json())
        desk.press("Clear")


@pytest.mark.long
def test_a_space_between_typed_cards_presses_nothing(desk):
    open_editor(desk)
    pick(desk, "KS")
    typed = ["KS"]
    for focused, cards in [
        (offered(desk).first, ["7D", "AD"]),
        (desk.control("Clear"), ["5C", "3S"]),
        (desk.card("KS"), ["5S"]),
    ]:
        focused.focus()
        desk.page.keyboard.type(",  ".join(cards) + " \n")
        typed += cards
        expect_column(desk, "1", typed)
        expect(offered(desk)).to_have_count(52 - len(typed))
    # An arrow ends the typing, and the space bar then presses again.
    for key in ("ArrowRight", "ArrowLeft", "ArrowUp", "Space", "Delete"):
        desk.page.keyboard.press(key)
    expect_column(desk, "1", typed[:-1])


@pytest.mark.long
def test_a_game_is_loaded_over_a_draft_that_undo_brings_back(desk):
    game = start(desk.api, "1a", "2b", deal=617, cells=2)
    open_editor(desk)
    pick(desk, "KS")
    desk.press("Load a game")
    desk.press("Deal #617")
    expect(heading(desk, "All 52 cards are placed")).to_be_visible()
    assert position_played(desk) == game["position"]
    desk.page.go_back()
    desk.press("Undo")
    expect_column(desk, "1", ["KS"])


def first_releases_draft(column, gap):
    position = {"columns": [column, *[[]] * 7], "cells": [None] * 4}
    position["foundations"] = dict.fromkeys(SUITS, 0)
    return {"position": position, "target": "1", "gap": gap, "order": "columns"}


def open_with_stored(player, stored):
    player.page.goto("/")
    texts = {key: json.dumps(value) for key, value in stored.items()}
    player.page.evaluate("texts => void Object.assign(localStorage, texts)", texts)
    player.page.goto("/#/editor")
    player.page.reload()
    expect(heading(player, "Board editor")).to_be_visible()
    assert player.page.evaluate("localStorage.getItem('board-draft-1')") is None


@pytest.mark.long
@pytest.mark.parametrize(("gap", "column"), [(None, ["7D", "TH", "TD"]), (1, ["7D", "TD", "TH"])])
def test_a_draft_from_the_first_release_is_migrated_once(desk, gap, column):
    open_with_stored(desk, {"board-draft-1": first_releases_draft(["7D", "TH"], gap)})
    pick(desk, "TD")
    expect_column(desk, "1", column)
    desk.page.reload()
    expect_column(desk, "1", column)


def test_the_second_releases_drafts_are_kept_with_their_undo(desk):
    def draft(column):
        return {
            "piles": {place: [] for place in "12345678abcd"} | {"1": column},
            "foundations": dict.fromkeys(SUITS, 0),
            "cursor": {"place": "1", "index": len(column)},
            "order": "columns",
            "cells": 4,
        }

    left_behind = first_releases_draft(["KS"], None)
    drafts = [draft(["7D"]), draft(["7D", "TD"])]
    open_with_stored(desk, {"board-draft-1": left_behind, "board-drafts": drafts})
    expect_column(desk, "1", ["7D", "TD"])
    desk.press("Undo")
    expect_column(desk, "1", ["7D"])
