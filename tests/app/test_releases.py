"""The first download, and a newer release."""

import pytest
from playwright.sync_api import expect
from support.releases import publish
from support.screens import CUT_SHORT

pytestmark = pytest.mark.app

RUNTIME = "python/pyodide.asm.wasm"


@pytest.mark.long
def test_home_shows_at_once_and_a_broken_download_is_carried_on(phone, site):
    site.breaks = lambda name: name == RUNTIME
    phone.page.goto(f"{site.url}/")
    expect(phone.control("New game")).to_be_visible()
    expect(phone.page.get_by_text("The download broke off")).to_be_visible()
    expect(phone.page.get_by_text("Not yet ready to play offline")).to_be_visible()
    phone.check_accessibility()
    phone.press("Settings")
    expect(phone.dialog.get_by_role("radio", name="Green")).to_be_checked()
    phone.press("Close")

    site.breaks = lambda _: False
    site.requests.clear()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.press("Warm-up")
    phone.expect_moves(0)
    assert [name for name in site.requests if name.startswith("python/")] == [RUNTIME]

    phone.press("Save and exit")
    expect(phone.page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
    phone.check_accessibility()


def publish_another_release(site, folder):
    """The same but for the style sheet, which has a mark to know it by."""
    publish(site, folder, {"static/styles.css": ":root { --edition: second; }"})


def edition(player):
    return player.page.evaluate("getComputedStyle(document.body).getPropertyValue('--edition')")


def look_for_update(player):
    """What the newer release's download came to: `installed`, or `redundant` if it broke."""
    return player.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            let worker;
            // The first may only join a look that the page began before the release was there.
            for (let looks = 0; looks < 2 && !worker; looks++) {
                const { installing, waiting } = await registration.update();
                worker = installing ?? waiting;
            }
            if (worker.state === "installing") await new Promise((go) => worker.onstatechange = go);
            return worker.state;
        }"""
    )


@pytest.mark.long
def test_a_release_arrives_whole_begins_at_home_and_keeps_the_games(phone, site, tmp_path):
    phone.start("1a", deal=617)
    publish_another_release(site, tmp_path / "second")
    site.breaks = lambda name: name.endswith("styles.css")
    assert look_for_update(phone) == "redundant"
    site.breaks = lambda _: False
    site.requests.clear()
    assert look_for_update(phone) == "installed"
    assert RUNTIME not in site.requests
    site.stop()

    phone.page.reload()
    phone.move("QH", "b")
    phone.expect_moves(2)
    assert edition(phone) == ""

    with phone.page.expect_event("load"):
        phone.press("Save and exit")
    assert edition(phone) == "second"
    expect(phone.page.get_by_text("A new version has begun")).to_be_visible()
    phone.press("Continue")
    phone.expect_moves(2)
    assert len(phone.page.evaluate("caches.keys()")) == 1


def test_a_browser_that_is_too_old_is_told_so_and_downloads_nothing(phone, site):
    phone.page.add_init_script("delete WebAssembly.Tag")
    phone.page.goto(f"{site.url}/")
    expect(phone.page.get_by_role("alert").first).to_contain_text("too old")
    assert "service-worker.js" not in site.requests


@pytest.mark.long
def test_with_no_service_worker_it_plays_online_and_says_so(phone, site):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.start("1a", deal=617)
    phone.press("Save and exit")
    expect(phone.page.get_by_text("cannot be kept for offline play")).to_be_visible()


@pytest.mark.long
def test_a_tab_that_has_handed_the_game_over_does_not_take_it_back_at_an_update(
    phone, site, tmp_path
):
    phone.open()
    first, second = phone.page, phone.context.new_page()
    second.goto(f"{site.url}/#/stats")
    expect(first.get_by_role("alert")).to_contain_text("open in another tab")
    first.evaluate("window.wasNotReloaded = true")
    publish_another_release(site, tmp_path / "second")
    assert look_for_update(phone) == "installed"
    with second.expect_event("load"):
        second.evaluate("location.hash = '#/'")
    second.get_by_role("button", name="Warm-up").click()
    expect(second.locator(".move-count")).to_have_text("0")
    assert first.evaluate("window.wasNotReloaded")


@pytest.mark.long
def test_home_has_room_to_say_that_a_release_is_waiting(phone, site, tmp_path):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.open()
    expect(phone.page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
    assert phone.page.locator(".home-menu *").evaluate_all(CUT_SHORT) == []
    publish_another_release(site, tmp_path / "second")
    assert look_for_update(phone) == "installed"
    expect(phone.page.get_by_text("A new version starts")).to_be_visible()
    assert phone.page.locator(".home-menu *").evaluate_all(CUT_SHORT) == []
