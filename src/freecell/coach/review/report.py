"""A review as plain values, for the API and the command line's JSON."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from freecell.coach.lines import History
from freecell.coach.par import Par
from freecell.coach.review.advice import ADVICE, commonest_pattern
from freecell.coach.review.choices import Choices
from freecell.coach.review.merit import (
    Turn,
    accuracy_of,
    best_turn,
    list_turns,
    praise_game,
    praise_turn,
)
from freecell.coach.review.patterns import PatternKind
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


class PatternView(TypedDict):
    kind: PatternKind
    message: Message


class Advice(PatternView):
    count: int
    """How many of the game's moves show the pattern."""


class ReviewedMove(MoveView, PointView):
    automatic: list[str]
    mark: Literal["losing", "detour"] | None
    wasted: int | None
    exact: bool
    """Whether `wasted` is proved."""
    hinted: bool
    better: BetterMove | None
    choices: int | None
    losing: int | None
    only: bool
    danger: Message | None
    """Said if at least half of the choices lose, and the player found one that wins."""
    pattern: PatternView | None


class ReviewView(Par):
    summary: Message
    accuracy: int | None
    best: int | None
    """The number of the player's best move."""
    praise: Message | None
    advice: Advice | None
    player_moves: int
    lost_at: int | None
    cause: CauseView | None
    start: PointView
    moves: list[ReviewedMove]


def describe_review(
    history: History, found: Review, choices: Sequence[Choices | None], par: Par, is_helped: bool
) -> ReviewView:
    turns = list_turns(history, found, choices)
    best = best_turn(history, turns)
    advice: Advice | None = None
    if commonest := commonest_pattern(found):
        kind, count = commonest
        advice = {"kind": kind, "count": count, "message": ADVICE[kind]}
    return {
        **par,
        "summary": summarise(history, found, par, is_helped),
        "accuracy": accuracy_of(turns),
        "best": best.number if best else None,
        "praise": praise_game(history, turns, best),
        "advice": advice,
        "player_moves": len(history.steps),
        "lost_at": found.standing.lost_at,
        "cause": describe_cause(found.standing.cause, history, found.standing.lost_at),
        "start": _describe_point(history.start, found.points[0]),
        "moves": [_describe_turn(history, found, turn) for turn in turns],
    }


def _describe_point(position: Position, point: Point) -> PointView:
    return {
        "position": position.to_json(),
        "verdict": point.verdict,
        "moves_needed": point.moves_needed,
        "shortest": point.is_shortest,
    }


def _describe_turn(history: History, found: Review, turn: Turn) -> ReviewedMove:
    index = turn.number - 1
    before, step = history.before(index), history.steps[index]
    previous, point = found.points[index : index + 2]
    pattern = point.pattern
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
        "choices": turn.in_all if turn.choices else None,
        "losing": turn.losing if turn.choices else None,
        "only": turn.is_only_move,
        "danger": praise_turn(turn),
        "pattern": {"kind": pattern.kind, "message": pattern.message} if pattern else None,
    }
