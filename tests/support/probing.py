"""The compiled solver's moves, which name the card that they go on, on the Python rules' table."""

from freecell import IllegalMove, Move, Position
from freecell.solver import VERDICTS
from freecell.solver.intents import destination
from freecell.solver.limits import start_engine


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
    engine = start_engine(timeout=600, memory=256, max_positions=2000)
    engine.set_up(position, autoplay)
    return VERDICTS[engine.judge(shortcuts=False)]
