"""Choosing a language, and playing in it."""

import pytest
from playwright.sync_api import expect
from support.repeats import long_after
from support.screens import given_up_game


def expect_language(player, language):
    expect(player.page.locator("html")).to_have_attribute("lang", language)


def test_a_choice_applies_at_once_to_an_old_review_and_only_in_this_browser(new_player):
    player = new_player(locale="de-AT")
    game = given_up_game(player.api, "1a", "2b", "3c", "4d", deal=1)
    player.page.goto("/")
    expect_language(player, "de")
    player.press("Optionen")
    choice = player.dialog.get_by_role("combobox", name="Sprache")
    expect(choice.get_by_role("option")).to_contain_text(
        ["English", "Deutsch", "Español", "Français", "日本語", "Português", "Русский", "中文"]
    )
    choice.select_option("ru")
    expect_language(player, "ru")
    player.page.goto(f"/#/review/{game['id']}")
    summary = player.api.get(f"/api/games/{game['id']}/review", headers={"accept-language": "ru"})
    expect(player.page.locator(".review-summary")).to_contain_text(summary.json()["summary"])
    other = new_player()
    other.page.goto("/")
    expect(other.control("Settings")).to_be_visible()


@pytest.mark.parametrize(
    ("wishes", "language", "first_day"),
    long_after(
        1,
        [
            (["zh-TW", "zh", "ja"], "ja", "日"),
            (["zh-SG"], "zh-Hans", "周日"),
            (["fi", "de-CH"], "de", "Mo"),
            (["pt-BR"], "pt-BR", "dom."),
            (["es-ES"], "es", "lun"),
            (["es-MX"], "es", "dom"),
            (["en-US"], "en", "Sun"),
        ],
    ),
)
def test_the_browsers_language_is_taken_with_its_regions_week(desk, wishes, language, first_day):
    desk.context.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: {wishes}}})"
    )
    desk.page.goto("/#/daily?day=2024-09-01")
    expect_language(desk, language)
    expect(desk.page.locator(".weekday").first).to_have_text(first_day)
    sunday, heads = desk.page.locator(".day").first, desk.page.locator(".weekday")
    under = heads.last if first_day in ("Mo", "lun") else heads.first
    assert sunday.bounding_box()["x"] == pytest.approx(under.bounding_box()["x"], abs=8)


@pytest.mark.long
def test_own_letters_change_cards_and_sentences_and_no_notation(new_player):
    player = new_player(locale="de-DE")
    player.start(deal=617)
    queen = player.card("QH").locator(".card-rank path")
    usual = queen.get_attribute("d")
    player.page.keyboard.press("m")
    player.press("Optionen")
    player.dialog.get_by_role("switch", name="A, B, D, K").click()
    expect(queen).not_to_have_attribute("d", usual)
    player.page.keyboard.type("8h")
    expect(player.message).to_contain_text("D♥")
    assert "QH" in player.game()["position"]["columns"][7]


def test_moves_and_questions_are_typed_on_a_russian_keyboard(new_player):
    player = new_player(locale="ru-RU")
    player.start(deal=617)
    for key, code in [("1", "Digit1"), ("ф", "KeyA"), ("й", "KeyQ")]:
        player.page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    player.expect_at("JD", "a")
    for question, answer in {
        "ф": "J♦",
        "ячейка ф": "J♦",
        "7р": "7♥",
        "Где дама пик?": "Q♠",
    }.items():
        player.dialog.get_by_role("textbox").fill("")
        player.page.keyboard.press("Enter")
        expect(player.dialog.locator(".answer")).not_to_contain_text(answer)
        player.dialog.get_by_role("textbox").fill(question)
        player.page.keyboard.press("Enter")
        expect(player.dialog.locator(".answer")).to_contain_text(answer)


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "card", "column"),
    [
        ("de", "Wo ist die Herz-Dame?", "Was ist in Spalte 8?"),
        ("es", "¿Dónde está la reina de corazones?", "¿Qué hay en la columna 8?"),
        ("fr", "Où est la dame de coeur ?", "Qu'y a-t-il dans la colonne 8 ?"),
        ("ja", "ハートのクイーンはどこ？", "列８"),
        ("pt-BR", "Onde está a dama de copas?", "O que há na coluna 8?"),
        ("zh-CN", "红桃Q在哪里？", "第8列"),
    ],
)
def test_a_question_needs_no_english(new_player, language, card, column):
    player = new_player(locale=language)
    player.start(deal=617)
    player.page.keyboard.press("q")
    for question, answer in ((card, "Q♥"), (column, "2♠")):
        player.dialog.get_by_role("textbox").fill(question)
        player.page.keyboard.press("Enter")
        expect(player.dialog.locator(".answer")).to_contain_text(answer)
