"""With the static host gone after the first visit, and a browser that is killed."""

import random

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.app


def point_at_the_hint(player):
    """Ask until the move is shown, tap the marked card, and give the place that is marked."""
    player.press("Hint")
    player.press("Which card?")
    marked = player.page.locator(".card.marked")
    card = marked.get_attribute("data-card")
    source = player.page.locator("[data-place]", has=marked).get_attribute("data-place")
    player.press("Where to?")
    place = player.page.locator(f"[data-place]:not([data-place='{source}']):has(.marked)")
    place = player.place(place.get_attribute("data-place"))
    player.tap(player.card(card))
    return place


def moves_on_show(player):
    return int(player.page.locator(".move-count").inner_text())


def play_through_kills(launch, site, kills):
    """Play deal 617 offline, killing the browser at each move. Gives the player who is left."""
    player = launch()
    player.open()
    expect(player.page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
    site.stop()
    player.open("?deal=617")
    table = player.page.url.removeprefix(f"{site.url}/")

    chance = random.Random(617)
    for _ in range(kills):
        before = moves_on_show(player)
        player.tap(point_at_the_hint(player))
        # Half of the kills come as the move appears, and half while it may still be on its way.
        if chance.random() < 0.5:
            player.expect_moves(before + 1)
        shown = moves_on_show(player)
        player.kill()
        player = launch()
        player.page.goto(f"{site.url}/{table}")
        # The table is drawn from what was saved, so it is right before Python can correct it.
        first_shown = moves_on_show(player)
        assert shown <= first_shown == player.game()["moves"] <= before + 1
    return player


def test_a_kill_loses_no_move_offline(launch, site):
    assert play_through_kills(launch, site, 1).game()["status"] == "playing"


@pytest.mark.long
def test_deal_617_is_won_by_its_hints_offline_and_twenty_kills_lose_no_move(launch, site):
    player = play_through_kills(launch, site, 20)
    while (game := player.game())["status"] == "playing":
        player.tap(point_at_the_hint(player))
        player.expect_moves(game["moves"] + 1)
    expect(player.dialog).to_contain_text("You won!")
    assert player.api.get("/api/stats").json()["won"] == 1
