"""Verdicts and winning lines for positions of the Python rules."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final, Literal

from freecell.cards import Card
from freecell.rules import (
    CELL_NAMES,
    COLUMN_NAMES,
    HOME,
    Autoplay,
    Move,
    Position,
    Step,
    play_step,
)
from freecell.solver.budget import Budget, Cancel
from freecell.solver.engine import Engine, Score

Verdict = Literal["winnable", "unwinnable", "unknown"]

HINT_BEAM: Final = 600


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    steps: tuple[Step, ...]
    positions: int
    seconds: float

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step.moves)

    @property
    def player_moves(self) -> int:
        return len(self.steps)


@cache
def score(name: str) -> Score:
    return Score(json.loads((Path(__file__).parent / "weights" / f"{name}.json").read_text()))


def judge(
    position: Position,
    *,
    autoplay: Autoplay = "safe",
    timeout: float = 30.0,
    memory: float = 1024,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> Verdict:
    budget = Budget(timeout, int(memory * 2**20), max_positions or 2**62, cancel)
    engine = Engine(budget, score("quick"), score("fine"))
    engine.set_up(position, autoplay)
    verdict: Verdict = engine.judge()
    return verdict


def solve(
    position: Position,
    *,
    autoplay: Autoplay = "safe",
    shorten: float = 0.0,
    timeout: float = 30.0,
    memory: float = 1024,
    max_positions: int | None = None,
    beam: int = 0,
    cancel: Cancel | None = None,
) -> Result:
    began = time.monotonic()
    budget = Budget(timeout, int(memory * 2**20), max_positions or 2**62, cancel)
    engine = Engine(budget, score("quick"), score("fine"))
    engine.set_up(position, autoplay)
    verdict = engine.judge()
    steps: tuple[Step, ...] = ()
    if verdict == "winnable":
        steps = _play_out(position, engine.moves(), autoplay)
        if steps and (beam or shorten):
            engine.begin_shortening(len(steps))
            engine.shorten(beam or int(10000 * shorten) + 1)
            steps = _play_out(position, engine.moves(), autoplay)
    return Result(verdict, steps, budget.positions, time.monotonic() - began)


def _play_out(
    position: Position, line: Iterable[tuple[Card, str]], autoplay: Autoplay
) -> tuple[Step, ...]:
    """Play the engine's line through the Python rules, which have the last word."""
    steps = []
    for card, target in line:
        # Autoplay may have been quicker to send the card home than the line is.
        if card.rank > position.home_rank(card.suit):
            steps.append(play_step(position, Move(card, _place(position, target)), autoplay))
            position = steps[-1].after
    if not position.is_won:
        raise AssertionError("The solver found a line that does not win.")
    return tuple(steps)


def _place(position: Position, target: str) -> str:
    if target == "home":
        return HOME
    if target == "cell":
        return CELL_NAMES[position.cells.index(None)]
    if target == "column":
        return COLUMN_NAMES[position.columns.index(())]
    return position.place_of(target)
