"""The page's files."""

import os

import pytest
from support.playing import refusal

from freecell.server import page


def test_every_file_of_the_page_is_served(api):
    files = [path for path in page.STATIC_FOLDER.rglob("*") if path.is_file()]
    assert page.STATIC_FOLDER / "index.html" in files
    for path in files:
        name = path.relative_to(page.STATIC_FOLDER).as_posix()
        assert api.get(f"/static/{name}").content == path.read_bytes(), name
    assert api.get("/static/js/main.js").headers["content-type"].startswith("text/javascript")


def test_a_file_changed_by_an_upgrade_is_fetched_again(api, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "STATIC_FOLDER", tmp_path)

    def install(content):
        (tmp_path / "main.js").write_text(content)
        os.utime(tmp_path / "main.js", (0, 0))

    install("old")
    first = api.get("/static/main.js")
    cached = {"if-none-match": first.headers["etag"]}
    assert first.headers["cache-control"] == "no-cache"
    assert api.get("/static/main.js", headers=cached).status_code == 304
    install("new")
    assert api.get("/static/main.js", headers=cached).text == "new"


def test_the_sheets_are_served_as_one_with_the_lower_layers_first(api, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "STATIC_FOLDER", tmp_path)
    in_order = ["base/b", "ui/a", "ui/b", "table/a", "dialogs/a", "new/a", "screens/game/win/a"]
    for name in reversed(in_order):
        sheet = tmp_path / "js" / f"{name}.css"
        sheet.parent.mkdir(parents=True, exist_ok=True)
        sheet.write_text(name)
    served = api.get("/static/styles.css")
    assert served.headers["content-type"].startswith("text/css")
    assert served.text.split() == in_order

    cached = {"if-none-match": served.headers["etag"]}
    assert api.get("/static/styles.css", headers=cached).status_code == 304
    (tmp_path / "js" / "ui" / "c.css").write_text("added")
    assert "added" in api.get("/static/styles.css", headers=cached).text


def test_each_sheet_has_the_name_of_a_script_beside_it():
    sheets = [path for path in page.STATIC_FOLDER.rglob("*.css") if path.parent.name != "base"]
    assert sheets
    assert [sheet for sheet in sheets if not sheet.with_suffix(".js").exists()] == []


def test_answers_of_the_api_are_never_cached(api):
    assert api.get("/api/home").headers["cache-control"] == "no-store"


@pytest.mark.parametrize("name", ["%2e%2e/outside.json", "{outside}", "", "a%00.js", "none.js"])
def test_nothing_outside_the_pages_folder_is_served(api, tmp_path, monkeypatch, name):
    (tmp_path / "static").mkdir()
    outside = tmp_path / "outside.json"
    outside.write_text("{}")
    monkeypatch.setattr(page, "STATIC_FOLDER", tmp_path / "static")
    assert refusal(api.get("/static/" + name.format(outside=outside)))[0] == 404
