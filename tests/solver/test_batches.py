from array import array

import freecell
from freecell.rules import Table
from freecell.solver import judge_deals
from freecell.solver.batches import count_cells, judge_positions

LIMITS = {"timeout": 600, "memory": 64, "cancel": None}


def test_positions_are_judged_as_their_numbered_deals_are():
    numbers = array("Q", [1, 2, 3, 11982, 5])
    positions = [freecell.deal(number, 2) for number in numbers]
    assert judge_positions(positions, **LIMITS) == judge_deals(numbers, Table.of(cells=2), **LIMITS)


def test_cells_are_counted_beside_the_verdict_with_a_positions_own():
    answers, searched = count_cells([freecell.deal(1, 3), freecell.deal(1, 2)], **LIMITS)
    assert answers == [("winnable", 3), ("unwinnable", 3)]
    assert searched == 2 * count_cells([freecell.deal(1)], **LIMITS)[1]


def test_a_deal_whose_cells_cannot_be_counted_still_gets_its_verdict():
    answers, _ = count_cells([freecell.deal(982), freecell.deal(2)], **LIMITS | {"memory": 1})
    assert answers == [("winnable", None), ("winnable", 1)]
