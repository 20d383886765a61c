"""A return visit: from the snapshot, and with moves that are made before Python has started."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.app, pytest.mark.long]

WATCH_STARTS = """globalThis.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            if (data.type === "ready") window.hadSnapshot = data.hadSnapshot;
        });
    }
}"""
HOLD_PYTHON = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.type === "open") window.startPython = () => postMessage.call(this, message);
        else postMessage.call(this, message);
    };
}"""
WAIT_FOR_SNAPSHOT = """async () => {
    for (let tries = 0; tries < 1200; tries++) {
        if (await caches.match("static/js/snapshot")) return;
        await new Promise((go) => setTimeout(go, 100));
    }
    throw new Error("No snapshot was made.");
}"""
SPOIL_SNAPSHOT = """async (how) => {
    const cache = await caches.open((await caches.keys())[0]);
    const sound = await cache.match("static/js/snapshot");
    const headers = new Headers(sound.headers);
    const content = new Uint8Array(await sound.arrayBuffer());
    if (how === "damaged") content[content.length >> 1] ^= 1;
    else headers.set("layout", headers.get("layout").replace("Chrome/", "Chrome/1"));
    await cache.put("static/js/snapshot", new Response(content, { headers }));
}"""


def visit(player):
    """Whether it started from a snapshot, and its first random deal."""
    player.open()
    deal = player.start(kind="random")["deal"]
    assert player.hint()["proved"]
    return player.page.evaluate("hadSnapshot"), deal


def test_later_visits_start_from_a_snapshot_and_still_deal_at_random(phone):
    phone.page.add_init_script(WATCH_STARTS)
    assert not visit(phone)[0]
    phone.page.evaluate(WAIT_FOR_SNAPSHOT)
    phone.api.patch("/api/settings", json={"winnable_only": False})
    (first, one_deal), (second, another) = visit(phone), visit(phone)
    assert first and second and one_deal != another
    # These need the files and the compiled modules that a snapshot does not hold.
    assert phone.api.post("/api/text", content="7♥".encode("utf-16")).json() == {"text": "7♥"}
    assert phone.api.post("/api/restore", content=phone.api.get("/api/backup").content).is_success
    assert phone.api.post("/api/solve", json={"text": "#1", "variant": "seahaven"}).is_success


@pytest.mark.parametrize("how", ["damaged", "stale"])
def test_a_bad_snapshot_costs_only_time(phone, how):
    phone.page.add_init_script(WATCH_STARTS)
    phone.open()
    phone.page.evaluate(WAIT_FOR_SNAPSHOT)
    phone.page.evaluate(SPOIL_SNAPSHOT, how)
    assert not visit(phone)[0]


def test_a_card_sets_off_before_python_has_started_and_later_taps_wait(phone):
    phone.start("1a", deal=617)
    phone.page.add_init_script(HOLD_PYTHON)
    phone.page.reload()
    phone.move("QH", "b")
    expect(phone.place("b").locator("[data-card='QH']")).to_be_visible()
    phone.move("2S", "c")
    phone.expect_moves(1)
    phone.page.wait_for_function("() => window.startPython")
    phone.page.evaluate("startPython()")
    phone.expect_moves(3)
    assert phone.game()["position"]["cells"] == ["JD", "QH", "2S", None]
