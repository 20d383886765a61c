"""What the tests of the screens around the table have in common."""

from playwright.sync_api import expect

from freecell.rules import CELL_NAMES, COLUMN_NAMES
from support.playing import act, answer, start

CUT_SHORT = """elements => elements
    .filter(({scrollWidth, clientWidth}) => scrollWidth > clientWidth && clientWidth > 1)
    .map(({textContent}) => textContent)"""
_TABLE_IS = """(wanted) => !document.querySelector(".saving") && wanted.every(([place, cards]) => {
    const shown = document.querySelectorAll(`[data-place='${place}'] [data-card]`);
    const names = [...shown].map((card) => card.dataset.card);
    return place === "h" ? names.length === cards : names.join() === cards.join();
})"""


def expect_table(player, position):
    """The table on show has just that position, as the API writes one."""
    cells = [[card] if card else [] for card in position["cells"]]
    wanted = [
        *zip(COLUMN_NAMES, position["columns"], strict=False),
        *zip(CELL_NAMES, cells, strict=False),
        ("h", sum(position["foundations"].values())),
    ]
    player.page.wait_for_function(_TABLE_IS, arg=[list(pile) for pile in wanted])


def heading(player, name):
    return player.page.get_by_role("heading", name=name)


def choose(player, name, group=None):
    """Tap one of a row of choices."""
    within = player.page.get_by_role("radiogroup", name=group) if group else player.page
    player.tap(within.get_by_role("radio", name=name, exact=True))


def expect_figure(player, name, value):
    """A number stands on the page under that name."""
    term = player.page.get_by_role("term").get_by_text(name, exact=True).first
    expect(term.locator("xpath=following-sibling::dd")).to_have_text(str(value))


def expect_sound_screen(player):
    """Nothing spills sideways, and axe-core finds no fault in either theme."""
    assert player.overflow()[0] == 0
    player.check_accessibility()


def given_up_game(api, *moves, **request):
    return act(api, start(api, *moves or ["1a"], **request), "give-up")


def ask(api, game, question):
    """What the server says of a game's `review`, `par` or `export`."""
    return answer(api.get(f"/api/games/{game['id']}/{question}"))


def choose_cells(player, count):
    player.page.get_by_role("combobox", name="Free cells").select_option(str(count))
