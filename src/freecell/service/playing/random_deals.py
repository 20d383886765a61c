"""Choosing a deal at random, and proving that it is what was asked for."""

import random
from contextlib import suppress

from freecell.coach import BROWSING, FEWEST_CELLS, Difficulty, find_deal
from freecell.errors import BadInput
from freecell.rules import Autoplay
from freecell.service.core import NoDealFound
from freecell.service.searches import CalledOff, Slow, Urgency, job, search
from freecell.words import msg, plural


def proved_deal(*, difficulty: Difficulty | None, cells: int, autoplay: Autoplay) -> Slow[int]:
    """A deal of that difficulty that is proved winnable with those cells and that autoplay."""
    if difficulty and cells < (needed := FEWEST_CELLS[difficulty][0]):
        raise BadInput(
            plural(
                "A deal of that difficulty needs {count} free cell. "
                "Choose more cells or an easier deal.",
                "A deal of that difficulty needs {count} free cells. "
                "Choose more cells or an easier deal.",
                needed,
            )
        )
    browsing = job(BROWSING, find_deal, random.Random(), difficulty, cells, autoplay)
    with suppress(CalledOff):
        if number := (yield from search(browsing, Urgency.AWAITED)):
            return number
    raise NoDealFound(msg("No such deal could be proved winnable in time. Please try again."))
