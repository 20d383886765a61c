"""A game looked back on."""

from collections.abc import Callable
from typing import NotRequired

from typing_extensions import TypedDict

from freecell.coach import (
    BRIEF,
    PROVING,
    THOROUGH,
    Effort,
    History,
    Progress,
    Review,
    review_game,
)
from freecell.coach.review.report import ReviewView, describe_review
from freecell.game import Game
from freecell.service import games
from freecell.service.coaching.pars import keep_par
from freecell.service.coaching.verdicts import note_cause
from freecell.service.core import Service
from freecell.service.kept_lines import kept_lines
from freecell.service.searches import Job, Slow, Urgency, job, search


class ReviewProgress(TypedDict):
    done: int
    total: int
    draft: NotRequired[ReviewView]
    """A review that is complete, but whose lengths are still being proved."""


class FinishedReview(TypedDict):
    review: ReviewView


def review(service: Service, game_id: int) -> Slow[ReviewView]:
    """The moves up to the current one, each with its verdict and the moves still needed."""
    return _review(service, game_id, None)


def review_with_progress(
    service: Service, game_id: int, tell: Callable[[ReviewProgress], None]
) -> Slow[FinishedReview]:
    """A caller who is told of progress gets a draft early, and so can wait for longer proofs."""
    return {"review": (yield from _review(service, game_id, tell))}


def _review(
    service: Service, game_id: int, tell: Callable[[ReviewProgress], None] | None
) -> Slow[ReviewView]:
    game = games.load(service, game_id)
    history = History(game.start, game.autoplay, game.reviewed_steps)
    total = 1

    def reviewing(effort: Effort, refines: bool) -> Job[Review]:
        """With par as it is by now, for it is being proved in the background."""
        saved = service.store.results.par(game.id, game.autoplay)
        proved_par = saved.moves if saved.moves and saved.is_proved else 0
        return job(effort, review_game, history, kept_lines(service, game), proved_par, refines)

    def pass_on(progress: Progress) -> None:
        nonlocal total
        total = progress.total
        if tell:
            tell({"done": progress.done, "total": total})

    draft = yield from search(
        reviewing(THOROUGH, refines=False), Urgency.AWAITED, on_progress=pass_on
    )
    view = _conclude(service, game, history, draft)
    if draft.is_exact:
        return view
    if tell:
        tell({"done": total, "total": total, "draft": view})
    # With the draft on show, the player's questions about it go first.
    effort, urgency = (PROVING, Urgency.LABEL) if tell else (BRIEF, Urgency.AWAITED)
    refined = yield from search(reviewing(effort, refines=True), urgency)
    best = refined if refined.is_no_worse(draft) else draft
    par = service.store.results.par(game.id, game.autoplay).moves
    if par and best.par and par < len(best.par.line.steps):
        # A lower par came meanwhile, and the moves' costs must add up to the moves over it.
        again = yield from search(reviewing(BRIEF, refines=True), urgency)
        best = again if again.is_no_worse(best) else best
    return _conclude(service, game, history, best)


def _conclude(service: Service, game: Game, history: History, found: Review) -> ReviewView:
    """Save what was found, and describe it."""
    par = keep_par(service, game, found.par)
    note_cause(service, game, found.standing)
    return describe_review(history, found, par)
