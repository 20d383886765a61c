"""The table in the hand: reach, room, the left hand and the felts."""

import pytest
from playwright.sync_api import expect
from support.pointer import centre
from support.tables import board


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    # The table is fitted in the frame after the one that resizes it.
    player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def thumb(player, name):
    return player.page.locator(".dock .thumb", has_text=name)


@pytest.mark.long
def test_undo_and_hint_are_under_the_thumb_and_the_cards_use_the_room(phone):
    phone.start("1a", deal=617)
    for width, height, least_strip in [(820, 1180, 56), (390, 844, 42), (320, 568, 20)]:
        resize(phone, width, height)
        assert phone.overflow() == (0, 0)
        assert phone.card("7D").bounding_box()["height"] >= least_strip
        assert centre(phone.control("Show me"))["y"] < height * 0.15
        assert centre(phone.control("Menu"))["y"] == centre(phone.control("Save and exit"))["y"]
        for name in ("Undo", "Hint"):
            expect(phone.page.get_by_role("button", name=name)).to_have_count(1)
            point = centre(thumb(phone, name))
            assert point["x"] > width / 2
            assert point["y"] > height * 0.9
    phone.tap(thumb(phone, "Undo"))
    phone.expect_moves(0)
    phone.tap(thumb(phone, "Hint"))
    expect(phone.control("Which card?")).to_be_visible()


def test_the_left_handed_table_is_a_mirror_for_finger_and_keys(phone):
    phone.configure(left_handed=True)
    phone.start(deal=617, cells=2)
    assert centre(phone.place("h"))["x"] < 90 < 270 < centre(phone.place("a"))["x"]
    assert centre(thumb(phone, "Undo"))["x"] < 180
    phone.card("QH").focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        phone.page.keyboard.press(key)
    phone.expect_at("QH", "b")
    phone.page.goto("/#/editor")
    expect(phone.page.locator(".draft")).to_be_visible()
    assert centre(phone.place("h"))["x"] < 90 < 180 < centre(phone.place("a"))["x"]


def test_words_can_be_read_on_every_felt(phone):
    """axe-core cannot judge text on a gradient, so the lightest part of each felt is measured."""
    phone.start(text=board())
    contrasts = phone.page.evaluate(
        """() => {
            const root = document.documentElement;
            const canvas = new OffscreenCanvas(1, 1).getContext("2d");
            const light = (name) => {
                canvas.fillStyle = getComputedStyle(root).getPropertyValue(name);
                canvas.fillRect(0, 0, 1, 1);
                const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(
                    (part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
                return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
            };
            return ["light", "dark"].flatMap((theme) =>
                ["green", "blue", "red", "slate"].map((felt) => {
                    Object.assign(root.dataset, {theme, felt});
                    const words = ["--text", "--text-soft", "--good", "--warn"].map(light);
                    return Math.min(...words) / light("--felt-light");
                }));
        }"""
    )
    assert len(set(contrasts)) == 8
    assert min(contrasts) >= 4.5


@pytest.mark.long
def test_the_banner_hides_no_control_and_no_field_makes_a_phone_zoom(phone):
    phone.start(deal=617)
    phone.page.keyboard.press("q")
    expect(phone.dialog.get_by_role("textbox")).to_have_css("font-size", "16px")
    phone.page.keyboard.press("Escape")
    phone.intercept("**/api/**", lambda route: route.abort())
    phone.move("JD", "a")
    banner = phone.page.locator("#connection")
    expect(banner).to_contain_text("Reconnecting")
    assert banner.bounding_box()["height"] <= phone.control("Menu").bounding_box()["y"]
    assert phone.overflow() == (0, 0)


@pytest.mark.long
def test_the_table_names_the_day_and_what_will_not_count_and_the_menu_ends_a_game(phone):
    status = phone.page.locator(".status")
    game = phone.start("1a", kind="daily", date="2025-03-09")
    expect(status).to_contain_text("Daily, 9 Mar")
    expect(status).not_to_contain_text("count")
    phone.press("Menu")
    phone.press("Restart")
    phone.expect_moves(0)
    phone.press("Menu")
    phone.press("Give up")
    expect(phone.dialog).to_contain_text("counts as lost")
    phone.press("Give up")
    expect(phone.message).to_contain_text("You gave this game up.")

    retry = phone.api.post(f"/api/games/{game['id']}/retry", json={"step": 0}).json()
    phone.page.goto(f"/#/game/{retry['id']}")
    expect(status).to_contain_text("Won’t count · Retry")
