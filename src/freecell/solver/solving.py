"""Verdicts and winning lines for positions of the Python rules."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from freecell.errors import BadInput
from freecell.rules import Autoplay, Move, Position, Step, Table, Variant, write_moves
from freecell.solver.builds import engine_within
from freecell.solver.cancel import Cancel
from freecell.solver.intents import intents_of, replay_win
from freecell.solver.limits import (
    DEFAULT_MEMORY,
    DEFAULT_TIMEOUT,
    check_game,
    check_jobs,
    start_budget,
    start_engine,
)
from freecell.solver.shortest.beam_widths import FIRST_BEAM, shorten_at_width, shorten_for_seconds
from freecell.solver.shortest_win import ShortestWin
from freecell.solver.single_cards import card_by_card
from freecell.solver.team import Team
from freecell.solver.verdict import VERDICTS, Verdict
from freecell.words import msg, quoted

if TYPE_CHECKING:
    from freecell.solver.core.budget import Budget

HINT_BEAM: Final = 600
"""The widest beam that still feels instant."""


@dataclass(frozen=True, slots=True)
class Result:
    """What a search found. Unless the verdict is `winnable` there are no moves."""

    verdict: Verdict
    steps: tuple[Step, ...] = field(repr=False)
    positions: int
    """How many positions were searched."""
    seconds: float
    at_least: int = 0
    """Proved: no win has fewer of the player's moves."""
    _start: Position | None = field(default=None, repr=False)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move to the win in the order the game plays them, the automatic ones too."""
        return tuple(move for step in self.steps for move in step.moves)

    @property
    def player_moves(self) -> int:
        """How many of the moves autoplay does not make."""
        return len(self.steps)

    @property
    def shortest(self) -> bool:
        """Whether it is proved that no win is shorter than this one."""
        return self.verdict == "winnable" and self.at_least == self.player_moves

    @property
    def notation(self) -> list[str]:
        """`moves` as they are written, such as `2a`."""
        return write_moves(self._start, self.moves) if self._start else []


def judge(
    position: Position,
    *,
    autoplay: Autoplay = "safe",
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> Verdict:
    """Only the verdict. It is faster than `solve`, which replays its line in Python."""
    check_game(position, autoplay)
    engine = start_engine(position.variant, timeout, memory, max_positions, cancel)
    engine.set_up(position, autoplay)
    return VERDICTS[engine.judge()]


def judge_deals(
    numbers: Sequence[int],
    table: Table,
    *,
    timeout: float,
    memory: float,
    max_positions: int | None = None,
    cancel: Cancel | None,
) -> tuple[bytes, int]:
    """For each numbered deal a byte that indexes `VERDICTS`, and the positions searched in all.

    Dealing, searching and replaying are all compiled, since Python would cost more than they do.
    The limits are for each deal.
    """
    table.check_deal()
    engine = start_engine(table.variant, timeout, memory, max_positions, cancel)
    return engine.judge_deals(numbers, table)


def solve(
    position: Position,
    *,
    autoplay: Autoplay | None = None,
    shortest: bool = False,
    single_cards: bool = False,
    shorten: float = 0.0,
    timeout: float | None = None,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    beam: int = 0,
    jobs: int = 1,
    cancel: Cancel | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Win from this position, or prove that nothing does.

    The line is the first one found, unless `shorten` gives seconds in which to look for shorter
    ones, or `beam` the width of one such search, whose result does not depend on the clock. With
    `shortest` the search goes on until no win can be shorter, and tells `progress` the lower bound
    and the moves of its best line as they close in. `jobs` shares that proof between so many cores.

    `autoplay` is `safe`, or with `single_cards`, which moves no runs, `off`.
    `timeout` (30 seconds besides `shorten`), `memory` (megabytes) and `max_positions` bound the
    whole call: reached before a win is found, they make the verdict `unknown`.
    """
    began = time.monotonic()
    if autoplay is None:
        autoplay = "off" if single_cards else "safe"
    check_game(position, autoplay)
    check_jobs(jobs)
    _check_options(position.variant, autoplay, shortest, single_cards, shorten)
    seconds = DEFAULT_TIMEOUT + shorten if timeout is None else timeout
    budget = start_budget(seconds, memory, max_positions, cancel)
    if shortest or single_cards:
        verdict, steps = _find_win(budget, position, autoplay, max(beam, FIRST_BEAM))
    else:
        verdict, steps = _find_win(budget, position, autoplay, beam, shorten)
    if verdict == "unwinnable":
        return Result(verdict, (), budget.positions, time.monotonic() - began)

    if single_cards:
        steps = card_by_card(position, steps)
    team = Team(budget, position, autoplay, single_cards, jobs if shortest else 1)
    win = ShortestWin(team, [], list(intents_of(position, steps)), len(steps))
    if verdict == "winnable":
        if single_cards:
            shorten_at_width(win, max(beam, FIRST_BEAM))
            if shorten:
                shorten_for_seconds(win, max(beam, FIRST_BEAM), shorten)
        if shortest:
            win.prove(progress)
        if win.best_length < len(steps):
            steps = replay_win(position, win.line, autoplay)
    seconds = time.monotonic() - began
    return Result(verdict, steps, budget.positions, seconds, win.at_least, position)


def prove_shortest(
    position: Position,
    steps: Sequence[Step],
    autoplay: Autoplay,
    *,
    at_least: int = 0,
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> Result:
    """Go on towards the shortest win from one that is known.

    `at_least` is taken on trust, so it must be what an earlier search of this position proved.
    """
    began = time.monotonic()
    check_game(position, autoplay)
    budget = start_budget(timeout, memory, max_positions, cancel)
    team = Team(budget, position, autoplay)
    win = ShortestWin(team, [], list(intents_of(position, steps)), len(steps), at_least)
    win.prove(None)
    best = (
        replay_win(position, win.line, autoplay) if win.best_length < len(steps) else tuple(steps)
    )
    seconds = time.monotonic() - began
    return Result("winnable", best, budget.positions, seconds, win.at_least, position)


def _find_win(
    budget: Budget, position: Position, autoplay: Autoplay, beam: int, shorten: float = 0.0
) -> tuple[Verdict, tuple[Step, ...]]:
    """The verdict, and a win if there is one: shortened for so many seconds, or by that beam."""
    engine = engine_within(budget, position.variant)
    engine.set_up(position, autoplay)
    verdict = VERDICTS[engine.judge()]
    if verdict != "winnable":
        return verdict, ()
    if shorten:
        engine.begin_shortening()
        shorten_for_seconds(engine, max(beam, FIRST_BEAM), shorten)
    elif beam > 0:
        engine.begin_shortening()
        shorten_at_width(engine, beam)
    return verdict, replay_win(position, engine.moves(), autoplay)


def _check_options(
    variant: Variant, autoplay: Autoplay, shortest: bool, single_cards: bool, shorten: float
) -> None:
    if not (isinstance(shorten, int | float) and 0 <= shorten < float("inf")):
        raise BadInput(
            msg(
                "The time to shorten in must be 0 seconds or more, not {value}.",
                value=quoted(shorten, 20),
            )
        )
    if shortest and shorten:
        raise BadInput(
            msg("The shortest win needs no time to shorten in: give it a timeout instead.")
        )
    if single_cards and autoplay != "off":
        raise BadInput(
            msg("Single cards are counted with autoplay off, so it can be nothing else.")
        )
    if single_cards and variant.unlimited_runs:
        raise BadInput(
            msg(
                "{game} cannot be counted in single cards, because a run may move there "
                "without the room to move it card by card.",
                game=variant.title,
            )
        )
