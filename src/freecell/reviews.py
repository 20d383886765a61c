"""The review of a record, for programs. It needs no saved game, and saves nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from freecell.cards import Card
from freecell.coach import (
    THOROUGH,
    History,
    KeptLines,
    Progress,
    Searcher,
    count_choices,
    review_game,
)
from freecell.coach.review.report import ReviewedMove, ReviewView, describe_review
from freecell.errors import BadInput
from freecell.formats import Record
from freecell.game import CauseKind
from freecell.rules import Move, Position
from freecell.solver import DEFAULT_MEMORY, DEFAULT_TIMEOUT, Verdict, check_limits


@dataclass(frozen=True, slots=True)
class LossCause:
    """Why a move lost the game."""

    kind: CauseKind
    cards: tuple[Card, ...]
    trapped: tuple[Card, ...] | None
    message: str


@dataclass(frozen=True, slots=True)
class BetterMove:
    card: Card
    to: str
    reason: str


@dataclass(frozen=True, slots=True)
class MoveReview:
    """One of the player's moves, and how the game stood after it."""

    card: Card
    to: str
    automatic: tuple[Card, ...]
    position: Position = field(repr=False)
    verdict: Verdict
    moves_needed: int | None
    shortest: bool
    mark: Literal["losing", "detour"] | None
    wasted: int | None
    exact: bool
    better: BetterMove | None
    choices: int | None
    losing: int | None
    only: bool

    @property
    def move(self) -> Move:
        return Move(self.card, self.to)


@dataclass(frozen=True, slots=True)
class GameReview:
    """Its fields mean what those of the HTTP API's review do."""

    summary: str
    par: int | None
    shortest: bool
    comparable: bool
    player_moves: int
    lost_at: int | None
    cause: LossCause | None
    accuracy: int | None
    moves: tuple[MoveReview, ...] = field(repr=False)


def review(
    record: Record,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    progress: Callable[[int, int], None] | None = None,
) -> GameReview:
    """Judge each move of a game. What `timeout` leaves unproved is marked as such.

    `progress` is told how much of the work is done, and how much there is.
    """
    if not isinstance(record, Record):
        # not translated: only a programmer can pass something else
        raise BadInput(f"Expected a record, such as read_record gives, not {record!r:.40}.")
    view = review_as_json(record, searcher_within(timeout, memory, progress))
    cause = view["cause"] and LossCause(
        view["cause"]["kind"],
        _cards(view["cause"]["cards"]),
        None if (trapped := view["cause"]["trapped"]) is None else _cards(trapped),
        str(view["cause"]["message"]),
    )
    return GameReview(
        str(view["summary"]),
        view["par"],
        view["shortest"],
        view["comparable"],
        view["player_moves"],
        view["lost_at"],
        cause,
        view["accuracy"],
        tuple(map(_move_review, view["moves"], record.positions[1:])),
    )


def searcher_within(
    timeout: float, memory: float, progress: Callable[[int, int], None] | None
) -> Searcher:
    check_limits(timeout, memory)

    def tell(news: object) -> None:
        if progress and isinstance(news, Progress):
            progress(*news)

    return Searcher(replace(THOROUGH, seconds=timeout, memory=int(memory)), tell=tell)


def review_as_json(record: Record, searcher: Searcher) -> ReviewView:
    """Par is for the autoplay that the record ends with."""
    autoplay = record.last_autoplay or "safe"
    history = History(record.start, autoplay, record.steps)
    choices = count_choices(history, searcher)
    found = review_game(history, KeptLines(), 0, True, searcher)
    return describe_review(
        history,
        found,
        choices,
        {
            "par": len(found.par.line.steps) if found.par else None,
            "shortest": bool(found.par and found.par.is_shortest),
            "comparable": set(record.settings) <= {autoplay},
        },
        is_helped=False,
    )


def _move_review(move: ReviewedMove, after: Position) -> MoveReview:
    better = move["better"]
    return MoveReview(
        Card(move["card"]),
        move["to"],
        _cards(move["automatic"]),
        after,
        move["verdict"],
        move["moves_needed"],
        move["shortest"],
        move["mark"],
        move["wasted"],
        move["exact"],
        better and BetterMove(Card(better["card"]), better["to"], str(better["reason"])),
        move["choices"],
        move["losing"],
        move["only"],
    )


def _cards(names: list[str]) -> tuple[Card, ...]:
    return tuple(map(Card, names))
