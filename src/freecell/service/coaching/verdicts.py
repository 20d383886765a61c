"""Whether a game can still be won."""

from contextlib import suppress

from typing_extensions import TypedDict

from freecell.coach import LONGER, NOT_KNOWN, QUICK, Standing, assess
from freecell.coach.views import CauseView, MoveView, describe_cause, describe_move
from freecell.game import Game
from freecell.service import games
from freecell.service.core import Service
from freecell.service.kept_lines import history_of, kept_lines
from freecell.service.searches import CalledOff, Slow, Urgency, job, search
from freecell.service.training.mistakes import note_loss
from freecell.solver import Verdict
from freecell.store import StorageError
from freecell.words import Message


class VerdictView(TypedDict):
    revision: int
    verdict: Verdict
    lost_at: int | None
    losing_move: MoveView | None
    blocked_by_autoplay: bool
    message: Message
    cause: CauseView | None


def verdict(service: Service, game_id: int, longer: bool = False) -> Slow[VerdictView]:
    """The verdict as of the revision that the answer names."""
    game = games.load(service, game_id)
    judging = job(LONGER if longer else QUICK, assess, history_of(game), kept_lines(service, game))
    try:
        standing = yield from search(judging, Urgency.AWAITED, about=game)
    except CalledOff:
        standing = NOT_KNOWN
    losing_move = None
    if number := standing.lost_at:
        losing_move = describe_move(game.position_after(number - 1), game.steps[number - 1].move)
    note_cause(service, game, standing)
    return {
        "revision": game.revision,
        "verdict": standing.verdict,
        "lost_at": standing.lost_at,
        "losing_move": losing_move,
        "blocked_by_autoplay": standing.blocked_by_autoplay,
        "message": standing.message,
        "cause": describe_cause(standing.cause, history_of(game), standing.lost_at),
    }


def note_cause(service: Service, game: Game, standing: Standing) -> None:
    """Keep a losing move, to come back as a puzzle. The answer is as true if the disk is full."""
    if standing.lost_at and standing.cause:
        with suppress(StorageError):
            note_loss(service, game, standing.lost_at, standing.cause)
