"""Games and tables as plain values, with all that a page without rules needs to show them."""

from collections.abc import Iterable
from time import time
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from freecell.cards import Card
from freecell.coach import Cause, CauseKind
from freecell.game import (
    Game,
    Kind,
    Puzzle,
    PuzzleState,
    Status,
    held_back,
    needed_cards,
    obvious_places,
)
from freecell.rules import Autoplay, Move, Position, PositionJson, Step

MoveView = TypedDict("MoveView", {"card": str, "from": str, "to": str})


class PlayedMove(MoveView):
    automatic: bool


class TableView(TypedDict):
    position: PositionJson
    legal: dict[str, list[str]]
    obvious: dict[str, str]
    needed: list[str]
    held_back: dict[str, str]


class PuzzleAim(TypedDict):
    kind: Literal["home", "empty", "win"]
    card: NotRequired[str]
    place: NotRequired[str]


class CauseView(TypedDict):
    kind: CauseKind
    message: str
    trapped: list[str] | None
    cards: list[str]


class PuzzleView(TypedDict):
    aim: PuzzleAim
    state: PuzzleState
    level: int | None
    mine: bool
    goal: str
    cause: CauseView | None
    wrong: int
    """How many losing moves have been tried."""
    back_in_days: int | None


class GameView(TableView):
    id: int
    revision: int
    kind: Kind
    deal: int | None
    title: str | None
    date: str | None
    cells: int
    autoplay: Autoplay
    status: Status
    helped: bool
    begun: bool
    counts: bool
    from_before: bool
    puzzle: PuzzleView | None
    moves: int
    total_moves: int
    seconds: float
    clock_running: bool
    can_undo: bool
    can_redo: bool
    can_finish: bool
    stuck: bool
    played: list[PlayedMove]


def describe_game(game: Game) -> GameView:
    """The game of the HTTP API."""
    first = game.cursor - game.just_played
    table = describe_table(game.position, game.can_move)
    return {
        "id": game.id,
        "revision": game.revision,
        "kind": game.kind,
        "deal": game.deal,
        "title": game.title,
        "date": game.date,
        "cells": len(game.start.cells),
        "autoplay": game.autoplay,
        "status": game.status,
        "helped": game.helped,
        "begun": game.begun,
        "counts": game.counts,
        "from_before": game.in_statistics and game.is_from_before,
        "puzzle": _describe_puzzle(game.puzzle, game.cursor) if game.puzzle else None,
        "moves": game.cursor,
        "total_moves": len(game.steps),
        "seconds": round(game.clock.seconds, 3),
        "clock_running": game.clock.is_running(time()),
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "can_finish": game.can_finish,
        "stuck": game.can_move and not table["legal"],
        "played": describe_steps(game.position_after(first), game.steps[first : game.cursor]),
        **table,
    }


def describe_table(position: Position, can_move: bool = True) -> TableView:
    """A position and what can be done in it."""
    legal: dict[Card, list[str]] = {}
    for card, to in position.legal_moves() if can_move else ():
        legal.setdefault(card, []).append(to)
    return {
        "position": position.to_json(),
        "legal": dict(legal.items()),
        "obvious": dict(obvious_places(position, legal).items()),
        "needed": list(needed_cards(position)),
        "held_back": dict(held_back(position, legal).items()) if can_move else {},
    }


def describe_move(before: Position, move: Move) -> MoveView:
    return {"card": move.card, "from": before.place_of(move.card), "to": move.to}


def describe_steps(before: Position, steps: Iterable[Step]) -> list[PlayedMove]:
    """Each card that those steps move, in order."""
    played: list[PlayedMove] = []
    for step in steps:
        for index, move in enumerate(step.moves):
            played.append({**describe_move(before, move), "automatic": index > 0})
            before = before.play(move)
    return played


def describe_cause(cause: Cause) -> CauseView:
    return {
        "kind": cause.kind,
        "message": cause.message,
        "trapped": None if cause.trapped is None else list(cause.trapped),
        "cards": list(cause.cards),
    }


def _describe_puzzle(puzzle: Puzzle, moves: int) -> PuzzleView:
    state = puzzle.state(moves)
    return {
        "aim": cast(PuzzleAim, puzzle.aim),
        "state": state,
        "level": puzzle.level,
        "mine": puzzle.mistake is not None,
        "goal": puzzle.goal,
        "cause": cast(CauseView, puzzle.cause) if state == "failed" else None,
        "wrong": puzzle.slips,
        "back_in_days": puzzle.back_in_days,
    }
