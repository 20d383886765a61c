"""A game looked back on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NotRequired

from typing_extensions import TypedDict

from freecell.coach import (
    BRIEF,
    COUNTING,
    PROVING,
    THOROUGH,
    Choices,
    Effort,
    History,
    Progress,
    Review,
    count_choices,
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
from freecell.service.training.mistakes import note_detour
from freecell.store import StorageError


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


def review_unasked(service: Service, game: Game) -> Slow[None]:
    """For the statistics. It makes long proofs only for a detour that may become a puzzle."""
    history = _reviewed_history(game)
    choices = yield from search(job(COUNTING, count_choices, history), Urgency.BACKGROUND)
    found = yield from search(
        _reviewing(service, game, THOROUGH, refines=False), Urgency.BACKGROUND
    )
    if found.may_have_shortcut:
        refined = yield from search(
            _reviewing(service, game, PROVING, refines=True), Urgency.BACKGROUND
        )
        found = refined if refined.is_no_worse(found) else found
    _conclude(service, game, found, choices)


def _review(
    service: Service, game_id: int, tell: Callable[[ReviewProgress], None] | None
) -> Slow[ReviewView]:
    game = games.load(service, game_id)
    total = 1

    def pass_on(progress: Progress) -> None:
        nonlocal total
        total = progress.total
        if tell:
            tell({"done": progress.done, "total": total})

    draft = yield from search(
        _reviewing(service, game, THOROUGH, refines=False), Urgency.AWAITED, on_progress=pass_on
    )
    choices = yield from search(
        job(COUNTING, count_choices, _reviewed_history(game)), Urgency.AWAITED
    )
    view = _conclude(service, game, draft, choices)
    if draft.is_exact:
        return view
    if tell:
        tell({"done": total, "total": total, "draft": view})
    # With the draft on show, the player's questions about it go first.
    effort, urgency = (PROVING, Urgency.LABEL) if tell else (BRIEF, Urgency.AWAITED)
    refined = yield from search(_reviewing(service, game, effort, refines=True), urgency)
    best = refined if refined.is_no_worse(draft) else draft
    par = service.store.results.par(game.id, game.autoplay).moves
    if par and best.par and par < len(best.par.line.steps):
        # A lower par came meanwhile, and the moves' costs must add up to the moves over it.
        again = yield from search(_reviewing(service, game, BRIEF, refines=True), urgency)
        best = again if again.is_no_worse(best) else best
    return _conclude(service, game, best, choices)


def _reviewed_history(game: Game) -> History:
    return History(game.start, game.autoplay, game.reviewed_steps)


def _reviewing(service: Service, game: Game, effort: Effort, refines: bool) -> Job[Review]:
    """With par as it is by now, for it is being proved in the background."""
    saved = service.store.results.par(game.id, game.autoplay)
    proved_par = saved.moves if saved.moves and saved.is_proved else 0
    kept = kept_lines(service, game)
    return job(effort, review_game, _reviewed_history(game), kept, proved_par, refines)


def _conclude(
    service: Service, game: Game, found: Review, choices: Sequence[Choices | None]
) -> ReviewView:
    """Save what was found, and describe it. The answer is as true if the disk is full."""
    par = keep_par(service, game, found.par)
    note_cause(service, game, found.standing)
    view = describe_review(_reviewed_history(game), found, choices, par, game.helped)
    with suppress(StorageError):
        if found.shortcut:
            note_detour(service, game, found.shortcut)
        if game.status != "playing":
            habit = view["advice"]["kind"] if view["advice"] else ""
            service.store.results.set_review(game.id, game.revision, view["accuracy"], habit)
    return view
