"""Learn's chapters, its calculator and its practice questions, held against the rules."""

import re

import pytest
from playwright.sync_api import expect
from support.screens import choose, expect_sound_screen, heading
from support.tables import board

from freecell import deal, read_board
from freecell.cards import Card
from freecell.rules import FREECELL, Move

CHAPTERS = {
    "Rules": "The three areas",
    "Lessons": "Learn by playing",
    "Practice": "Which card can",
    "Strategy": "Find the aces",
}


def is_legal(move, *columns, home=0):
    """Whether the rules allow that move, with those columns first and four cells empty."""
    return Move(Card(move[0]), move[1]) in read_board(board(*columns, home=home)).legal_moves()


def rules_accept(question, answer):
    if space := question.get("space"):
        spare_columns = space["columns"] - space.get("intoColumn", False)
        return answer["count"] == FREECELL.longest_run(space["cells"], spare_columns)
    cards = answer["cards"]
    first = cards.split()[0]
    if card := question.get("card"):
        return is_legal((card, "2"), card, cards)
    if top := question.get("home"):
        # Every suit is home to that rank here, but the question is about one foundation.
        return (
            is_legal((first, "h"), cards, home=Card(top).rank)
            and Card(first).suit == Card(top).suit
        )
    return is_legal((first, "a" if question.get("into") == "cell" else "2"), cards, "")


def practice_questions(player):
    player.page.goto("/#/learn/practice")
    return player.page.evaluate(
        "import('/static/js/screens/learn/practice/questions.js')"
        ".then((module) => module.QUESTIONS)"
    )


def test_every_chapter_opens_from_home(player):
    player.page.goto("/")
    player.press("Learn")
    for chapter, first_heading in CHAPTERS.items():
        player.press(chapter)
        expect(heading(player, first_heading)).to_be_visible()
        expect(player.control(chapter)).to_have_attribute("aria-current", "page")
        expect_sound_screen(player)


@pytest.mark.long
def test_the_common_questions_open_and_show_the_true_first_row_of_deal_1(phone):
    phone.page.goto("/#/learn/questions")
    answers = phone.page.locator("details")
    expect(answers.first).to_contain_text("A cell takes any one card")
    for answer in answers.all()[1:]:
        expect(answer.locator("p").first).to_be_hidden()
        phone.tap(answer.locator("summary"))
        expect(answer.locator("p").first).to_be_visible()
    row = answers.filter(has_text="numbers match").locator(".card-face")
    shown = [card.get_attribute("aria-label").split(" of ") for card in row.all()]
    assert [(rank[0] + suit[0]).upper() for rank, suit in shown] == [
        column[0] for column in deal(1).columns
    ]
    expect_sound_screen(phone)


@pytest.mark.long
def test_the_calculator_agrees_with_the_rules(phone):
    phone.page.goto("/#/learn")
    calculator = phone.page.get_by_role("group", name="Calculator")
    for cells in range(5):
        choose(phone, str(cells), "Empty cells")
        for columns in range(5):
            choose(phone, str(columns), "Empty columns")
            limits = [
                FREECELL.longest_run(cells, spare) for spare in (columns, columns - 1) if spare >= 0
            ]
            expect(calculator.locator("strong")).to_have_text(
                [re.compile(f"^{limit} cards?$" if limit < 13 else "Any run") for limit in limits]
            )
            expect(calculator.locator(".card-face")).to_have_count(min(13, limits[0]))
    assert phone.overflow()[0] == 0


def test_every_practice_answer_agrees_with_the_rules(desk):
    questions = practice_questions(desk)
    assert len(questions) == 9
    for question in questions:
        marked = [answer.get("right", False) for answer in question["answers"]]
        assert marked == [rules_accept(question, a) for a in question["answers"]], question["ask"]
        assert marked.count(True) == 1


def test_practice_explains_every_answer_and_keeps_the_score(phone):
    questions = practice_questions(phone)
    choices = phone.page.locator(".practice-answer")
    for number, question in enumerate(questions):
        right = [answer.get("right") for answer in question["answers"]].index(True)
        phone.tap(choices.nth(right if number else 0))
        expect(choices).to_contain_text([answer["why"] for answer in question["answers"]])
        expect(choices.nth(right)).to_contain_text("Right")
        verdict = "That’s right." if number else "Not quite."
        expect(phone.page.locator(".practice-foot")).to_contain_text(verdict)
        if number == 0:
            expect_sound_screen(phone)
        phone.press(re.compile("Next question|See your score"))
    expect(heading(phone, "8 of 9 right")).to_be_visible()
    phone.press("Start again")
    expect(phone.page.get_by_text("Question 1 of 9")).to_be_visible()
