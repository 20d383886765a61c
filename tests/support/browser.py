"""A player at the page: one browser tab, with a mouse or a finger."""

import re
import shutil
from collections.abc import Callable
from typing import Any, Literal, Protocol, get_args

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import BrowserContext, Locator, Page, Route, expect

from freecell.service.training.tips import Tip
from support import playing
from support.server import PATIENCE_SECONDS

PATIENCE_MS = 20_000
SIZES = {
    "desk": (1280, 800),
    "tablet": (768, 1024),
    "phone": (360, 640),
    "landscape": (640, 360),
    "4k": (3840, 2160),
}
THEMES: tuple[Literal["light", "dark"], ...] = ("light", "dark")

WHOLE_BROWSERS = ("chromium", "chromium-browser")
# The shell has no window to keep up, and so starts a tab in half the time.
QUICKEST_FIRST = ("chromium-headless-shell", *WHOLE_BROWSERS)
STAY_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# Chromium would start spare renderers in every test, and hold back input.
UNWANTED_FEATURES = [
    "InitialWebUI",
    "PaintHolding",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
]

_WELCOMED = "if (location.host) localStorage.setItem('freecell-welcomed', 'true')"

expect.set_options(timeout=PATIENCE_MS)


def chromium_options(names: tuple[str, ...] = QUICKEST_FIRST) -> dict[str, Any]:
    """To launch the first of those that is on the PATH, or else Playwright's own."""
    return {
        "executable_path": next(filter(None, map(shutil.which, names)), None),
        "args": [*STAY_OFFLINE, f"--disable-features={','.join(UNWANTED_FEATURES)}"],
    }


class Site(Protocol):
    @property
    def url(self) -> str: ...


class Player:
    """`page` is Playwright's, and `api` an HTTP client of the same saved games."""

    def __init__(
        self, browser: Any, site: Site, size: str, is_newcomer: bool = False, **options: Any
    ) -> None:
        """Options are those of a Playwright context. Motion is reduced unless they say not."""
        self.is_newcomer = is_newcomer
        width, height = SIZES[size]
        self.touch = size in ("tablet", "phone", "landscape")
        self.url = site.url
        self.context: BrowserContext = browser.new_context(
            base_url=site.url,
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            is_mobile=self.touch,
            **{"reduced_motion": "reduce", "locale": "en-GB", **options},
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.api = self._connect()
        self.faults: list[str] = []
        self.page: Page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        self.page.on("console", lambda line: self._check_console(line.text))
        if not is_newcomer:
            self.context.add_init_script(_WELCOMED)

    def close(self) -> None:
        self.context.close()
        self.api.close()

    def start(self, *moves: str, **request: Any) -> dict[str, Any]:
        """Make a game through the API, play moves such as "1a" in it, and open its table."""
        game = playing.start(self.api, *moves, **request)
        self.page.goto(f"{self.url}/#/game/{game['id']}")
        expect(self.page.locator(f"[data-game='{game['id']}']")).to_be_visible()
        return game

    def game(self) -> dict[str, Any]:
        """The game at the table, as the server has it."""
        game_id = self.page.locator("[data-game]").get_attribute("data-game")
        return playing.answer(self.api.get(f"/api/games/{game_id}"))

    def hint(self) -> dict[str, Any]:
        """The coach's next move for the game at the table."""
        return playing.answer(playing.attempt(self.api, self.game(), "hint"))

    def configure(self, **settings: Any) -> None:
        """Change settings before the page is opened."""
        self.api.patch("/api/settings", json=settings).raise_for_status()

    @property
    def message(self) -> Locator:
        """The line under the table."""
        return self.page.locator(".message")

    @property
    def dialog(self) -> Locator:
        return self.page.locator("dialog[open]")

    def card(self, card: str) -> Locator:
        return self.page.locator(f"[data-card='{card}']")

    def place(self, place: str) -> Locator:
        return self.page.locator(f"[data-place='{place}']").first

    def control(self, name: str | re.Pattern[str]) -> Locator:
        """The button or link whose name starts so, in the dialog if one is open."""
        pattern = re.compile(rf"^{re.escape(name)}(?!\w)") if isinstance(name, str) else name
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        buttons, links = (within.get_by_role(role, name=pattern) for role in ("button", "link"))
        return buttons.or_(links).first

    def tap(self, target: Locator) -> None:
        if self.touch:
            target.tap()
        else:
            target.click()

    def press(self, name: str | re.Pattern[str]) -> None:
        self.tap(self.control(name))

    def move(self, card: str, to: str) -> None:
        """Tap a card, then its destination."""
        self.tap(self.card(card))
        self.tap(self.place(to))

    def expect_at(self, card: str, place: str) -> None:
        """It lies there, and not only while its move is being saved."""
        there = f"[data-place='{place}']:not(.saving *) [data-card='{card}']"
        expect(self.page.locator(there)).to_be_attached()

    def expect_moves(self, count: int) -> None:
        expect(self.page.locator(".move-count")).to_have_text(str(count))

    def intercept(self, pattern: str | re.Pattern[str], handle: Callable[[Route], Any]) -> None:
        """Answer the page's requests to such addresses, from the very next one."""
        self.page.route(pattern, handle)
        # The tab hears of it later. A key press can overtake that news, but a script cannot.
        self.page.evaluate("null")

    def hold(self, pattern: str | re.Pattern[str]) -> "HeldRequests":
        """Keep the page's requests to such addresses from the server until they are released."""
        return HeldRequests(self, pattern)

    def check_accessibility(self) -> None:
        """axe-core finds no violation in what is on show, in either theme."""
        for theme in THEMES:
            self.page.emulate_media(color_scheme=theme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", theme)
            results = Axe().run(self.page)
            assert results.violations_count == 0, f"{theme}: {results.generate_report()}"

    def overflow(self) -> tuple[int, int]:
        """How many pixels the page can scroll, across and down."""
        width, height = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        size = self.page.viewport_size
        assert size
        return width - size["width"], height - size["height"]

    def _connect(self) -> httpx.Client:
        client = httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)
        self._see_tips(client)
        return client

    def _see_tips(self, client: httpx.Client) -> None:
        if not self.is_newcomer:
            client.post("/api/tips", json={"tips": get_args(Tip)})

    def _check_console(self, text: str) -> None:
        """The policy is what stops, and reports, a request to anywhere but the page's host."""
        if "Content Security Policy" in text:
            self.faults.append(text)


class HeldRequests:
    """Stands for a slow network or a long search, for exactly as long as a test needs."""

    def __init__(self, player: Player, pattern: str | re.Pattern[str]) -> None:
        self._routes: list[Route] = []
        self._holding = True
        player.intercept(pattern, self._arrive)

    def release(self) -> None:
        self._holding = False
        for route in self._routes:
            route.continue_()

    def _arrive(self, route: Route) -> None:
        if self._holding:
            self._routes.append(route)
        else:
            route.continue_()
