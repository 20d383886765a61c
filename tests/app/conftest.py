"""The built app on a static host, under a sub-path, in a Chromium that keeps its storage."""

import pytest
from playwright.sync_api import sync_playwright
from support.app_player import AppPlayer, Profile
from support.static_host import StaticHost


@pytest.fixture
def site(built_app):
    with StaticHost(built_app) as site:
        yield site


@pytest.fixture
def launch(site, tmp_path):
    """Starts the browser, with what it kept before. A script error fails the test."""
    players = []
    with sync_playwright() as playwright:
        profile = Profile(playwright.chromium, tmp_path / "profile")

        def launch(**options):
            players.append(AppPlayer(profile, site, "phone", **options))
            return players[-1]

        yield launch
        players[-1].close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def phone(launch):
    return launch()
