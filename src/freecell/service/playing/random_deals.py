"""Choosing a deal at random, and proving that it is what was asked for."""

import random
from contextlib import suppress
from typing import Final

from freecell.coach import BROWSING, FEWEST_CELLS, Difficulty, find_deal
from freecell.errors import BadInput
from freecell.rules import Autoplay, Table
from freecell.service.core import NoDealFound
from freecell.service.searches import CalledOff, Slow, Urgency, job, search
from freecell.words import msg, plural, sentences

_ENOUGH_TO_JUDGE_A_TABLE: Final = 300


def proved_deal(table: Table, difficulty: Difficulty | None, autoplay: Autoplay) -> Slow[int]:
    """A deal of that difficulty that is proved winnable on that table, with that autoplay."""
    table.check_deal()
    if difficulty:
        _check_difficulty(table, difficulty)
    browsing = job(BROWSING, find_deal, random.Random(), table, difficulty, autoplay)
    with suppress(CalledOff):
        draw = yield from search(browsing, Urgency.AWAITED)
        if draw.deal:
            return draw.deal
        if not draw.winnable and draw.drawn >= _ENOUGH_TO_JUDGE_A_TABLE:
            tried = plural(
                "Almost no deal can be won on this table: no win was found in {count} deal.",
                "Almost no deal can be won on this table: no win was found in {count} deals.",
                draw.drawn,
            )
            raise NoDealFound(sentences(tried, msg("Add a column or a free cell.")))
    raise NoDealFound(msg("No such deal could be proved winnable in time. Please try again."))


def _check_difficulty(table: Table, difficulty: Difficulty) -> None:
    if not table.is_eight_column_freecell:
        raise BadInput(msg("Only FreeCell with eight columns has deals by difficulty."))
    if table.cells < (needed := FEWEST_CELLS[difficulty][0]):
        raise BadInput(
            plural(
                "A deal of that difficulty needs {count} free cell. "
                "Choose more cells or an easier deal.",
                "A deal of that difficulty needs {count} free cells. "
                "Choose more cells or an easier deal.",
                needed,
            )
        )
