"""Why a line's first move is played, in a player's words.

`reading` finds the move's purpose. `tasks` words it without giving the move away, and
`explanations` words it in full. Every sentence is true of the table that the player sees: what
exists only further along the line is said to come later.
"""

from freecell.coach.lines import Line
from freecell.coach.reasons.explanations import word_reason
from freecell.coach.reasons.reading import read_purpose
from freecell.coach.reasons.tasks import word_task
from freecell.game import Aim
from freecell.words import Message

__all__ = ["explain", "reason_for"]


def explain(line: Line, aim: Aim) -> tuple[Message, Message]:
    """The task and the reason of a move that serves that aim."""
    purpose = read_purpose(line, aim)
    return word_task(line, purpose, aim), word_reason(line, purpose, aim)


def reason_for(line: Line) -> Message:
    """The reason of a move by itself: the gain that comes of it soonest."""
    return word_reason(line, read_purpose(line, None), None)
