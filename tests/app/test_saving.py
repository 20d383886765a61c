"""A second tab, and storage that is full or refused."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.app


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(phone):
    phone.start("1a", deal=617)
    first, second = phone.page, phone.context.new_page()
    second.goto(first.url)
    expect(second.get_by_text("This tab has taken the game over")).to_be_visible()
    expect(first.get_by_role("alert")).to_contain_text("open in another tab")
    phone.check_accessibility()
    second.locator(".move-count").wait_for()
    second.keyboard.type("8b")
    expect(second.locator(".move-count")).to_have_text("2")

    phone.press("Play here")
    phone.expect_at("QH", "b")
    expect(second.get_by_role("alert")).to_contain_text("open in another tab")


@pytest.mark.long
def test_a_tab_that_never_heard_of_the_other_overwrites_nothing(phone):
    phone.page.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    second = phone.context.new_page()
    second.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    game = phone.start("1a", deal=617)
    phone.press("Save and exit")
    expect(phone.control("Continue")).to_be_visible()
    second.goto(f"{phone.url}/#/game/{game['id']}")
    second.locator(".move-count").wait_for()
    second.keyboard.type("8b")
    expect(second.locator(".move-count")).to_have_text("2")
    second.close()

    phone.press("Warm-up")
    expect(phone.page.get_by_role("alert")).to_contain_text("Your saved games have changed")
    with phone.page.expect_event("load"):
        phone.press("Play here")
    assert [game["moves"] for game in phone.api.get("/api/games").json()["games"]] == [2]


@pytest.mark.long
def test_with_storage_full_a_move_is_not_shown_and_play_goes_on_once_there_is_room(launch, site):
    phone = launch()
    phone.start("1a", deal=617)
    table = phone.page.url
    # Chromium remembers for a while that there was room, so it is started again with none.
    phone.close()
    phone = launch()
    browser = phone.context.new_cdp_session(phone.page)
    origin = site.url.removesuffix(site.path)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.page.goto(table)
    phone.move("QH", "b")
    expect(phone.message).to_contain_text("storage is full")
    phone.expect_at("QH", "8")
    assert phone.game()["moves"] == 1
    assert phone.api.get("/api/backup").is_success

    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.move("JC", "c")
    phone.expect_moves(2)
    phone.page.reload()
    assert phone.game()["position"]["cells"] == ["JD", None, "JC", None]


@pytest.mark.long
def test_storage_that_is_refused_is_said_plainly(phone, site):
    phone.page.goto(f"{site.url}/licences.txt")
    # A version that the app cannot open is refused to its workers too, as a blocked site's is.
    phone.page.evaluate(
        "name => new Promise((done) => (indexedDB.open(name, 99).onsuccess = done))",
        f"freecell-coach {site.path}/",
    )
    phone.page.goto(f"{site.url}/?deal=617")
    expect(phone.page.get_by_role("alert")).to_contain_text("Games cannot be saved here")
