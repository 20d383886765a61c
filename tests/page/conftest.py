"""Fixtures that put a real Chromium in front of a real server, or of the app with no server."""

import pytest
from playwright.sync_api import sync_playwright
from support.app_player import AppPlayer
from support.browser import Player, chromium_options
from support.forked_server import ForkedServer
from support.main_tests import MAIN_TESTS, QUICK_ON_THE_APP
from support.repeats import long_after
from support.static_host import StaticHost


def pytest_generate_tests(metafunc):
    name = metafunc.function.__name__
    if name in MAIN_TESTS:
        marks = (
            [pytest.mark.app] if name in QUICK_ON_THE_APP else [pytest.mark.app, pytest.mark.long]
        )
        metafunc.parametrize("host", ["server", pytest.param("app", marks=marks)])


def pytest_collection_modifyitems(items):
    """The app is for phones first, and takes seconds to start: its tests take one size only."""

    def is_spare(item):
        params = item.callspec.params if hasattr(item, "callspec") else {}
        return (params.get("host"), params.get("player")) == ("app", "desk")

    items[:] = [item for item in items if not is_spare(item)]


# Not for the whole session: Playwright's event loop would get in the way of other tests' loops.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        yield browser
        browser.close()


@pytest.fixture
def server(data_dir):
    with ForkedServer(data_dir) as server:
        yield server


@pytest.fixture
def static_host(built_app):
    with StaticHost(built_app, path="") as static_host:
        yield static_host


@pytest.fixture
def new_player(request, browser, host):
    """Opens a tab. A script error or a request to anywhere but its host fails the test."""
    kind, site = (AppPlayer, "static_host") if host == "app" else (Player, "server")
    site = request.getfixturevalue(site)
    players = []

    def new_player(size="desk", is_newcomer=False, **options):
        players.append(kind(browser, site, size, is_newcomer, **options))
        if host == "app":
            players[-1].open()
        return players[-1]

    yield new_player
    for player in players:
        player.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def desk(new_player):
    return new_player("desk")


@pytest.fixture
def phone(new_player):
    return new_player("phone")


@pytest.fixture(params=long_after(1, ["phone", "desk"]))
def player(request, new_player):
    """Runs the test twice: by touch at 360 × 640, and with a mouse at 1280 × 800."""
    return new_player(request.param)
