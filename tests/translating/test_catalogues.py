"""From a .po file to what the two hosts say."""

import json

import pytest
from support.hosts import ADDRESS

from freecell.server import languages
from freecell.words import and_list, msg, plural, sentences
from scripts.compile_languages import compile_languages

HEADER = r"""
#, fuzzy
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n"
"""
ENTRIES = """
msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} хід"
msgstr[1] "{count} ходи"
msgstr[2] "{count} ходів"

msgid "{count} game"
msgid_plural "{count} games"
msgstr[0] "{count} гра"
msgstr[1] ""
msgstr[2] ""

msgctxt "thousands separator"
msgid ","
msgstr " "

msgctxt "list"
msgid "{rest} and {last}"
msgstr "{rest} і {last}"

#, fuzzy
msgid "Undo"
msgstr "Так"

msgid "There is nothing at {path}."
msgstr "Немає {path}."

msgid "FreeCell with hints that are proved to win."
msgstr "Пасьянс."
"""


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    (tmp_path / "uk.po").write_text(HEADER + ENTRIES, encoding="utf-8")
    for region in ("pt-BR", "pt-PT"):
        (tmp_path / f"{region}.po").write_text(HEADER, encoding="utf-8")
    compile_languages(tmp_path, tmp_path / "languages")
    monkeypatch.setattr(languages, "FOLDER", tmp_path / "languages")
    return tmp_path / "languages"


def test_python_speaks_it_with_english_for_what_is_fuzzy_or_unfinished(compiled):
    moves = and_list(plural("{count} move", "{count} moves", n) for n in (21, 3, 1000))
    games = plural("{count} game", "{count} games", 21)
    message = sentences(msg("{moves}", moves=moves), msg("Undo"), games)
    assert (
        message.text(languages.catalogues()["uk"]) == "21 хід, 3 ходи і 1 000 ходів Undo 21 games"
    )


def test_the_page_gets_its_plurals_by_name_and_a_manifest(compiled):
    entries = json.loads((compiled / "uk.json").read_bytes())
    assert entries["{count} move"] == {
        "one": "{count} хід",
        "few": "{count} ходи",
        "many": "{count} ходів",
    }
    assert entries["list\x04{rest} and {last}"] == "{rest} і {last}"
    assert not {"Undo", "{count} game"} & set(entries)
    manifest = json.loads((compiled / "uk.webmanifest").read_bytes())
    assert (manifest["description"], manifest["start_url"]) == ("Пасьянс.", "../../")


def test_a_slot_that_the_english_lacks_stops_the_build(tmp_path):
    entry = '\nmsgid "Move {card}."\nmsgstr "{karte}"\n'
    (tmp_path / "de.po").write_text(HEADER + entry, encoding="utf-8")
    with pytest.raises(SystemExit, match=r"de\.po:9: the English has no \{karte\}"):
        compile_languages(tmp_path, tmp_path / "languages")


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("", "en"),
        ("UK-ua", "uk"),
        ("fi, uk;q=0.5, en;q=0.4", "uk"),
        ("uk;q=0.5,en-GB", "en"),
        ("uk;q=0", "en"),
        ("pt", "pt-BR"),
        ("pt-pt", "pt-PT"),
        ("*, ../uk, uk;q=x", "en"),
    ],
)
def test_the_language_is_the_first_wish_that_we_have(compiled, wishes, language):
    assert languages.language_for({"accept-language": wishes}) == language


@pytest.mark.parametrize("path", ["/api/none", "/none"])
def test_sentences_follow_the_request_and_codes_do_not(compiled, api, path):
    asked = api.get(ADDRESS + path, headers={"accept-language": "uk"})
    assert asked.json() == {"error": {"code": "not_found", "message": f"Немає {path}."}}
    assert api.get(path).json()["error"]["message"] == f"There is nothing at {path}."
