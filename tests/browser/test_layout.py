"""The table fits the window, and can be read, at every size."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect
from support.browser import SIZES
from support.tables import LONGEST_COLUMN, board

LEAST_RANK_HEIGHT = {"desk": 11, "phone": 10, "landscape": 7, "4k": 30}
"""In pixels, without the stroke, which adds a fifth: 7 is as tall as figures in 12-pixel type."""

EDGES = """elements => elements.map(element => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return {left, top, right, bottom};
})"""


@pytest.mark.parametrize("size", SIZES)
def test_every_rank_of_a_column_of_19_is_readable_without_scrolling(new_player, size):
    player = new_player(size)
    player.start(text=board(LONGEST_COLUMN))
    width, height = SIZES[size]
    assert player.overflow() == (0, 0)
    everything = player.page.locator(".card-face, .game .button:visible, .clock").evaluate_all(
        EDGES
    )
    assert len(everything) > 52
    for box in everything:
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height

    cards = player.place("1").locator(".card-face").evaluate_all(EDGES)
    ranks = player.place("1").locator(".card-rank").evaluate_all(EDGES)
    assert len(ranks) == 19
    for rank, (card, next_card) in zip(ranks, pairwise(cards), strict=False):
        assert card["top"] <= rank["top"] < rank["bottom"] <= next_card["top"]
        assert rank["bottom"] - rank["top"] >= LEAST_RANK_HEIGHT[size]


def test_a_dealt_column_spreads_out_for_a_finger(phone):
    phone.start(deal=617)
    strips = phone.place("1").locator(".card").evaluate_all(EDGES)
    assert min(strip["bottom"] - strip["top"] for strip in strips) >= 30


def test_a_message_never_moves_the_cards(player):
    player.start(deal=11982)
    before = player.page.locator(".card").evaluate_all(EDGES)
    player.press("Hint")
    expect(player.message).to_contain_text("cannot be won")
    assert player.page.locator(".card").evaluate_all(EDGES) == before
    assert player.overflow() == (0, 0)


def test_the_table_follows_a_turned_phone(phone):
    phone.start(deal=617)
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.move("JD", "a")
    phone.expect_at("JD", "a")
    expect(phone.card("KS")).to_be_in_viewport(ratio=1)


def test_the_page_has_a_manifest_and_icons_for_the_home_screen(desk):
    desk.page.goto("/")
    manifest = desk.api.get(desk.page.locator("link[rel=manifest]").get_attribute("href")).json()
    widths = desk.page.evaluate(
        """sources => Promise.all(sources.map(async source => {
            const image = Object.assign(new Image(), {src: source});
            await image.decode();
            return image.naturalWidth;
        }))""",
        [desk.page.locator("link[rel=apple-touch-icon]").get_attribute("href")]
        + [icon["src"] for icon in manifest["icons"] if icon["type"] == "image/png"],
    )
    assert widths == [180, 192, 512]
