"""Bringing a game in by paste, drop, file or link, and taking one out."""

import re

import pytest
from playwright.sync_api import expect
from support.playing import start
from support.samples import SAMPLES, UNDER_WAY, sample
from support.screens import ask, choose, choose_cells, expect_sound_screen, expect_table, heading

from freecell import deal, read_board

DEAL_617 = deal(617).to_json()
MARKUP = "<img src=x onerror=alert(1)><b>Mine</b>"

HAND_OVER = """([kind, text]) => {
    const data = new DataTransfer();
    if (kind === "drop") data.items.add(new File([text], "board.txt"));
    else data.setData("text/plain", text);
    const options = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
    document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def paste(player, text):
    player.page.goto("/#/import")
    player.page.get_by_role("textbox").fill(text)


def open_file(player, contents, kind="text/plain"):
    file = {"name": "game.txt", "mimeType": kind, "buffer": contents}
    player.page.locator("input[type=file]").set_input_files(file)


def refusal(player):
    return player.page.locator(".import-refusal")


def game_started(player):
    expect(player.page.locator("[data-game]")).to_be_visible()
    return player.game()


def test_a_pasted_board_is_previewed_then_played_and_its_title_stays_text(player):
    player.page.goto("/")
    player.press("Bring a game")
    expect(heading(player, "Your game will appear here")).to_be_visible()
    expect_sound_screen(player)
    paste(player, f"{MARKUP}\n{sample('under-way/rows.txt')}")
    expect(heading(player, MARKUP)).to_be_visible()
    expect_table(player, UNDER_WAY.to_json())
    expect_sound_screen(player)
    assert player.api.get("/api/games").json()["games"] == []
    choose_cells(player, 3)
    expect(player.page.get_by_text("A board · FreeCell · 3 cells")).to_be_visible()
    player.press("Play this board")
    game = game_started(player)
    assert game["position"] == UNDER_WAY.with_cells(3).to_json()
    player.page.goto("/#/games?uncounted")
    expect(player.page.locator(".past-games").get_by_text(MARKUP, exact=True)).to_be_visible()
    player.page.goto(f"/#/review/{game['id']}")
    expect(heading(player, MARKUP)).to_be_visible()


@pytest.mark.parametrize("how", ["paste", "drop"])
def test_a_board_can_be_handed_to_any_screen(desk, how):
    desk.page.goto("/")
    expect(desk.control("New game")).to_be_visible()
    desk.page.evaluate(HAND_OVER, [how, sample("opening/rows.txt")])
    expect(heading(desk, "Bring a game")).to_be_visible()
    expect_table(desk, DEAL_617)


@pytest.mark.long
def test_files_read_alike_however_they_were_saved(desk):
    files = [path.read_bytes() for path in sorted((SAMPLES / "opening").iterdir())]
    text = "─────\n" + sample("opening/rows.txt")
    files += [text.encode("utf-16-le"), text.encode("utf-16-be")]
    files.append(f"Café\n{sample('opening/rows.txt')}".encode("cp1252"))
    desk.page.goto("/#/import")
    for contents in files:
        desk.page.get_by_role("textbox").fill("")
        expect(heading(desk, "Your game will appear here")).to_be_visible()
        open_file(desk, contents)
        expect_table(desk, DEAL_617)
    expect(heading(desk, "Café")).to_be_visible()


def test_a_fault_is_named_and_its_line_can_be_gone_to(phone):
    paste(phone, sample("refused/not-a-card.txt"))
    expect(refusal(phone)).to_contain_text("Line 6: '8X'")
    expect_sound_screen(phone)
    phone.page.reload()
    phone.press("Go to line 6")
    phone.page.keyboard.insert_text(" ".join(DEAL_617["columns"][5]))
    expect_table(phone, DEAL_617)


@pytest.mark.long
def test_a_large_backup_opened_as_a_board_points_to_restore(desk):
    desk.page.goto("/#/import")
    open_file(desk, desk.api.get("/api/backup").content + b" " * 2_000_000)
    expect(refusal(desk)).to_contain_text("Use Restore")


@pytest.mark.long
def test_edit_keeps_the_number_of_cells_that_was_chosen_however_slow_the_preview(phone):
    paste(phone, sample("opening/rows.txt"))
    expect_table(phone, DEAL_617)
    preview = phone.hold("**/api/preview")
    choose_cells(phone, 2)
    phone.press("Edit")
    preview.release()
    expect(heading(phone, "All 52 cards are placed")).to_be_visible()
    phone.press("Play this board")
    assert game_started(phone)["position"] == deal(617, 2).to_json()


@pytest.mark.long
def test_a_huge_file_and_a_picture_are_refused_without_being_sent_whole(desk):
    desk.page.goto("/#/import")
    desk.hold("**/api/preview")
    open_file(desk, b"AS " * 400_000)
    expect(refusal(desk)).to_contain_text("1 MB at most")
    open_file(desk, b"\x89PNG\r\n", "image/png")
    expect(refusal(desk)).to_contain_text("use the board editor")


@pytest.mark.long
def test_the_player_chooses_between_two_readings(phone):
    text = sample("under-way/colons.txt") + "Moves: 15"
    classic, _ = phone.api.post("/api/preview", json={"text": text}).json()["dialects"]
    assert classic["position"]["columns"][4][0] == "9H"
    paste(phone, text)
    expect(phone.page.get_by_text("can be read in two ways")).to_be_visible()
    expect_table(phone, classic["position"])
    choose(phone, "Full")
    one_card = UNDER_WAY.play(("8S", "5")).to_json()
    expect_table(phone, one_card)
    expect_sound_screen(phone)
    phone.press("Play on")
    assert game_started(phone)["position"] == one_card


@pytest.mark.long
def test_what_the_reader_assumed_is_said_and_the_other_reading_can_be_played(phone):
    text = "Stuck on game 617 - no free cells left\n" + sample("opening/rows.txt")
    preview = phone.api.post("/api/preview", json={"text": text}).json()
    ((remark,), (other,)) = preview["remarks"], preview["alternatives"]
    paste(phone, text)
    expect(phone.page.get_by_role("note")).to_contain_text(remark)
    expect_sound_screen(phone)
    summary = phone.page.locator(".preview-heading")
    no_cells = (other["label"], "· FreeCell · 0 cells")
    for choice, table in [no_cells, ("Back to the first", "· FreeCell"), no_cells]:
        phone.press(choice)
        expect(summary).to_have_text(re.compile(table.replace(" ", r"\s") + "$"))
    expect(phone.page.get_by_role("textbox")).to_have_value(text)
    phone.press("Play this board")
    assert game_started(phone)["position"] == deal(617, 0).to_json()


def open_export(player):
    game = start(player.api, "1a", "2b", deal=617)
    player.page.goto(f"/#/game/{game['id']}")
    player.press("Menu")
    player.press("Export")
    expect(player.dialog.get_by_role("textbox")).to_be_visible()
    return game


def test_an_exported_link_replays_the_game(phone):
    game = open_export(phone)
    expect_sound_screen(phone)
    phone.page.goto(phone.dialog.get_by_role("textbox").input_value())
    expect(phone.page.get_by_text("A record of 2 moves, unfinished").first).to_be_visible()
    phone.press("Replay the moves")
    expect(phone.page.get_by_role("slider")).to_have_value("2")
    expect_table(phone, game["position"])
    phone.press("Back")
    phone.press("Replay the moves")
    expect(phone.page.get_by_role("slider")).to_have_value("2")
    assert len(phone.api.get("/api/games").json()["games"]) == 2
    phone.press("Back")
    phone.press("Play it yourself")
    expect_table(phone, deal(game["deal"]).to_json())


@pytest.mark.long
def test_export_says_that_the_server_is_away(desk, server):
    desk.start("1a", deal=617)
    desk.press("Menu")
    server.stop()
    desk.press("Export")
    expect(desk.page.locator("#toast")).to_contain_text("Nothing was exported. The game's server")


def test_a_link_that_was_cut_short_says_so(desk):
    fragment = ask(desk.api, start(desk.api, "1a"), "export")["fragment"]
    desk.page.goto(f"/#{fragment[:-20]}")
    expect(refusal(desk)).to_contain_text("cut short")


@pytest.mark.long
@pytest.mark.parametrize("plain_http", [False, True])
def test_each_form_can_be_copied(new_player, plain_http):
    player = new_player("phone", permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("window.realClipboard = navigator.clipboard")
    if plain_http:
        # Loopback counts as secure, so take away what a page from the network lacks.
        player.page.add_init_script("delete Navigator.prototype.clipboard")
    exported = ask(player.api, open_export(player), "export")
    link = f"{player.api.base_url}/#{exported['fragment']}"
    for form, text in (
        ("Link", link),
        ("Record", exported["record"]),
        ("Board", exported["board"]),
    ):
        choose(player, form)
        player.press("Copy")
        expect(player.dialog.get_by_role("status")).to_have_text("Copied.")
        assert player.page.evaluate("realClipboard.readText()") == text


def test_a_board_can_be_saved_as_a_file(desk):
    game = open_export(desk)
    choose(desk, "Board")
    with desk.page.expect_download() as download:
        desk.press("Save")
    assert read_board(download.value.path().read_bytes()).to_json() == game["position"]
