"""What WebKit is known to do, with stand-ins in Chromium."""

import json

import pytest
from playwright.sync_api import expect
from support.releases import publish

pytestmark = [pytest.mark.app, pytest.mark.long]

IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
CRASH_ON_WASM_GC = """{
    const check = (module) => {
        const { Module } = WebAssembly;
        const names = module instanceof Module ? Module.exports(module) : [];
        if (names.length < 5 && names.some(({name}) => /trampoline_call|JsvError_Check/.test(name)))
            throw new Error("iOS 18 has crashed");
        return module;
    };
    const { Instance, instantiate } = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => instantiate(check(module), imports);
    WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, [module, imports]) => new Instance(check(module), imports),
    });
}"""
LOSE_STORAGE = """(times) => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        if (times-- > 0) throw new DOMException("Connection to the server lost", "UnknownError");
        return transaction.apply(this, given);
    };
}"""
AS_SAFARI = """
addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
if (navigator.storage) navigator.storage.persist = navigator.storage.persisted = async () => false;
navigator.standalone = """


def with_crashing_workers(site, folder, agent):
    stand_in = f"Object.defineProperty(navigator, 'userAgent', {{value: {json.dumps(agent)}}});"
    workers = [f"static/js/{name}-worker.js" for name in ("game", "search")]
    publish(site, folder, dict.fromkeys(workers, stand_in + CRASH_ON_WASM_GC))


def test_webkit_is_kept_off_the_modules_that_crash_it(phone, site, tmp_path):
    with_crashing_workers(site, tmp_path / "app", IPAD)
    phone.start("1a", deal=617)
    assert phone.hint()["proved"]


def test_other_browsers_use_those_modules(phone, site, tmp_path):
    with_crashing_workers(site, tmp_path / "app", "AppleWebKit/537.36 Chrome/156.0")
    phone.page.goto(f"{site.url}/")
    expect(phone.page.get_by_text("The game has stopped")).to_be_visible()
    phone.faults.clear()


def test_lost_storage_is_got_back_with_the_move_kept_or_said_to_be_dropped(phone):
    # No heartbeat may meet the loss before the move does.
    phone.page.add_init_script("window.setInterval = () => 0")
    phone.start("1a", deal=617)
    phone.move("QH", "b")
    phone.expect_moves(2)
    game_worker = next(each for each in phone.page.workers if "game-worker" in each.url)
    game_worker.evaluate(LOSE_STORAGE, 2)
    phone.move("JC", "c")
    phone.expect_moves(3)

    game_worker.evaluate(LOSE_STORAGE, 1000)
    with phone.page.expect_event("load"):
        phone.move("KS", "d")
    expect(phone.page.get_by_text("Your last move was dropped.")).to_be_visible()
    phone.expect_moves(3)
    phone.move("KS", "d")
    phone.expect_moves(4)


def test_a_player_with_games_to_lose_is_warned_and_backs_up_in_one_tap(phone):
    phone.page.add_init_script(f"{AS_SAFARI} false")
    warning = phone.page.get_by_text("Your browser may clear your games")
    phone.open()
    phone.press("Settings")
    expect(phone.dialog).to_contain_text("No backup has been made")
    phone.press("Close")
    expect(warning).to_have_count(0)
    phone.start("1a", deal=617)
    phone.press("Save and exit")
    expect(warning).to_be_visible()
    phone.check_accessibility()
    with phone.page.expect_download() as download:
        phone.press("Back up")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
    phone.open()
    phone.press("Settings")
    expect(phone.dialog).to_contain_text("The last backup from this browser was made on")
    expect(warning).to_have_count(0)


def test_installing_on_an_iphone_leads_the_games_across(phone):
    phone.page.add_init_script(f"{AS_SAFARI} location.search === '?installed'")
    phone.open()
    phone.press("Install")
    expect(phone.dialog).to_contain_text("Add to Home Screen")
    phone.check_accessibility()
    with phone.page.expect_download():
        phone.press("Back up")

    phone.page.evaluate("localStorage.clear()")
    phone.open("?installed")
    expect(phone.page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
    expect(phone.control("Install")).to_have_count(0)
    expect(phone.page.get_by_text("Did you play in the browser before?")).to_be_visible()
    phone.press("Restore")
    expect(phone.dialog).to_have_accessible_name("Backup and restore")
