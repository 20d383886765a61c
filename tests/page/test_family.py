"""The other games of the family, in a browser."""

import json

import pytest
from playwright.sync_api import expect
from support.playing import act, start, win
from support.repeats import long_after
from support.samples import sample
from support.screens import expect_figure, expect_sound_screen, expect_table, heading

from freecell import Position, deal
from freecell.rules import VARIANTS

BOXES = """cards => cards.map(card => {
    const {left, right, top, bottom, width} = card.getBoundingClientRect();
    return {left, right, top, bottom, width};
})"""
KINGS_WANTED = Position(
    [["KS", "QH"], [], ["KH", "QS"], ["KC"], ["KD"]], [None] * 4, [12, 12, 11, 11], "forecell"
)


def choose_table(player, **fields):
    for name, value in fields.items():
        player.page.get_by_label(name.replace("_", " ").capitalize(), exact=True).select_option(
            value
        )


@pytest.mark.long
@pytest.mark.parametrize("variant", long_after(0, [v.name for v in VARIANTS[1:]]))
def test_a_variant_is_won_by_tapping_out_its_hints(phone, variant):
    phone.configure(whole_hint=True)
    phone.start(kind="random", variant=variant)
    while (game := phone.game())["status"] == "playing":
        phone.press("Hint")
        expect(phone.message).to_contain_text("Proved to win")
        expect(phone.message).not_to_contain_text("colour")
        hint = phone.hint()
        phone.move(hint["card"], hint["to"])
        phone.expect_moves(game["moves"] + 1)
    expect(phone.dialog).to_contain_text("You won!")


def test_a_named_game_tells_its_rules_once_and_is_offered_again(phone):
    phone.page.goto("/")
    phone.press("New game")
    expect(phone.control("Baker's Game")).to_contain_text("built by suit. 75% of deals can be won.")
    expect_sound_screen(phone)
    phone.press("Seahaven Towers")
    expect(phone.message).to_contain_text("Build down by suit")
    expect(phone.page.locator(".status-deal")).to_contain_text("Seahaven Towers")
    with phone.page.expect_response(lambda answer: answer.url.endswith("/api/lessons")):
        phone.page.keyboard.type("0a")
    phone.press("New game")
    expect(phone.dialog.locator(".featured")).to_contain_text("Another deal")
    phone.press("Seahaven Towers")
    phone.expect_moves(0)
    assert phone.game()["variant"] == "seahaven"
    expect(phone.message).to_have_count(0)


def test_a_custom_table_is_dealt_at_random_or_by_number(desk):
    desk.page.goto("/")
    desk.press("New game")
    desk.dialog.get_by_text("Custom table").click()
    choose_table(desk, game="Eight Off", columns="9", free_cells="6")
    desk.dialog.locator(".custom-table").get_by_label("Deal number").fill("617")
    desk.page.keyboard.press("Enter")
    expect_table(desk, deal(617, 6, variant="eight-off", columns=9).to_json())
    desk.press("New game")
    desk.dialog.get_by_text("Custom table").click()
    desk.press("Deal at random")
    expect(desk.page.get_by_role("heading", name="Deal #617")).to_have_count(0)
    expect(desk.page.locator(".status-deal")).to_contain_text("Eight Off · 9 columns · 6 cells")


def test_typed_moves_reach_column_10_and_cells_f_and_k_and_their_commands_take_shift(desk):
    desk.page.goto("/?deal=617&columns=10&cells=8")
    desk.expect_moves(0)
    first, second = (column[-1] for column in deal(617, columns=10).columns[:-3:-1])
    desk.page.keyboard.type("0k9f")
    desk.expect_at(first, "k")
    desk.expect_at(second, "f")
    desk.page.keyboard.press("Shift+K")
    expect(desk.message).to_contain_text("the win")
    desk.page.keyboard.press("?")
    expect(desk.dialog).to_contain_text("The key 0 is column 10.")
    expect(desk.dialog).to_contain_text("Shift+F")


def test_an_empty_column_shows_that_it_wants_a_king_and_refuses_others(phone):
    phone.start(text=json.dumps(KINGS_WANTED.to_json()), autoplay="off")
    expect(phone.place("2").locator(".king-sign")).to_be_visible()
    expect(phone.control("Column 2, empty, takes only a king")).to_be_visible()
    phone.move("QH", "2")
    expect(phone.message).to_contain_text("only a king can")


@pytest.mark.parametrize("left_handed", long_after(1, [False, True]))
@pytest.mark.parametrize("size", long_after(2, ["phone", "landscape", "desk"]))
def test_every_size_of_table_fits(new_player, size, left_handed):
    player = new_player(size)
    player.configure(left_handed=left_handed)
    window = player.page.viewport_size
    for columns, cells in [(10, 8), (4, 8), (4, 0), (8, 8), (10, 4)]:
        player.start(deal=617, columns=columns, cells=cells)
        expect(player.page.locator(".place")).to_have_count(columns + cells + 4)
        # The line that names the table may wrap when its verdict comes, so all is measured at once.
        boxes = player.page.locator(".place, .dock .button:visible").evaluate_all(
            f"all => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
            f".then(() => ({BOXES})(all))"
        )
        places, buttons = boxes[: columns + cells + 4], boxes[columns + cells + 4 :]
        assert player.overflow() == (0, 0)
        for index, one in enumerate(places):
            assert 0 <= one["left"] <= one["right"] <= window["width"] and one["width"] >= 32
            assert not any(overlap(one, other) for other in (*places[:index], *buttons))


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 1


def test_statistics_lead_to_each_tables_own_figures(phone):
    won = win(phone.api, start(phone.api, deal=1, variant="seahaven"))
    act(phone.api, start(phone.api, "1a"), "give-up")
    phone.page.goto("/#/stats")
    expect_figure(phone, "Played", 2)
    expect_figure(phone, "Average moves", "–")
    phone.press("Seahaven Towers")
    expect_figure(phone, "Played", 1)
    expect_figure(phone, "Average moves", won["moves"])
    expect(phone.page.get_by_text("By difficulty")).to_have_count(0)


def test_learn_has_a_page_for_each_game(phone):
    phone.page.goto("/#/learn/games")
    phone.press("Eight Off")
    expect(phone.page.get_by_text("It has 8 free cells.")).to_be_visible()
    expect(phone.page.locator("main")).not_to_contain_text("colour")
    phone.press("Play Eight Off")
    phone.expect_moves(0)
    assert phone.game()["variant"] == "eight-off"


@pytest.mark.long
def test_a_board_of_ten_columns_is_offered_its_tables_and_keeps_one_in_the_editor(desk):
    desk.page.goto("/#/import")
    desk.page.get_by_role("textbox").fill(sample("reported/ten-columns.txt"))
    desk.press("Play it as Relaxed Seahaven")
    expect(desk.page.locator(".preview-heading")).to_contain_text("A board · Relaxed Seahaven")
    desk.press("Edit")
    expect(heading(desk, "All 52 cards are placed")).to_be_visible()
    desk.press("Play this board")
    desk.expect_moves(0)
    assert desk.game()["position"] == deal(617, variant="relaxed-seahaven").to_json()


@pytest.mark.long
def test_a_variants_deal_is_typed_into_the_editor_with_its_cells_last(desk):
    wanted = deal(1, variant="seahaven")
    desk.page.goto("/#/editor")
    desk.press("Choose the table")
    choose_table(desk, game="Seahaven Towers")
    desk.press("Done")
    cards = [card for pile in (*wanted.columns, wanted.cells) for card in pile if card]
    desk.page.keyboard.type(" ".join(cards))
    desk.press("Play this board")
    desk.expect_moves(0)
    assert desk.game()["position"] == wanted.to_json()
