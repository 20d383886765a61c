"""Games and tables as plain values, with all that a page without rules needs to show them."""

from collections.abc import Iterable
from datetime import UTC, datetime
from time import time

from typing_extensions import TypedDict

from freecell.cards import Card
from freecell.coach import History, aim_progress, name_aim
from freecell.coach.views import CauseView, MoveView, describe_cause, describe_move
from freecell.game import (
    AimJson,
    Game,
    Kind,
    Puzzle,
    PuzzleState,
    Status,
    held_back,
    needed_cards,
    obvious_places,
    title_of,
)
from freecell.narration import narrate_step
from freecell.rules import Autoplay, Position, PositionJson, Step
from freecell.words import Message, sentences


class PlayedMove(MoveView):
    automatic: bool


class TableView(TypedDict):
    position: PositionJson
    legal: dict[str, list[str]]
    obvious: dict[str, str]
    needed: list[str]
    held_back: dict[str, str]


class PuzzleView(TypedDict):
    aim: AimJson
    state: PuzzleState
    level: int | None
    mine: bool
    goal: Message
    task: Message
    """What is left to do."""
    cause: CauseView | None
    wrong: int
    """How many losing moves have been tried."""
    back_in_days: int | None
    rating: int | None
    rated: bool
    to_beat: int | None
    """If it repeats a detour: the aim must be reached in fewer moves than these."""


class GameView(TableView):
    id: int
    revision: int
    kind: Kind
    deal: int | None
    title: Message | str | None
    date: str | None
    variant: str
    columns: int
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
    given_moves: int
    """How many of the first moves came with the game, as a retry's do."""
    seconds: float
    clock_running: bool
    paused: bool
    can_undo: bool
    can_redo: bool
    can_finish: bool
    stuck: bool
    played: list[PlayedMove]
    narration: Message


def describe_game(game: Game) -> GameView:
    """The game of the HTTP API."""
    first = game.cursor - game.just_played
    table = describe_table(game.position, game.can_move)
    return {
        "id": game.id,
        "revision": game.revision,
        "kind": game.kind,
        "deal": game.deal,
        "title": title_of(game),
        "date": game.date,
        "variant": game.start.variant.name,
        "columns": len(game.start.columns),
        "cells": len(game.start.cells),
        "autoplay": game.autoplay,
        "status": game.status,
        "helped": game.helped,
        "begun": game.begun,
        "counts": game.counts,
        "from_before": game.in_statistics and game.is_from_before,
        "puzzle": _describe_puzzle(game.puzzle, game) if game.puzzle else None,
        "moves": game.cursor,
        "total_moves": len(game.steps),
        "given_moves": game.given_steps,
        "seconds": round(game.clock.seconds, 3),
        "clock_running": game.clock.is_running(time()),
        "paused": game.clock.paused and game.is_open,
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "can_finish": game.can_finish,
        "stuck": game.can_move and not table["legal"],
        "played": describe_steps(game.position_after(first), game.steps[first : game.cursor]),
        "narration": _narrate(game),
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


def describe_steps(before: Position, steps: Iterable[Step]) -> list[PlayedMove]:
    """Each card that those steps move, in order."""
    played: list[PlayedMove] = []
    for step in steps:
        for index, move in enumerate(step.moves):
            played.append({**describe_move(before, move), "automatic": index > 0})
            before = before.play(move)
    return played


def _narrate(game: Game) -> Message:
    played = range(game.cursor - game.just_played, game.cursor)
    return sentences(*(narrate_step(game.position_after(at), game.steps[at]) for at in played))


def _describe_puzzle(puzzle: Puzzle, game: Game) -> PuzzleView:
    state, aim = puzzle.state(game.cursor), puzzle.aim
    history = History(game.start, game.autoplay, game.steps)
    return {
        "aim": aim.to_json(),
        "state": state,
        "level": puzzle.level,
        "mine": puzzle.mistake is not None,
        "goal": name_aim(aim, game.position),
        "task": aim_progress(aim, game.position),
        "cause": describe_cause(
            puzzle.cause, history, puzzle.lost_at if puzzle.is_lost(game.cursor) else None
        ),
        "wrong": puzzle.slips,
        "back_in_days": puzzle.back_in_days,
        "rating": puzzle.rating,
        "rated": puzzle.is_rated,
        "to_beat": puzzle.to_beat,
    }


def time_as_text(seconds: float) -> str:
    """Seconds since the epoch as ISO 8601. A wrong clock may give more than a date can hold."""
    return f"{datetime.fromtimestamp(min(seconds, 2**35), UTC):%Y-%m-%dT%H:%M:%SZ}"
