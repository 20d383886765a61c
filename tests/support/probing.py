"""The compiled solver's moves, which name the card that they go on, on the Python rules' table."""

from freecell import IllegalMove, Move, Position
from freecell.solver import VERDICTS, probe_by_colour, probe_by_suit
from freecell.solver.builds import deepening_within
from freecell.solver.intents import destination
from freecell.solver.limits import start_budget, start_engine
from support.plain_shortest import Counting


def probing(variant):
    """The module that shows the compiled rules of that variant."""
    return probe_by_suit if variant.builds_by_suit else probe_by_colour


def probe_of(position):
    return probing(position.variant).Probe(position)


def play_line(position: Position, line) -> Position:
    """Raises ValueError if the line cannot be played as it is written."""
    for card, target in line:
        to = destination(position, target)
        if to is None:
            raise IllegalMove(f"There is no {target} to move to.")
        position = position.play(Move(card, to))
    return position


def exhaustive_verdict(position, autoplay):
    """With the searches that only find wins left out, so that they cannot hide a lost win."""
    engine = start_engine(position.variant, timeout=600, memory=256, max_positions=2000)
    engine.set_up(position, autoplay)
    return VERDICTS[engine.judge(shortcuts=False)]


def search_for(position, counting: Counting):
    search = deepening_within(start_budget(600, 64, None, None), position, *counting, jobs=1)
    search.go_to([])
    return search


def deepen(position, counting: Counting, most: int) -> int:
    """The proving search's own answer, or `most` + 1. With a beam it could be right by luck."""
    search = search_for(position, counting)
    lengths = range(search.lower_bound(), most + 1)
    return next((moves for moves in lengths if search.win_within(moves) is not False), most + 1)
