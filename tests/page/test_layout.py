"""The table fits the window, and can be read, at every size."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect
from support.browser import SIZES
from support.tables import LONGEST_COLUMN, board

LEAST_RANK_HEIGHT = {"desk": 11, "tablet": 11, "phone": 10, "landscape": 7, "4k": 30}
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


@pytest.mark.long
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


@pytest.mark.long
def test_a_long_column_closes_up_to_stay_clear_of_a_long_message(phone):
    phone.start(text=board("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S", cells="KH KD KC QS", home=1))
    [before] = phone.card("3S").evaluate_all(EDGES)
    refusal = {"error": {"code": "storage", "message": "The disk is full. " * 12}}
    phone.intercept("**/moves", lambda route: route.fulfill(status=507, json=refusal))
    phone.move("3S", "h")
    expect(phone.message).to_contain_text("The disk is full.")
    [message], [card] = phone.message.evaluate_all(EDGES), phone.card("3S").evaluate_all(EDGES)
    assert card["bottom"] <= message["top"] < before["bottom"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "words"),
    [({"deal": 11982}, "cannot be won"), ({"deal": 1941, "autoplay": "all"}, "autoplay “all”")],
)
def test_a_long_message_covers_no_place_in_landscape(new_player, game, words):
    player = new_player("landscape")
    player.start(**game)
    player.press("Hint")
    expect(player.message).to_contain_text(words)
    [message] = player.message.evaluate_all(EDGES)
    for place in player.page.locator("[data-place]").evaluate_all(EDGES):
        assert place["bottom"] <= message["top"] or place["right"] <= message["left"]
    expect(player.control("Play it")).to_be_in_viewport(ratio=1)
    player.check_accessibility()


@pytest.mark.long
def test_the_coachs_buttons_cover_no_cell_under_a_browsers_bars(new_player):
    player = new_player("landscape")
    player.page.set_viewport_size({"width": 740, "height": 300})
    player.start(deal=617)
    [cell] = player.place("c").evaluate_all(EDGES)
    [tools] = player.page.locator(".coach-tools:visible").evaluate_all(EDGES)
    assert 0 < cell["bottom"] <= tools["top"]


@pytest.mark.long
def test_a_hints_button_stays_under_the_pointer(desk):
    desk.start(deal=617)
    desk.press("Hint")
    box = desk.control("Which card?").bounding_box()
    for label in ("Which card?", "Where to?", "Play it"):
        expect(desk.control(label)).to_be_visible()
        desk.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    desk.expect_moves(1)


@pytest.mark.long
@pytest.mark.parametrize("size", ["phone", "landscape"])
def test_the_longest_deal_number_shows_whole(new_player, size):
    player = new_player(size)
    player.start(deal=8_589_934_591)
    name = player.page.get_by_role("heading", name="Deal #8589934591")
    assert name.evaluate("name => name.scrollWidth - name.clientWidth") == 0


@pytest.mark.long
@pytest.mark.parametrize(
    ("path", "last"),
    [(["New game"], "Give up"), (["Menu"], "Learn"), (["Menu", "Export"], "Copy link")],
)
def test_a_dialog_needs_no_scrolling_in_landscape(new_player, path, last):
    player = new_player("landscape")
    player.start(deal=617)
    for name in path:
        player.press(name)
    expect(player.control(last)).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_a_practice_question_shows_with_its_answers_in_landscape(new_player):
    player = new_player("landscape")
    player.page.goto("/#/learn/practice")
    expect(player.page.locator(".practice-answer").last).to_be_in_viewport(ratio=1)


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
