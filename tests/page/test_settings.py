"""Settings, backups, and the clock."""

import re

import pytest
from playwright.sync_api import expect
from support.hosts import direct_client
from support.playing import act, reload, start
from support.tables import board

from freecell.service import Service
from freecell.service.searches import InlineRunner

COUNT_SOUNDS = """
    window.soundsPlayed = 0;
    const stop = AudioScheduledSourceNode.prototype.stop;
    AudioScheduledSourceNode.prototype.stop = function (...when) {
        window.soundsPlayed++;
        stop.apply(this, when);
    };
"""


def choose(player, setting, choice=None):
    """Flip a switch or pick a choice in the open dialog, and wait until it is saved."""
    if choice:
        control = player.dialog.get_by_role("radiogroup", name=setting).get_by_label(choice)
    else:
        control = player.dialog.get_by_role("switch", name=setting)
    with player.page.expect_response(lambda response: response.request.method == "PATCH"):
        player.tap(control)


def open_settings(player):
    player.press("Menu")
    player.press("Settings")


def test_every_setting_is_saved_and_reaches_another_browser(player, new_player):
    player.page.goto("/")
    player.press("Settings")
    player.check_accessibility()
    before = player.api.get("/api/settings").json()
    choices = {"Autoplay": "Off", "Theme": "Light", "Felt": "Blue", "Animation": "Fast"}
    choices["Ranks and suits"] = "Large"
    for setting, choice in choices.items():
        choose(player, setting, choice)
    for switch in player.dialog.get_by_role("switch").all():
        choose(player, switch.get_attribute("aria-label"))
    after = player.api.get("/api/settings").json()
    assert [name for name in before if before[name] == after[name]] == []

    other = new_player(color_scheme="dark")
    other.start(deal=617)
    expect(other.page.locator("html")).to_have_attribute("data-theme", "light")
    expect(other.page.locator(".clock .figure")).to_have_text("")
    colours = other.page.locator(".card-face").evaluate_all(
        "faces => faces.map(face => getComputedStyle(face).color)"
    )
    assert len(set(colours)) == 4


@pytest.mark.long
def test_hiding_the_clock_reaches_the_screen_behind_the_dialog(desk):
    start(desk.api, "1a")
    desk.page.goto("/")
    expect(desk.control("Continue")).to_contain_text("0:00")
    desk.press("Settings")
    desk.tap(desk.dialog.get_by_role("switch", name="Hide the clock"))
    desk.press("Close")
    expect(desk.control("Continue")).not_to_contain_text("0:00")


@pytest.mark.long
def test_a_setting_changed_elsewhere_reaches_the_screen_that_is_open(desk):
    desk.page.clock.install()
    start(desk.api, "1a")
    desk.page.goto("/#/games")
    expect(desk.control("Deal #617")).to_contain_text("0:00")
    desk.configure(hide_clock=True, felt="blue")
    desk.page.clock.run_for(3000)
    expect(desk.page.locator("html")).to_have_attribute("data-felt", "blue")
    expect(desk.control("Deal #617")).not_to_contain_text("0:00")


@pytest.mark.long
def test_autoplay_changes_in_mid_game_from_the_next_move(desk):
    desk.start(text=board("KS AD 5H"), autoplay="off")
    desk.move("5H", "a")
    desk.expect_moves(1)
    open_settings(desk)
    choose(desk, "Autoplay", "All")
    desk.press("Close")
    desk.expect_at("AD", "1")
    desk.move("5H", "b")
    desk.expect_at("AD", "h")


def test_there_is_no_sound_until_it_is_turned_on(desk):
    desk.page.add_init_script(COUNT_SOUNDS)
    desk.start(deal=617)
    desk.move("JD", "a")
    desk.expect_moves(1)
    assert desk.page.evaluate("soundsPlayed") == 0
    desk.configure(sound=True)
    desk.page.reload()
    desk.move("QH", "b")
    desk.expect_moves(2)
    assert desk.page.evaluate("soundsPlayed") == 1


@pytest.mark.long
def test_the_clock_starts_at_the_first_move_and_stops_for_a_pause_and_on_leaving(phone):
    game = phone.start(deal=617)
    assert not phone.game()["clock_running"]
    phone.move("JD", "a")
    expect(phone.page.locator(".clock .figure")).not_to_have_text("0:00")

    def clock_call(paused):
        return phone.page.expect_response(
            lambda response: (
                response.url.endswith("/clock")
                and response.request.post_data_json.get("paused") is paused
            )
        )

    with clock_call(paused=True):
        phone.press("Pause")
    expect(phone.card("JD")).to_be_hidden()
    assert not phone.game()["clock_running"]
    phone.check_accessibility()
    with clock_call(paused=False):
        phone.tap(phone.page.get_by_role("button", name="Resume", exact=True))
    assert phone.game()["clock_running"]

    phone.press("Save and exit")
    expect(phone.control("Continue")).to_be_visible()
    assert not phone.api.get(f"/api/games/{game['id']}").json()["clock_running"]


def restore(player, contents):
    with player.page.expect_file_chooser() as chooser:
        player.press("Restore")
    chooser.value.set_files({"name": "backup", "mimeType": "text/plain", "buffer": contents})


def test_a_backup_brings_back_a_game_and_the_settings_and_a_bad_one_is_refused(phone):
    game = start(phone.api, "1a", deal=617)
    phone.page.goto("/")
    phone.press("Settings")
    outcome = phone.dialog.locator(".backup-outcome")
    with phone.page.expect_download() as download:
        phone.press("Back up")
    expect(outcome).to_contain_text("1 game and your settings are backed up")
    backup = download.value.path().read_bytes()
    phone.api.delete(f"/api/games/{game['id']}").raise_for_status()
    phone.page.reload()
    expect(phone.control("Play")).to_be_visible()
    phone.press("Settings")
    # As a restore does, this changes a setting behind the page's back.
    phone.api.patch("/api/settings", json={"felt": "red"}).raise_for_status()
    for contents, said in [
        (backup[:-40], re.compile("^Nothing was restored. .*cut short")),
        (b"#617", re.compile("^Nothing was restored. .*not a .*backup")),
        (backup, "1 game was added."),
        (backup, "All of its games were already here."),
    ]:
        restore(phone, contents)
        expect(outcome).to_contain_text(said)
    expect(phone.dialog.get_by_role("radio", name="Red")).to_be_checked()
    phone.press("Close")
    phone.press("Continue")
    phone.expect_at("JD", "a")


@pytest.mark.long
def test_a_restore_at_the_table_of_a_deleted_game_is_said_to_have_worked(desk):
    game = desk.start("1a", deal=617)
    backup = desk.api.get("/api/backup").content
    desk.press("Menu")
    desk.press("Settings")
    desk.api.delete(f"/api/games/{game['id']}").raise_for_status()
    restore(desk, backup)
    expect(desk.dialog.locator(".backup-outcome")).to_have_text(
        "The backup is restored. 1 game was added."
    )


@pytest.mark.long
def test_a_restore_from_bring_a_game_says_where_the_other_line_is(phone, tmp_path):
    with Service(tmp_path, InlineRunner()) as service, direct_client(service) as other_device:
        shared = start(other_device, "1a", deal=617)
        phone.api.post("/api/restore", content=other_device.get("/api/backup").content)
        here = act(phone.api, reload(phone.api, shared), "moves", notation="2b")
        act(phone.api, here, "moves", notation="3c")
        act(other_device, shared, "moves", notation="8b")
        backup = other_device.get("/api/backup").content
    phone.page.goto("/#/import")
    phone.press("Restore a backup")
    restore(phone, backup)
    expect(phone.dialog.locator(".backup-outcome")).to_contain_text("both versions are kept")
    phone.check_accessibility()
    phone.press("See them in Past games")
    phone.press("Deal #617, before a restore")
    phone.expect_moves(2)
