"""Every move of a position, with its verdict and the length of the win that it leaves."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Final

from freecell.cards import DECK, Card
from freecell.rules import Autoplay, Move, Position, play_step
from freecell.solver.builds import engine_within
from freecell.solver.cancel import Cancel
from freecell.solver.intents import intents_of, replay_win
from freecell.solver.limits import (
    DEFAULT_MEMORY,
    DEFAULT_TIMEOUT,
    check_game,
    check_jobs,
    check_limits,
    start_budget,
)
from freecell.solver.move_verdicts import judge_moves
from freecell.solver.shortest.beam_widths import FIRST_BEAM, shorten_at_width
from freecell.solver.shortest_win import ShortestWin
from freecell.solver.team import Team
from freecell.solver.verdict import VERDICTS, Verdict

if TYPE_CHECKING:
    from freecell.solver.core.budget import Budget

_SHARE_FOR_VERDICTS: Final = 0.8
"""Of the time, so that one hard move leaves enough to find a line for each of the others."""
_BEST_FIRST: Final = ("winnable", "unknown", "unwinnable")


@dataclass(frozen=True, slots=True)
class MoveAnalysis:
    """A move, and what it leaves."""

    move: Move
    verdict: Verdict
    moves_needed: int | None = None
    """The player's moves in the shortest win found that begins with this one."""
    shortest: bool = False
    """Whether it is proved that no win that begins so is shorter."""


def analyse(
    position: Position,
    *,
    autoplay: Autoplay = "safe",
    lengths: bool = True,
    card: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    jobs: int = 1,
    cancel: Cancel | None = None,
    progress: Callable[[list[MoveAnalysis]], None] | None = None,
) -> list[MoveAnalysis]:
    """Each distinct move, or each of one `card`, best first.

    The verdicts come first. Then, unless `lengths` is false, each winnable move gets a win, and
    those are proved shortest as far as the limits allow, the best moves first. `progress` is given
    the list as it stands after each piece of that work. `max_positions` bounds each of the two
    stages, and the other limits the whole call. `jobs` shares each proof between so many cores.
    """
    began = time.monotonic()
    check_game(position, autoplay)
    check_limits(timeout, memory)
    check_jobs(jobs)
    only = None if card is None else Card(card)
    moves = [move for move in position.distinct_moves() if only in (None, move.card)]
    judged = judge_moves(
        position,
        moves,
        autoplay,
        timeout=timeout * _SHARE_FOR_VERDICTS if lengths else timeout,
        memory=memory,
        max_positions=max_positions,
        cancel=cancel,
    )
    verdicts = dict(zip(moves, judged, strict=True))
    if not lengths:
        return _best_first(verdicts, {})
    left = max(timeout - (time.monotonic() - began), timeout * (1 - _SHARE_FOR_VERDICTS))
    budget = start_budget(left, memory, max_positions, cancel)
    winnable = [move for move in moves if verdicts[move] == "winnable"]
    wins = _first_wins(budget, position, winnable, autoplay, jobs)
    for win in wins.values():
        shorten_at_width(win, FIRST_BEAM)
    while unproved := [win for win in wins.values() if not win.is_proved]:
        if progress:
            progress(_best_first(verdicts, wins))
        if not min(unproved, key=lambda win: (win.at_least, win.best_length)).narrow():
            break
    for move, win in wins.items():
        steps = replay_win(play_step(position, move, autoplay).after, win.line, autoplay)
        if len(steps) != win.best_length:
            raise AssertionError("The solver miscounted the moves of a line.")
    return _best_first(verdicts, wins)


def verdict_from_moves(position: Position, moves: list[MoveAnalysis]) -> Verdict:
    """The verdict of a position, given the analysis of all its moves."""
    if position.is_won:
        return "winnable"
    return moves[0].verdict if moves else "unwinnable"


def _first_wins(
    budget: Budget, position: Position, moves: list[Move], autoplay: Autoplay, jobs: int
) -> dict[Move, ShortestWin]:
    """A win after each move. They share one search, since most of their positions are the same."""
    engine = engine_within(budget, position.variant)
    team = Team(budget, position, autoplay, jobs=jobs)
    wins = {}
    for move in moves:
        step = play_step(position, move, autoplay)
        engine.set_up(step.after, autoplay)
        if VERDICTS[engine.judge()] == "winnable":
            engine.begin_shortening()
            # The engine leaves out the moves home that every win has with autoplay off.
            by_hand = len(DECK) - sum(step.after.foundations) if autoplay == "off" else 0
            opening = list(intents_of(position, [step]))
            wins[move] = ShortestWin(team, opening, engine.moves(), engine.best_length + by_hand)
    return wins


def _best_first(verdicts: dict[Move, Verdict], wins: dict[Move, ShortestWin]) -> list[MoveAnalysis]:
    analyses = [
        MoveAnalysis(move, verdict, wins[move].best_length + 1, wins[move].is_proved)
        if move in wins
        else MoveAnalysis(move, verdict)
        for move, verdict in verdicts.items()
    ]
    return sorted(
        analyses, key=lambda one: (_BEST_FIRST.index(one.verdict), one.moves_needed or inf)
    )
