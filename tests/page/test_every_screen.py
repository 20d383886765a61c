"""Every screen at 360 × 640 in other languages: no English is left, and nothing is cut off.

One language is made up. `LANGUAGES="es fr"` chooses others for the real ones, and
`SIZE=landscape` another size.
"""

import os
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect
from support.endings import DETOUR, DETOUR_BOARD, SHORT_ENDING
from support.forked_server import ForkedServer
from support.made_up import TAG, compile_made_up, serve_page
from support.phrases import phrase, word
from support.playing import act, start, win
from support.proofreader import AppProofreader, Proofreader
from support.puzzles import solve_unaided
from support.repeats import long_after
from support.samples import SAMPLES, sample
from support.screens import ask, given_up_game
from support.static_host import StaticHost
from support.tables import READY_TO_FINISH

from app_build.folder import build
from freecell import Position, deal, solve
from freecell.server import languages
from freecell.server.key_page import key_page
from freecell.server.page import STATIC_FOLDER
from translating.source import package_files, read_files
from translating.template import template_of

LOST_AT_4 = ("1a", "2b", "3c", "4d")
"""In deal 1, which then has no move left."""
SUBJECTS = ("home", "cells", "moves", "table")
TODAY = "2024-09-28"
"""The day chooses the daily deal and puzzle, and so the words that must fit."""


@pytest.fixture(scope="module")
def page_folder(tmp_path_factory):
    """A copy of the page that has the language."""
    folder = tmp_path_factory.mktemp("made-up") / "page"
    shutil.copytree(STATIC_FOLDER, folder)
    compile_made_up(template_of(read_files(package_files())[0]), folder)
    return folder


@pytest.fixture(params=long_after(1, [TAG, *os.environ.get("LANGUAGES", "de ru ja").split()]))
def language(request):
    return request.param


@pytest.fixture
def is_newcomer():
    return False


@pytest.fixture
def size():
    return os.environ.get("SIZE", "phone")


@pytest.fixture
def reader(request, browser, data_dir, language, is_newcomer, size, host, tmp_path, monkeypatch):
    page_folder = request.getfixturevalue("page_folder") if language == TAG else STATIC_FOLDER
    monkeypatch.setattr(languages, "FOLDER", page_folder / "languages")
    if host == "app":
        build(tmp_path / "app")
        kind, site = AppProofreader, StaticHost(tmp_path / "app")
    else:
        kind, site = Proofreader, ForkedServer(data_dir)
        site.prepare = partial(serve_page, page_folder)
    with site:
        reader = kind(browser, site, language, is_newcomer, size)
        reader.site = site
        yield reader
        reader.close()


def expect_no_complaint(reader):
    assert not reader.complaints(), "\n".join(reader.complaints())


@pytest.mark.long
@pytest.mark.parametrize("language", [TAG])
def test_the_proofreader_finds_english_and_text_that_is_cut_off(reader):
    reader.visit("/editor")
    reader.page.evaluate(
        """() => {
            document.body.innerHTML = `<p aria-label="Table">Undo</p><p>{ĉ}</p>
                <p>ŕóóṁ</p><p>ĥíďďéñ</p><p>ŵíďé</p><p>óñé</p><p>ţŵó</p>`;
            const [, , , clipped, wide, , raised] = document.querySelectorAll("p");
            Object.assign(clipped.style, { width: "9px", overflow: "hidden" });
            wide.style.translate = "350px";
            raised.style.translate = "0 -100%";
        }"""
    )
    reader.cut_off.clear()
    reader.look("faulty")
    assert {"Table", "Undo", "{ĉ}"} <= reader.english
    assert list(reader.cut_off) == [
        "“ĥíďďéñ” (p) sticks out of p",
        "“ŵíďé” (p) sticks out of the window",
        "“ţŵó” (p) covers “óñé”",
    ]


def test_home_its_dialogs_and_the_screens_of_a_new_player(reader):
    reader.visit("/", "Play")
    expect(reader.page.locator("html")).to_have_attribute("lang", reader.language)
    manifest = reader.api.get(reader.page.locator("[rel=manifest]").get_attribute("href")).json()
    assert reader.words("FreeCell with hints that are proved to win.").match(
        manifest["description"]
    )
    reader.open_dialog("New game")
    for typed, said in [("11982", "Unwinnable"), ("0", "There is no deal")]:
        reader.page.get_by_label(reader.words("Deal number")).fill(typed)
        reader.look(f"deal {typed}", said)
    reader.close_dialog()
    reader.open_dialog("Settings")
    with reader.page.expect_download() as download:
        reader.press("Back up")
    for name, contents in [("restored", download.value.path().read_bytes()), ("refused", b"1")]:
        outcome = reader.page.locator(".backup-outcome")
        before = outcome.inner_text()
        with reader.page.expect_file_chooser() as chooser:
            reader.press("Restore")
        chooser.value.set_files({"name": "1", "mimeType": "text/plain", "buffer": contents})
        expect(outcome).not_to_have_text(before)
        reader.look(f"backup {name}")
    reader.close_dialog()
    for address in (
        "/stats",
        "/achievements",
        "/games",
        "/daily",
        "/puzzles",
        "/game/99",
        "/review/99",
        "/0",
    ):
        reader.visit(address)
    key = key_page(True, None, reader.language)
    reader.intercept(
        "**/key", lambda route: route.fulfill(body=key.body, headers=dict(key.headers))
    )
    reader.page.goto("/key")
    reader.look("key", "Open the game")
    expect_no_complaint(reader)


@pytest.mark.long
@pytest.mark.parametrize("is_newcomer", [True])
def test_a_newcomers_first_game(reader):
    reader.visit("/", "How would you like to begin?")
    reader.look("welcome")
    reader.start(deal=617)
    reader.look("tip on moving", "To move a card")
    reader.press("Use one tap")
    reader.look("tip on one tap", "One tap sends")
    reader.page.keyboard.type("1a")
    reader.look("tip on cells", "A free cell holds")
    reader.press("Undo")
    reader.look("tip on hints", "Not sure what to play?")
    for name in ("Hint", "Which card?", "Where to?"):
        reader.press(name)
    reader.look("whole hint offered", "Skip the steps")
    expect_no_complaint(reader)


@pytest.mark.long
def test_progress_a_detour_and_the_daily_puzzle(reader):
    reader.page.clock.set_fixed_time(f"{TODAY}T12:00:00")
    for _ in range(2):
        won = win(reader.api, start(reader.api, *DETOUR, text=DETOUR_BOARD))
        ask(reader.api, won, "review")
    reader.visit(f"/review/{won['id']}", "Par is the shortest possible win.")
    reader.press("Next move")
    reader.look("a pattern")
    reader.visit("/puzzles", "Replay {count}")
    reader.press("Replay {count}")
    reader.look("detour", "In your game, this took you")
    reader.visit("/", "Daily puzzle")
    reader.press("Daily puzzle")
    reader.look("daily puzzle", "Keep the win on the way")
    solve_unaided(reader.api, reader.game())
    reader.page.reload()
    reader.look("daily puzzle solved", "Your rating:")
    reader.open_dialog("Share")
    reader.close_dialog()
    reader.visit("/puzzles", "Missed")
    reader.look("rating")
    reader.visit("/stats", "Your habits")
    reader.look("accuracy")
    game = start(reader.api, kind="daily", date=TODAY)
    *steps, last = solve(Position.from_json(game["position"]), beam=20).steps
    for card, to in (step.move for step in steps):
        game = act(reader.api, game, "moves", card=card, to=to)
    reader.visit(f"/game/{game['id']}")
    reader.move(*last.move)
    reader.look("first win", "First win", "Your best move was")
    reader.close_dialog()
    reader.visit("/achievements", "Earned")
    reader.look("achievements earned")
    expect_no_complaint(reader)


def test_the_table_its_refusals_and_its_menu(reader):
    reader.configure(show_verdict=True)
    reader.start("1a", deal=617)
    reader.look("table")
    for card, to in [("QH", "h"), ("QH", "4"), ("QH", "a"), ("7D", "b")]:
        reader.move(card, to)
        reader.look(f"refusal {card} {to}")
        reader.page.keyboard.press("Escape")
    reader.page.keyboard.type("8b")
    reader.expect_moves(2)
    for name, moves in [("Undo", 1), ("Redo", 2)]:
        reader.press(name)
        reader.expect_moves(moves)
    reader.press("Pause.")
    reader.look("paused", "Resume")
    reader.press("Resume")
    for path in (
        ["New game"],
        ["Menu"],
        ["Menu", "Keys"],
        ["Menu", "Settings"],
        ["Menu", "Export"],
    ):
        reader.open_dialog(*path)
        reader.close_dialog()
    reader.open_dialog("Menu", "Ask about the table")
    subjects = [word(each, reader.language, "a question") for each in SUBJECTS]
    for question in ("3", "a", "7h", "?", *subjects):
        reader.dialog.get_by_role("textbox").fill(question)
        reader.page.keyboard.press("Enter")
        reader.look(f"answer {question}")
    reader.close_dialog()
    reader.open_dialog("Menu", "Give up")
    reader.press("Give up")
    reader.look("given up", "You gave this game up")
    reader.start(text=READY_TO_FINISH)
    reader.look("ready to finish", "Finish")
    reader.open_dialog("Finish")
    reader.close_dialog()
    reader.look("won")
    reader.site.stop()
    reader.press("Save and exit")
    reader.look("server away", "Reconnecting")
    expect_no_complaint(reader)


@pytest.mark.long
def test_hints_and_verdicts(reader):
    reader.start(deal=617)
    for name, following in [
        ("Hint", "Which card?"),
        ("Which card?", "Where to?"),
        ("Where to?", "Play it"),
        ("Play it", "What next?"),
    ]:
        reader.press(name)
        reader.look(name, following)
    reader.press("Can I still win")
    reader.look("winnable", "can still be won")
    reader.press("Show me")
    reader.look("Show me", "Proved to win")
    reader.press("Take over")
    reader.start(*LOST_AT_4, deal=1)
    reader.look("stuck", "No moves are left")
    reader.press("Can I still win")
    reader.look("lost", "How to avoid it")
    reader.press("Rewind")
    reader.look("rewound", "Back before move")
    reader.press("Menu")
    reader.press("Which moves keep the win?")
    reader.page.locator("[data-topic=moves]").wait_for()
    reader.look("marks")
    reader.tap(reader.card("6H"))
    reader.look("marks of a card")
    reader.start(deal=11982)
    reader.press("Hint")
    reader.look("unproved hint", "Unproved")
    reader.start(deal=1941, autoplay="all")
    reader.press("Can I still win")
    reader.look("autoplay at fault", "Use safe")
    expect_no_complaint(reader)


@pytest.mark.long
def test_reviews_retries_and_puzzles(reader):
    won = win(reader.api, start(reader.api, "1a", "ab", "4a", "5c", text=SHORT_ENDING))
    reader.visit(f"/review/{won['id']}?move=2", "Par is the shortest possible win.")
    reader.press("Other moves")
    reader.look("other moves", "Wins in")
    lost = given_up_game(reader.api, *LOST_AT_4, deal=1)
    reader.visit(f"/review/{lost['id']}", "This move lost the game")
    reader.press("Better move")
    reader.look("better move")
    reader.press("Try again from here")
    # As a control, since in Chinese the review's own Back and heading spell the same words.
    expect(reader.control("Back to review")).to_be_visible()
    reader.look("retry", "Back to review")
    reader.move("6H", "d")
    reader.look("retry lost", "Take it back")
    reader.visit("/puzzles", "Replay {count}")
    reader.press("Replay {count}")
    reader.look("mistake", "You lost the game here.")
    reader.move("6H", "d")
    reader.look("mistake repeated", "That move loses.")
    reader.press("Try again")
    reader.expect_at("6H", "4")
    while reader.game()["puzzle"]["state"] == "open":
        hint = reader.hint()
        reader.move(hint["card"], hint["to"])
        left = f".table:not(.saving) [data-place='{hint['from']}']"
        expect(reader.page.locator(left).filter(has_not=reader.card(hint["card"]))).to_be_attached()
    reader.look("solved", "Next puzzle")
    reader.visit("/puzzles")
    reader.press("New puzzle")
    reader.look("puzzle", "Can I still win?")
    expect_no_complaint(reader)


@pytest.mark.long
def test_the_screens_of_a_player_with_a_past(reader):
    reader.page.clock.set_fixed_time(f"{TODAY}T12:00:00")
    for cells in ("abcd", "dcba"):
        game = start(reader.api, *map("".join, zip("1234", cells, strict=True)), deal=1)
        ask(reader.api, game, "verdict")
    act(reader.api, game, "give-up")
    daily = win(reader.api, start(reader.api, kind="daily", date=TODAY))
    ask(reader.api, daily, "par")
    for cells in (2, 3, 4):
        start(reader.api, "1a", deal=8_589_934_591, cells=cells)
    reader.visit("/", "Continue")
    reader.visit("/stats", "Your habits")
    reader.open_dialog("Reset statistics")
    reader.close_dialog()
    reader.visit("/games", "Given up")
    reader.open_dialog("Delete {game}")
    reader.close_dialog()
    reader.visit("/daily", "Share")
    reader.open_dialog("Share")
    expect_no_complaint(reader)


@pytest.mark.long
def test_bringing_a_game_and_the_editor(reader):
    reader.visit("/import", "Your game will appear here")
    texts = {path.stem: path.read_text() for path in sorted((SAMPLES / "refused").iterdir())}
    texts |= {
        "board": sample("opening/rows.txt"),
        "record": "#617\n1a 8b",
        "illegal move": "#617\n1a 12",
        "two readings": sample("under-way/colons.txt") + "Moves: 15",
    }
    for name, text in texts.items():
        if text.strip():
            with reader.page.expect_response("**/preview"):
                reader.page.get_by_role("textbox").fill(text)
            reader.look(f"import {name}")
    reader.open_dialog("Restore a backup")
    reader.close_dialog()
    reader.visit("/editor", "Mid-game")
    cards = [card for column in deal(617).columns for card in column]
    reader.page.keyboard.type(" ".join([*cards[:9], cards[0]]))
    reader.look("editor with a card twice")
    reader.tap(reader.card(cards[1]))
    reader.look("editor with a card chosen", "Insert here")
    reader.press("Done")
    reader.choose("Mid-game")
    reader.look("editor in mid-game")
    reader.open_dialog("Load a game")
    reader.close_dialog()
    reader.press("Clear")
    reader.choose("By column")
    reader.page.keyboard.type(" ".join(cards))
    reader.look("editor full", "Play this board")
    expect_no_complaint(reader)


@pytest.mark.long
def test_learn(reader):
    for chapter in ("", "/strategy", "/questions"):
        reader.visit(f"/learn{chapter}")
    reader.page.locator("details").evaluate_all(
        "all => all.forEach((each) => (each.name = '', each.open = true))"
    )
    reader.look("answers")
    reader.visit("/learn/practice", "Question")
    answers = reader.page.locator(".practice-answer")
    while answers.count():
        reader.tap(answers.first)
        reader.look("practice answered")
        reader.tap(reader.page.locator(".practice-foot button"))
    reader.look("practice score", "Start again")
    reader.visit("/learn/lessons", "Learn by playing")
    links = reader.page.locator("a[href^='#/learn/lessons/']")
    for address in sorted(set(links.evaluate_all("all => all.map((each) => each.hash)"))):
        reader.visit(address[1:], "Lesson")
    reader.visit("/learn/lessons/place_taken", "Lesson")
    reader.move("8S", "4")
    reader.look("lesson lost", "Take it back")
    expect_no_complaint(reader)


@pytest.mark.long
@pytest.mark.app
@pytest.mark.parametrize("host", ["app"])
def test_the_apps_notices_and_its_python(reader):
    reader.site.breaks = lambda name: name.endswith(".wasm")
    reader.visit("/", "The download broke off")
    reader.site.breaks = lambda _: False
    reader.press("Carry on")
    reader.page.get_by_text(
        phrase("Ready to play offline", reader.language, is_name=True)
    ).wait_for()
    reader.look("app ready")
    reader.open_dialog("Settings")
    reader.close_dialog()
    reader.site.stop()
    reader.open()
    reader.start(deal=617)
    reader.move("QH", "h")
    reader.look("app refusal", "cannot go home")
    reader.context.new_page().goto(reader.page.url)
    reader.look("app in another tab", "Play here")
    reader.page.add_init_script("delete WebAssembly.Tag")
    reader.page.reload()
    reader.look("app too old", "too old")
    expect_no_complaint(reader)


@pytest.mark.long
@pytest.mark.parametrize("size", ["landscape", "tablet"])
@pytest.mark.parametrize("language", ["de", "ru"])
def test_the_longest_words_fit_other_windows(reader):
    for screen in ("/puzzles", "/editor", "/learn", "/learn/strategy"):
        reader.visit(screen)
    reader.start("1a", deal=617)
    reader.look("table", "Can I still win?")
    reader.start(text=READY_TO_FINISH)
    reader.look("ready to finish", "Finish")
    expect_no_complaint(reader)
