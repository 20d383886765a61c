"""Moves and causes as plain values, for the API and the command line's JSON."""

from typing_extensions import TypedDict

from freecell.coach.causes import blockers_of, explain_cause
from freecell.coach.lines import History
from freecell.game import Cause, CauseJson
from freecell.rules import Move, Position
from freecell.words import Message

MoveView = TypedDict("MoveView", {"card": str, "from": str, "to": str})


class CauseView(CauseJson):
    message: Message
    blockers: list[str]
    instead: MoveView | None


def describe_move(before: Position, move: Move) -> MoveView:
    return {"card": move.card, "from": before.place_of(move.card), "to": move.to}


def describe_cause(cause: Cause | None, history: History, lost_at: int | None) -> CauseView | None:
    """The cause, if one is known, of the move of that number."""
    if not (cause and lost_at):
        return None
    before, step = history.before(lost_at - 1), history.steps[lost_at - 1]
    return {
        **cause.to_json(),
        "message": explain_cause(cause, before, step),
        "blockers": [*blockers_of(step.after, cause.trapped)],
        "instead": describe_move(before, cause.instead) if cause.instead else None,
    }
