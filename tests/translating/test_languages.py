"""The languages that ship: each is complete, and the check would notice if one were not."""

import re
from gettext import NullTranslations

import pytest
from babel.messages import Catalog
from support.bots import review_of
from support.coaching import extended, new_searcher, random_game
from support.hinting import give_hint
from support.repeats import long_after

from freecell.coach import KeptLines, ProvedHint, justify_aim
from freecell.server.languages import catalogues, language_for
from freecell.words import Message
from translating.catalogues import faults_in

LANGUAGES = ["de", "es", "fr", "ja", "pt-BR", "ru", "zh-Hans"]
HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;\n"
"""
SOUND = """
#: a.py
msgid "Put {card} on A♥."
msgstr "{card} на A♥."

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "один ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"
"""


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        ('"{card} на A♥."', '""', "missing"),
        ("#: a.py", "#, fuzzy", "fuzzy"),
        ("{card} на", "на", "differs from the English in {card}"),
        ("{card} на", "{card} {other} на", "differs from the English in {other}"),
        ("на A♥", "на Т♥", "differs from the English in A♥"),
        ("{count} ходов", "ходы", "differs from the English in {count}"),
        ('"{count} хода"', '""', "a plural form is missing"),
        ("a.py", "a.js", "locations are out of date"),
        ("#: a.py", 'msgid "Gone"\nmsgstr "Нет"\n\n#: a.py', "no longer used"),
        ("nplurals=3", "nplurals=2", "has 2 forms, and needs 3"),
    ],
)
def test_the_check_names_what_is_wrong_with_a_translation(tmp_path, old, new, fault):
    template = Catalog()
    template.add("Put {card} on A♥.", locations=[("a.py", 1)])
    template.add(("{count} move", "{count} moves"), locations=[("a.js", 1)])
    text = (HEADER + SOUND).replace(old, new)
    if "nplurals" in old:
        text = text.replace('msgstr[2] "{count} ходов"', "").replace("один ход", "{count} ход")
    (tmp_path / "ru.po").write_text(text, encoding="utf-8")
    faults = list(faults_in(tmp_path / "ru.po", template))
    assert [fault in each for each in faults] == [True] if fault else not faults


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("de-AT", "de"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("zh", "zh-Hans"),
        ("zh-SG", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW,zh;q=0.9,ja;q=0.8", "ja"),
        ("zh-Hant", "en"),
        ("zh-HK,zh-CN;q=0.9", "zh-Hans"),
    ],
)
def test_a_region_gets_its_language_and_traditional_chinese_the_next_choice(wishes, language):
    assert language_for({"accept-language": wishes}) == language


class NoEnglish(NullTranslations):
    """A catalogue's fallback, which is asked only for what the catalogue lacks."""

    def gettext(self, message, *_):
        raise AssertionError(f"Not translated: {message}")

    ngettext = pgettext = gettext


def messages_in(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from messages_in(each)


def said_of_a_game(seed):
    """It begins at random, which often loses it, and goes on by hints."""
    history, kept, searcher = random_game(seed, 12 * (seed % 3)), KeptLines(), new_searcher(beam=4)
    while not history.position.is_won:
        hint, kept = give_hint(history, kept, None, searcher)
        if not isinstance(hint, ProvedHint):
            yield hint.message
            break
        yield from filter(None, [hint.goal, hint.reason, justify_aim(hint.aim, hint.line)])
        history = extended(history, hint.move)
    yield from messages_in(review_of(history, searcher)[0])


@pytest.mark.parametrize("seeds", long_after(1, [range(1, 4), range(4, 54)]))
def test_hints_causes_and_reviews_have_no_english_and_no_empty_slot(monkeypatch, seeds):
    assert list(catalogues()) == ["en", *LANGUAGES]
    said = [message for seed in seeds for message in said_of_a_game(seed)]
    assert any("was lost at move" in str(message) for message in said)
    for language in LANGUAGES:
        catalogue = catalogues()[language]
        monkeypatch.setattr(catalogue, "_fallback", NoEnglish())
        for message in said:
            text = message.text(catalogue)
            assert text and not re.search(r"[{}]|None|  |\b(the|your|onto)\b", text), text
            assert set(re.findall(r"\w+[♣♦♥♠]", str(message))) <= set(
                re.findall(r"(?:10|[2-9AJQK])[♣♦♥♠]", text)
            )
