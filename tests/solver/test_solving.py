import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import fmean
from threading import Event

import pytest

import freecell
from freecell.rules import AUTOPLAY_SETTINGS
from freecell.solver import HINT_BEAM, Cancel, judge

ENDLESS = freecell.deal(1941), "all"
"""Lost, but only after more than a million positions."""


def assert_wins(position, result):
    assert result.verdict == "winnable"
    for move in result.moves:
        assert move in position.legal_moves()
        position = position.play(move)
    assert position.is_won


@pytest.mark.parametrize("autoplay", AUTOPLAY_SETTINGS)
@pytest.mark.parametrize("beam", [0, 20])
def test_lines_win(autoplay, beam):
    for position in map(freecell.deal, range(1, 41)):
        assert_wins(position, freecell.solve(position, autoplay=autoplay, beam=beam))


@pytest.mark.parametrize("number", [31465, 57148, 739671, 1001874, 94717719])
def test_the_hard_deals_are_won(number):
    assert_wins(freecell.deal(number), freecell.solve(freecell.deal(number)))


@pytest.mark.parametrize(
    ("number", "cells", "verdict"),
    [(11982, 4, "unwinnable"), (11982, 5, "winnable"), (14720822, 5, "unwinnable")],
)
def test_published_verdicts(number, cells, verdict):
    assert freecell.solve(freecell.deal(number, cells)).verdict == verdict


@pytest.mark.parametrize("number", [1941, 98714])
def test_autoplay_all_can_lose_a_deal(number):
    position = freecell.deal(number)
    assert judge(position, autoplay="safe") == "winnable"
    assert judge(position, autoplay="all") == "unwinnable"


def test_a_won_position_needs_no_moves():
    result = freecell.solve(freecell.Position([[]] * 8, foundations=[13] * 4), shorten=1)
    assert (result.verdict, result.moves) == ("winnable", ())


def test_all_the_cards_in_one_column():
    deck = [card for column in freecell.deal(3).columns for card in column]
    position = freecell.Position([deck] + [[]] * 7, [None] * 7)
    assert_wins(position, freecell.solve(position, beam=20))


def test_hint_lines_are_short_and_reproducible():
    results = [freecell.solve(freecell.deal(n), beam=HINT_BEAM) for n in range(1, 101)]
    assert fmean(result.player_moves for result in results) <= 34
    assert freecell.solve(freecell.deal(1), beam=HINT_BEAM).moves == results[0].moves


def test_a_hard_deals_line_is_shortened_though_a_beam_alone_would_lose_its_way():
    position = freecell.deal(94717719)
    result = freecell.solve(position, beam=100)
    assert_wins(position, result)
    assert result.player_moves < freecell.solve(position).player_moves


def test_shortening_keeps_a_win_however_little_time_there_is():
    position = freecell.deal(617)
    assert_wins(position, freecell.solve(position, shorten=1e-9))
    assert_wins(position, freecell.solve(position, shorten=60, max_positions=100_000))
    assert_wins(position, freecell.solve(position, shorten=60, memory=1))


@pytest.mark.parametrize("limit", [{"timeout": 1e-9}, {"memory": 1}, {"max_positions": 5000}])
def test_a_limit_gives_unknown_and_never_unwinnable(limit):
    position, autoplay = ENDLESS
    result = freecell.solve(position, autoplay=autoplay, **limit)
    assert (result.verdict, result.moves) == ("unknown", ())


def test_a_search_is_called_off_from_another_thread():
    position, autoplay = ENDLESS
    cancel, looks = Cancel(), count(1)
    under_way, called_off = Event(), Event()

    def wait_at_the_third_look():
        # The first look at the limits comes before much has been searched.
        if next(looks) < 3:
            cancel.pause(wait_at_the_third_look)
        else:
            under_way.set()
            assert called_off.wait(60)

    cancel.pause(wait_at_the_third_look)
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(freecell.solve, position, autoplay=autoplay, cancel=cancel)
        assert under_way.wait(60)
        cancel.set()
        called_off.set()
    assert search.result().verdict == "unknown"
    assert 4096 <= search.result().positions < 3 * 2048


def test_a_search_called_off_beforehand_is_unknown():
    cancel = Cancel()
    cancel.set()
    assert judge(freecell.deal(11982), cancel=cancel) == "unknown"


def test_a_search_gives_way_when_asked_and_then_goes_on():
    cancel, calls = Cancel(), []
    cancel.pause(lambda: calls.append("gave way"))
    assert judge(freecell.deal(11982), cancel=cancel) == "unwinnable"
    assert calls == ["gave way"]


@pytest.mark.parametrize(
    "option",
    [
        {"timeout": 0},
        {"timeout": float("nan")},
        {"memory": -1},
        {"shorten": -1},
        {"shorten": float("inf")},
        {"autoplay": "some"},
    ],
)
def test_senseless_options_are_refused(option):
    with pytest.raises(freecell.BadInput, match=f"(?i){next(iter(option))}"):
        freecell.solve(freecell.deal(1), **option)


def test_the_library_loads_no_web_or_terminal_library():
    code = "import sys, freecell; freecell.solve(freecell.deal(1)); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert "freecell.solver.builds.by_colour" in loaded
    assert not {"fastapi", "uvicorn", "starlette", "typer", "click", "rich"} & set(loaded)
