"""Static hosts as they really are."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.app, pytest.mark.long]

CLEAR_CACHES = "caches.keys().then((all) => Promise.all(all.map((name) => caches.delete(name))))"

BROKEN_DOWNLOAD = re.compile(r"failed to fetch|network error|search-worker\.js", re.IGNORECASE)


def expect_ready(player):
    expect(player.page.get_by_text("Ready to play offline", exact=True)).to_be_visible()


def play_offline(player, site, address=""):
    site.stop()
    player.open(address)
    player.start("1a", deal=617)
    player.expect_at("JD", "a")


def test_a_recompressed_icon_does_no_harm(phone, site):
    site.alters = lambda name: name.endswith(".png")
    phone.open()
    expect_ready(phone)
    play_offline(phone, site)


def test_a_host_that_changes_a_script_is_played_online_and_says_why(phone, site):
    site.alters = lambda name: name.endswith("main.js")
    for _ in range(2):
        phone.open()
        expect(phone.page.get_by_text("because this site changes its files")).to_be_visible()
    phone.start("1a", deal=617)
    assert phone.hint()["proved"]


def test_caches_that_another_app_cleared_are_filled_again(phone, site):
    phone.start("1a", deal=617)
    phone.page.evaluate(CLEAR_CACHES)
    site.stop()
    phone.page.reload()
    expect(phone.page.get_by_text("Connect to the internet and open it again")).to_be_visible()
    site.start()
    phone.open()
    expect_ready(phone)

    phone.page.evaluate(CLEAR_CACHES)
    site.breaks = lambda name: name.endswith(".wasm")
    phone.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.get_by_text("Not yet ready to play offline")).to_be_visible()
    expect(phone.control("Carry on")).to_be_visible()
    site.breaks = lambda _: False
    phone.press("Carry on")
    expect_ready(phone)
    site.stop()
    phone.page.goto("about:blank")
    # A searching worker may have been starting while its files could not be had.
    phone.faults[:] = [fault for fault in phone.faults if not BROKEN_DOWNLOAD.search(fault)]
    phone.open()
    expect(phone.control("Continue")).to_contain_text("Deal #617")
    phone.press("Continue")
    assert phone.hint()["proved"]


def test_a_searching_worker_whose_download_broke_is_started_again(phone, site):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    site.breaks = lambda name: name.endswith("search-worker.js")
    phone.start("1a", deal=617)
    phone.press("Hint")
    expect(phone.message).to_contain_text("called off before it had an answer")
    site.breaks = lambda _: False
    assert phone.hint()["proved"]


def test_the_installed_app_starts_on_a_host_that_serves_nothing_for_a_folder(phone, site):
    site.serves_folders = False
    manifest = f"{site.url}/manifest.webmanifest"
    start = urljoin(manifest, phone.page.request.get(manifest).json()["start_url"])
    phone.page.goto(start)
    expect_ready(phone)
    play_offline(phone, site, start.removeprefix(f"{site.url}/"))


def test_games_under_an_earlier_uploads_path_are_brought_in_and_left_there(launch, site):
    phone = launch()
    phone.start("1a", "2b", deal=617)
    phone.close()
    first, site.path = site.path, "/upload/2"
    phone = launch()
    phone.start("1a", deal=1)
    phone.press("Save and exit")
    phone.press("Bring them here")
    expect(phone.page.locator(".home-menu")).to_contain_text("Deal #617")
    expect(phone.control("Bring them here")).to_have_count(0)
    games = phone.api.get("/api/games").json()["games"]
    assert sorted((game["deal"], game["moves"]) for game in games) == [(1, 1), (617, 2)]
    phone.close()
    site.path = first
    assert len(launch().api.get("/api/games").json()["games"]) == 1
