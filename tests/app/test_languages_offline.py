"""The app fetches only the languages that it needs, and keeps them."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.app, pytest.mark.long]


def languages_fetched(site):
    names = (name.split("/")[-1] for name in site.requests if "languages/" in name)
    return {name.split(".")[0] for name in names}


def test_a_language_is_kept_from_the_first_visit_or_from_when_it_is_chosen(launch, site):
    player = launch(locale="de-DE")
    player.open()
    player.page.wait_for_function("navigator.serviceWorker.controller")
    player.press("Optionen")
    player.dialog.get_by_role("combobox").select_option("ja")
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    assert languages_fetched(site) == {"de", "ja"}

    site.stop()
    player.open()
    assert "ゲーム" in player.api.get("/api/games/99").json()["error"]["message"]
    player.press("設定")
    choice = player.dialog.get_by_role("combobox")
    choice.select_option("fr")
    expect(player.dialog.locator(".language-choice .error")).not_to_be_empty()
    expect(choice).to_have_value("ja")
    choice.select_option("de")
    expect(player.control("Optionen")).to_be_visible()
    assert "Partie" in player.api.get("/api/games/99").json()["error"]["message"]
