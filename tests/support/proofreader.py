"""A player who reads no English, and notes what cannot be read."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from support.app_player import AppPlayer
from support.browser import Player
from support.made_up import TAG
from support.phrases import phrase

_IS_STILL = """() => !document.querySelector(".spinner, [aria-busy=true]")?.checkVisibility()"""
_OWN_LETTERS = "if (location.host) localStorage.setItem('freecell-own-letters', 'true')"
_USUAL_LETTERS = {
    language: re.compile(f"[{letters}][♣♦♥♠]").search
    for language, letters in {"de": "JQ", "fr": "JQK", "ru": "AJQK"}.items()
}


class Proofreader(Player):
    """Controls are named to it in English. SCREENSHOTS=folder keeps each thing looked at."""

    def __init__(self, browser, site, language, is_newcomer, size):
        super().__init__(browser, site, size, is_newcomer, locale=language)
        self.language = language
        self.english: set[str] = set()
        self.cut_off: dict[str, str] = {}
        self.context.expose_function("reportEnglish", lambda text: self.english.add(text))
        self.context.add_init_script(path=Path(__file__).with_name("proofread.js"))
        if language != TAG:
            self.context.add_init_script(_OWN_LETTERS)

    def words(self, english):
        return phrase(english, self.language)

    def control(self, name):
        return super().control(phrase(name, self.language, is_name=True))

    def choose(self, name):
        self.tap(self.page.get_by_role("radio", name=self.words(name)).first)

    def visit(self, address, *awaited):
        """Open the screen at that address after the `#`, and look at it."""
        screen = self.page.locator("main h1")
        screen.evaluate_all("all => all.forEach((each) => (each.dataset.earlier = ''))")
        self.page.goto(f"{self.url}/#{address}")
        expect(self.page.locator("main h1:not([data-earlier])")).to_be_attached()
        self.look(address, *awaited)

    def look(self, name, *awaited):
        """Look at what is on show, once it has those words, or else has stopped loading."""
        for words in awaited:
            expect(
                self.page.get_by_text(self.words(words)).locator("visible=true").first
            ).to_be_visible()
        if not awaited:
            self.page.wait_for_function(_IS_STILL)
        for fault in self.page.evaluate("textsCutOff()"):
            self.cut_off.setdefault(fault, name)
        if folder := os.environ.get("SCREENSHOTS"):
            file = "".join(letter if letter.isalnum() else "-" for letter in name).strip("-")
            self.page.screenshot(
                path=Path(folder, f"{self.language}-{file or 'home'}.png"),
                full_page=not self.dialog.count(),
            )

    def open_dialog(self, *names):
        """Press those in turn, and look at the dialog that the last one opens."""
        for name in names:
            self.press(name)
        expect(self.dialog).to_be_visible()
        self.look(" ".join(names))

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)

    def complaints(self):
        """In a real language it is the cards' letters that must not be English."""
        is_english = _USUAL_LETTERS.get(self.language, lambda _: self.language == TAG)
        english = [f"English: {text}" for text in sorted(self.english) if is_english(text)]
        return [*self.faults, *english, *(f"{at}: {fault}" for fault, at in self.cut_off.items())]


class AppProofreader(Proofreader, AppPlayer):
    pass
