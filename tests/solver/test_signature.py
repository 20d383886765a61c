"""The exact number of positions that each search visits, which is the solver's signature.

A change that is not meant to alter a search leaves these alone. One that is meant to, such as new
weights or a new pruning rule, writes its own numbers here and shows `make bench` in its commit.
"""

from array import array

import pytest

import freecell
from freecell.rules import Table
from freecell.solver import HINT_BEAM, judge_deals

LIMITS = {"timeout": 600, "memory": 256}

# The deal, its free cells, the options; then the verdict, the player's moves and the positions.
SEARCHES = {
    "quick search": (617, 4, {}, ("winnable", 60, 4_185)),
    "hard deal": (94717719, 4, {}, ("winnable", 137, 1_266_813)),
    "proof of a loss": (11982, 4, {}, ("unwinnable", 0, 9_559)),
    "large proof": (982, 2, {}, ("unwinnable", 0, 101_657)),
    "autoplay all": (617, 4, {"autoplay": "all"}, ("winnable", 35, 250_836)),
    "beam": (617, 4, {"beam": HINT_BEAM}, ("winnable", 42, 267_293)),
    "shortest": (3, 4, {"shortest": True}, ("winnable", 29, 213_847)),
    "shortest, all": (2, 4, {"shortest": True, "autoplay": "all"}, ("winnable", 21, 64_808)),
    "shortest, off": (3, 4, {"shortest": True, "autoplay": "off"}, ("winnable", 70, 21_957)),
    "shortest, single cards": (
        3,
        4,
        {"shortest": True, "single_cards": True},
        ("winnable", 73, 160_228),
    ),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_visits_the_same_positions(name):
    number, cells, options, expected = SEARCHES[name]
    result = freecell.solve(freecell.deal(number, cells), **options, **LIMITS)
    assert (result.verdict, result.player_moves, result.positions) == expected


@pytest.mark.parametrize(("cells", "deals", "positions"), [(4, 2000, 169_761), (2, 200, 262_829)])
def test_a_survey_visits_the_same_positions(cells, deals, positions):
    numbers = array("Q", range(1, deals + 1))
    assert judge_deals(numbers, Table.of(cells=cells), cancel=None, **LIMITS)[1] == positions
