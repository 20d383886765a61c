"""A review as plain values, for the API and the command line's JSON."""

from typing import Literal

from typing_extensions import TypedDict

from freecell.coach.lines import History
from freecell.coach.par import Par
from freecell.coach.review.points import Point, Review
from freecell.coach.review.summary import summarise
from freecell.coach.views import CauseView, MoveView, describe_cause, describe_move
from freecell.rules import Position, PositionJson
from freecell.solver import Verdict
from freecell.words import Message


class PointView(TypedDict):
    position: PositionJson
    verdict: Verdict
    moves_needed: int | None
    shortest: bool
    """Whether `moves_needed` is proved to be the fewest."""


class BetterMove(MoveView):
    reason: Message


class ReviewedMove(MoveView, PointView):
    automatic: list[str]
    mark: Literal["losing", "detour"] | None
    wasted: int | None
    exact: bool
    """Whether `wasted` is proved."""
    hinted: bool
    better: BetterMove | None


class ReviewView(Par):
    summary: Message
    player_moves: int
    lost_at: int | None
    cause: CauseView | None
    start: PointView
    moves: list[ReviewedMove]


def describe_review(history: History, found: Review, par: Par) -> ReviewView:
    return {
        **par,
        "summary": summarise(history, found, par["par"], par["shortest"], par["comparable"]),
        "player_moves": len(history.steps),
        "lost_at": found.standing.lost_at,
        "cause": describe_cause(found.standing.cause, history, found.standing.lost_at),
        "start": _describe_point(history.start, found.points[0]),
        "moves": [_describe_step(history, found, index) for index in range(len(history.steps))],
    }


def _describe_point(position: Position, point: Point) -> PointView:
    return {
        "position": position.to_json(),
        "verdict": point.verdict,
        "moves_needed": point.moves_needed,
        "shortest": point.is_shortest,
    }


def _describe_step(history: History, found: Review, index: int) -> ReviewedMove:
    before, step = history.before(index), history.steps[index]
    previous, point = found.points[index : index + 2]
    better: BetterMove | None = None
    if point.better:
        better = {**describe_move(before, point.better.move), "reason": point.better.reason}
    return {
        **describe_move(before, step.move),
        "automatic": [move.card for move in step.automatic],
        **_describe_point(step.after, point),
        "mark": point.mark,
        "wasted": point.wasted,
        "exact": point.wasted is not None and previous.is_shortest and point.is_shortest,
        "hinted": point.is_hinted,
        "better": better,
    }
