"""Preview, import and export over HTTP."""

import pytest
from support.playing import answer
from support.samples import SAMPLES, UNDER_WAY, random_record, sample
from support.tables import board

from freecell import deal, read_board
from freecell.formats import decode, read_record, write_record
from freecell.rules import MAX_MOVES


def start(api, **body):
    return api.post("/api/games", json=body).raise_for_status().json()


def act(api, game, action, **body):
    body["revision"] = game["revision"]
    return api.post(f"/api/games/{game['id']}/{action}", json=body).raise_for_status().json()


def export(api, game):
    return api.get(f"/api/games/{game['id']}/export").raise_for_status().json()


def test_preview_of_a_board_starts_no_game(api):
    text = "<b>Mine</b>\n" + sample("under-way/rows.txt")
    assert api.post("/api/preview", json={"text": text}).json() == {
        "kind": "board",
        "title": "<b>Mine</b>",
        "deal": None,
        "variant": "freecell",
        "columns": 8,
        "cells": 4,
        "start": UNDER_WAY.to_json(),
        "position": UNDER_WAY.to_json(),
        "moves": 0,
        "outcome": "unfinished",
        "remarks": [],
        "dialects": [],
    }
    assert api.get("/api/games").json()["games"] == []


def test_preview_of_a_solution(api):
    seen = api.post("/api/preview", json={"text": sample("moves/617-classic.txt") + "1h"}).json()
    assert (seen["kind"], seen["deal"], seen["moves"], seen["outcome"]) == (
        "record",
        617,
        66,
        "won",
    )
    assert seen["start"] == deal(617).to_json() and "already won" in seen["remarks"][0]


def test_the_player_chooses_between_dialects(api):
    text = sample("under-way/colons.txt") + "Moves: 15"
    classic, full = api.post("/api/preview", json={"text": text}).json()["dialects"]
    assert classic["position"] != full["position"] == UNDER_WAY.play(("8S", "5")).to_json()
    for reading in [classic, full]:
        assert start(api, text=text, dialect=reading["dialect"])["position"] == reading["position"]


def other_reading(api, text, remark, label):
    seen = api.post("/api/preview", json={"text": text}).json()
    ((offered, other),) = ((one["label"], one["text"]) for one in seen["alternatives"])
    assert remark in seen["remarks"][0] and offered == label
    again = api.post("/api/preview", json={"text": other}).json()
    assert again["remarks"] == [] and "alternatives" not in again
    return start(api, text=other)


def test_the_other_reading_of_a_text_is_offered(api):
    text = sample("reported/title-mentions-cells.txt")
    game = other_reading(api, text, "part of the title", "Play it with no free cells")
    assert (game["deal"], game["position"]) == (617, deal(617, 0).to_json())
    text = "Game 617 (2 cells)\n" + sample("reported/one-line-by-column.txt")
    game = other_reading(api, text, "dealing order", "Read it column by column")
    assert (game["deal"], game["position"]) == (617, deal(617, 2).to_json())
    text = board("KD 9S 8H 7C", "", "", "AC AD AH AS QS", cells="KS KH KC -") + "Moves: 12"
    game = other_reading(api, text, "does not say how many cards move", "Move the longest run")
    assert game["position"]["columns"][1] == ["9S", "8H", "7C"]


@pytest.mark.parametrize(
    "text",
    [
        sample("reported/six-cells-displayed.txt"),
        sample("reported/title-mentions-cells.txt"),
        "#617\n  1. 2a  K♠ to a cell\nWinnable in 1 move, with autoplay all (5 positions)",
    ],
    ids=["cells overfull", "cells mentioned", "autoplay all"],
)
def test_the_page_is_told_of_no_flag(api, text):
    seen = api.post("/api/preview", json={"text": text}).json()
    message = seen["error"]["message"] if "error" in seen else seen["remarks"][0]
    assert "--" not in message


@pytest.mark.parametrize("path", ["/api/preview", "/api/games"])
@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        (sample("refused/not-a-card.txt"), 422, "Line 6: '8X'"),
        ("#617\n" + sample("moves/617-illegal-at-12.txt"), 422, "Move 12 (13, line 3)"),
        ("#617 (9 freecells)", 422, "0 to 8 free cells"),
        ("#record=AAAA", 422, "link is damaged"),
        (" " * 1_000_001, 413, "1 MB"),
    ],
    ids=["card", "move", "cells", "link", "size"],
)
def test_preview_and_import_refuse_alike(api, path, text, status, message):
    answer = api.post(path, json={"text": text})
    assert answer.status_code == status and message in answer.json()["error"]["message"]
    assert api.get("/api/games").json()["games"] == []


@pytest.mark.parametrize("autoplay", ["off", "safe", "all"])
def test_a_record_imports_to_the_same_steps_under_any_settings(api, autoplay):
    api.patch("/api/settings", json={"autoplay": autoplay}).raise_for_status()
    for seed in range(5):
        record = random_record(seed, cells=seed)
        exported = export(api, start(api, text=write_record(record)))
        assert read_record(exported["record"]) == record
        assert read_board(exported["board"]) == record.end
        assert export(api, start(api, text=f"http://elsewhere/#{exported['fragment']}")) == exported


def test_export_follows_undo_and_changes_of_autoplay(api):
    game = start(api, deal=617, autoplay="off")
    for move in ["7a", "7b", "7c"]:
        game = act(api, game, "moves", notation=move)
    game = act(api, game, "autoplay", autoplay="all")
    game = act(api, act(api, game, "moves", notation="7d"), "moves", notation="83")
    game = act(api, game, "undo")
    moves = "Moves:\nAutoplay: off\n7a 7b 7c\nAutoplay: all\n7d (7h)\nEnd of record\n"
    assert export(api, game)["record"].endswith(moves)


def test_the_longest_game_comes_in_and_goes_out(api):
    game = start(api, text="#617\n1a" + " ab ba" * (MAX_MOVES // 2 - 1) + " ab")
    assert start(api, text=export(api, game)["fragment"])["moves"] == MAX_MOVES


def test_a_won_games_board_is_its_start(api):
    game = start(api, text=sample("moves/617-classic.txt"))
    assert game["status"] == "won" and read_board(export(api, game)["board"]) == deal(617)


def test_export_of_no_game(api):
    assert api.get("/api/games/9/export").status_code == 404


def test_a_files_bytes_become_the_same_text_on_every_host(api):
    files = [path.read_bytes() for path in sorted((SAMPLES / "opening").iterdir())]
    text = "─────\n" + sample("opening/rows.txt")
    files += [text.encode("utf-16-le"), f"Café\n{sample('opening/rows.txt')}".encode("cp1252")]
    for contents in files:
        read = answer(api.post("/api/text", content=contents))
        assert read["text"] == decode(contents)
        assert answer(api.post("/api/preview", json=read))["start"] == deal(617).to_json()
