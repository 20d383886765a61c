"""What a survey asks of each game, and what it finds. This part runs on the workers."""

import time
from array import array
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, cast

from freecell.rules import Position, Table
from freecell.solver import VERDICTS, Cancel, Verdict, judge_deals, solve
from freecell.solver.batches import count_cells, judge_positions
from freecell.surveys.games import Game, position_of

Measure = Literal["verdict", "cells", "shortest"]

FIGURES: Final[dict[Measure, tuple[str, ...]]] = {
    "verdict": (),
    "cells": ("fewest_cells",),
    "shortest": ("moves", "at_least"),
}
"""The names of what each measure finds besides the verdict."""


class Finding(NamedTuple):
    """What is known of one game."""

    verdict: Verdict
    figure: int | None = None
    """The fewest cells, or the moves of the shortest win that was found."""
    at_least: int | None = None
    """No win has fewer moves."""
    solution: str = ""
    """In the full dialect, if it was asked for."""

    def is_settled(self, measure: Measure) -> bool:
        """Whether a longer search could add nothing."""
        if measure == "cells":
            return self.figure is not None
        if measure == "shortest" and self.verdict == "winnable":
            return self.figure == self.at_least
        return self.verdict != "unknown"

    def with_earlier(self, earlier: "Finding") -> "Finding":
        """All that two tries found, since the later one may have had lower limits."""
        verdict = earlier.verdict if self.verdict == "unknown" else self.verdict
        if verdict == "unwinnable":
            return Finding(verdict, self.figure)
        figures = [one.figure for one in (self, earlier) if one.figure is not None]
        bounds = [one.at_least for one in (self, earlier) if one.at_least is not None]
        solved = [one for one in (self, earlier) if one.solution]
        solution = min(solved, key=lambda one: one.figure or 0).solution if solved else ""
        return Finding(verdict, min(figures, default=None), max(bounds, default=None), solution)


class Question(NamedTuple):
    measure: Measure
    timeout: float
    """Seconds for each game."""
    memory: float
    """Megabytes for each worker."""
    solutions: bool = False


class Answers(NamedTuple):
    """A batch's findings, and the work that they took."""

    findings: list[Finding]
    positions: int
    seconds: float


_BARE_FINDINGS: Final = tuple(map(Finding, VERDICTS))


def measure_batch(
    games: Sequence[Game], table: Table, question: Question, cancel: Cancel | None
) -> Answers:
    began = time.perf_counter()
    measure, timeout, memory, solutions = question
    if measure == "verdict" and not solutions and set(map(type, games)) == {int}:
        numbers = array("Q", cast(Sequence[int], games))
        codes, searched = judge_deals(numbers, table, timeout=timeout, memory=memory, cancel=cancel)
        findings = [_BARE_FINDINGS[code] for code in codes]
    else:
        findings, searched = _measure([position_of(g, table) for g in games], question, cancel)
    return Answers(findings, searched, time.perf_counter() - began)


def _measure(
    positions: list[Position], question: Question, cancel: Cancel | None
) -> tuple[list[Finding], int]:
    measure, timeout, memory, solutions = question
    if measure == "verdict" and not solutions:
        codes, searched = judge_positions(positions, timeout=timeout, memory=memory, cancel=cancel)
        return [_BARE_FINDINGS[code] for code in codes], searched
    if measure != "cells":
        solved = [_solve(position, question, cancel) for position in positions]
        return [finding for finding, _ in solved], sum(searched for _, searched in solved)
    counts, searched = count_cells(positions, timeout=timeout, memory=memory, cancel=cancel)
    findings = [Finding(*count) for count in counts]
    for index, (verdict, fewest) in enumerate(counts if solutions else ()):
        if verdict == "winnable":
            won, more = _solve(positions[index], question, cancel)
            findings[index], searched = won._replace(figure=fewest), searched + more
    return findings, searched


def _solve(position: Position, question: Question, cancel: Cancel | None) -> tuple[Finding, int]:
    measure, timeout, memory, solutions = question
    shortest = measure == "shortest"
    result = solve(position, shortest=shortest, timeout=timeout, memory=memory, cancel=cancel)
    finding = Finding(result.verdict, solution=" ".join(result.notation) if solutions else "")
    if shortest and result.verdict == "winnable":
        finding = finding._replace(figure=result.player_moves, at_least=result.at_least)
    return finding, result.positions
