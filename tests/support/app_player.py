"""A player at the app with no server, and a browser that keeps its storage when it is killed."""

import base64
import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import BrowserContext, BrowserType

from support.browser import WHOLE_BROWSERS, Player, chromium_options


class AppPlayer(Player):
    """Its `api` reaches the Python in its own tab, which it opens at the home screen if need be."""

    _has_opened = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # The page's policy does not bind its workers.
        self.page.on("request", lambda request: self._check_address(request.url))

    def open(self, address: str = "") -> None:
        """Load the app afresh at that address, such as "?deal=617", and wait until it answers."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}/{address}")
        self.api.get("/api/settings")
        if not self._has_opened:
            self._has_opened = True
            self._see_tips(self.api)

    def configure(self, **settings: Any) -> None:
        super().configure(**settings)
        self.open()

    def process_ids(self) -> list[int]:
        """The browser's own, first, and those that it started."""
        assert self.context.browser
        found = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        processes = sorted(found["processInfo"], key=lambda each: each["type"] != "browser")
        return [process["id"] for process in processes]

    def kill(self) -> None:
        """End the whole browser with no warning."""
        with self.context.expect_event("close"):
            for process_id in self.process_ids():
                with suppress(ProcessLookupError):
                    os.kill(process_id, signal.SIGKILL)

    def _check_address(self, url: str) -> None:
        if not url.startswith((f"{self.url}/", "blob:", "data:")):
            self.faults.append(f"The app fetched {url}")

    def _connect(self) -> httpx.Client:
        self.context.add_init_script(path=Path(__file__).with_name("call-app.js"))
        return httpx.Client(base_url="http://app", transport=httpx.MockTransport(self._call))

    def _call(self, sent: httpx.Request) -> httpx.Response:
        if self.page.url == "about:blank":
            self.page.goto(f"{self.url}/")
        call = {"method": sent.method, "path": sent.url.raw_path.decode()}
        call["base64"] = base64.b64encode(sent.read()).decode()
        reply = self.page.evaluate("(call) => callApp(call)", call)
        return httpx.Response(reply["status"], text=reply["text"])


class Profile:
    """Stands where a player takes a browser. Each player launches Chromium anew on this folder."""

    def __init__(self, chromium: BrowserType, folder: Path) -> None:
        self._chromium = chromium
        self._folder = folder

    def new_context(self, **options: Any) -> BrowserContext:
        return self._chromium.launch_persistent_context(
            self._folder, **chromium_options(WHOLE_BROWSERS), **options
        )
