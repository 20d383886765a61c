"""Words and controls have the room that they need, on the smallest screens too."""

import pytest
from playwright.sync_api import expect
from support.screens import CUT_SHORT, given_up_game
from support.tables import READY_TO_FINISH, board

from freecell import deal

LONG_TITLE = "The one that Aunt Bea could not win on the night train to Inverness"
SMALL = {"width": 320, "height": 568}

LINES = """label => {
    const words = new Range();
    words.selectNodeContents(label);
    return words.getClientRects().length;
}"""
OFF_CENTRE = """labels => labels.map(label => {
    const pen = document.createElement("canvas").getContext("2d");
    const {fontWeight, fontSize, fontFamily} = getComputedStyle(label);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const capital = pen.measureText("H");
    const words = new Range();
    words.selectNodeContents(label);
    const {top, bottom} = words.getBoundingClientRect();
    const button = label.closest(".button").getBoundingClientRect();
    const gap = capital.fontBoundingBoxAscent - capital.actualBoundingBoxAscent;
    const above = top + gap - button.top;
    const below = button.bottom - bottom + capital.fontBoundingBoxDescent;
    return Math.abs(above - below) / 2;
})"""


@pytest.mark.parametrize("size", ["phone", "landscape"])
def test_a_long_title_moves_no_control(new_player, size):
    player = new_player(size)
    controls = player.page.locator(".top-controls .button")
    player.start(deal=617)
    usual = [control.bounding_box() for control in controls.all()]
    player.start(text=f"{LONG_TITLE}\n{deal(1)}")
    expect(player.page.get_by_role("heading", name=LONG_TITLE)).to_be_visible()
    assert [control.bounding_box() for control in controls.all()] == usual
    expect(player.page.locator(".clock")).to_be_in_viewport(ratio=1)
    assert player.page.locator(".status-item").evaluate_all(CUT_SHORT) == []


def test_the_home_screen_cuts_no_line_short(phone):
    phone.page.set_viewport_size(SMALL)
    phone.page.goto("/")
    phone.control("Play").wait_for()
    assert phone.page.locator(".home-menu *").evaluate_all(CUT_SHORT) == []
    assert phone.overflow()[0] == 0


@pytest.mark.long
@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360)])
def test_the_coachs_question_is_never_squashed(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.configure(show_verdict=True)
    phone.start(deal=617)
    question = phone.page.locator(".ask-verdict")
    expect(question).to_contain_text("Yes")
    assert question.locator(".button-label").evaluate(LINES) <= 2
    phone.start(text=READY_TO_FINISH)
    expect(phone.control("Finish")).to_be_in_viewport(ratio=1)
    expect(question).to_be_hidden()


@pytest.mark.long
@pytest.mark.parametrize("size", ["desk", "phone", "landscape"])
def test_labels_sit_in_the_middle_of_the_coachs_buttons(new_player, size):
    player = new_player(size)
    player.start(deal=617)
    for pressed, shown in [("Hint", "Which card?"), ("Show me", "Take over")]:
        player.press(pressed)
        player.control(shown).wait_for()
        labels = player.page.locator(".dock .button:not(.thumb, .highlight) .button-label:visible")
        assert max(labels.evaluate_all(OFF_CENTRE)) <= 0.5


@pytest.mark.long
@pytest.mark.parametrize("left_handed", [False, True])
def test_a_long_message_covers_no_foundation_and_no_card_in_landscape(new_player, left_handed):
    player = new_player("landscape")
    player.configure(left_handed=left_handed)
    player.start(text=board("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S", cells="KH KD KC QS", home=1))
    refusal = {"error": {"code": "storage", "message": "The disk is full. " * 16}}
    player.intercept("**/moves", lambda route: route.fulfill(status=507, json=refusal))
    player.move("3S", "h")
    expect(player.message).to_contain_text("The disk is full.")
    expect(player.message).to_be_in_viewport(ratio=1)
    top = player.message.bounding_box()["y"]
    for shown in (player.page.locator(".home-tray"), player.card("3S")):
        box = shown.bounding_box()
        assert box["y"] + box["height"] <= top


@pytest.mark.long
def test_the_reviews_columns_can_be_read_on_the_smallest_phone(phone):
    phone.page.set_viewport_size(SMALL)
    phone.configure(indices="normal")
    game = given_up_game(phone.api, "1a", "2b", "3c", "4d", deal=1)
    phone.page.goto(f"/#/review/{game['id']}")
    expect(phone.control("Try again from here")).to_be_in_viewport(ratio=1)
    expect(phone.card("JD")).to_have_css("--squeeze", "1.000")
    assert phone.card("JD").locator(".card-rank").bounding_box()["height"] >= 10
