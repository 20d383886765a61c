"""A survey for programs: a row for each game, in order, as they are asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from freecell.deals import check_deal_number, is_deck_name
from freecell.errors import BadInput
from freecell.rules import Position, Table, Variant
from freecell.solver import DEFAULT_MEMORY, DEFAULT_TIMEOUT, Verdict, check_jobs, check_limits
from freecell.surveys.games import Board, Game
from freecell.surveys.measures import FIGURES, Finding, Measure, Question
from freecell.surveys.running import in_order
from freecell.surveys.workers import local_workers


@dataclass(frozen=True, slots=True)
class SurveyRow:
    """What was found of one game. The fields are the columns of `survey --out`."""

    deal: int | str | Position
    """The game, as it was given."""
    verdict: Verdict
    fewest_cells: int | None = None
    moves: int | None = None
    at_least: int | None = None
    solution: str | None = None


def survey(
    deals: Iterable[int | str | Position],
    *,
    variant: str | Variant | None = None,
    columns: int | None = None,
    cells: int | None = None,
    measure: Measure = "verdict",
    solutions: bool = False,
    jobs: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
) -> Iterator[SurveyRow]:
    """A row for each deal number, deck's name or position. A position keeps its own table.

    It works a little ahead of its caller, on `jobs` cores or all of them. The limits are for each
    game.
    """
    table = Table.of(variant, columns, cells)
    table.check_deal()
    check_limits(timeout, memory)
    check_jobs(1 if jobs is None else jobs)
    if measure not in FIGURES:
        raise BadInput(f"The measure is verdict, cells or shortest, not {measure!r:.40}.")
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise BadInput(f"Expected several deals, such as range(1, 101), not {deals!r:.40}.")
    return _rows(map(_game, deals), table, Question(measure, timeout, memory, solutions), jobs)


def _rows(
    games: Iterator[Game], table: Table, question: Question, jobs: int | None
) -> Iterator[SurveyRow]:
    with local_workers(jobs) as workers:
        for batch, answers in in_order(games, table, question, workers):
            for game, finding in zip(batch, answers.findings, strict=True):
                yield _row(game, finding, question.measure)


def _game(given: int | str | Position) -> Game:
    if isinstance(given, Position):
        return Board("", given)
    if not (isinstance(given, str) and is_deck_name(given)):
        check_deal_number(given)
    return given


def _row(game: Game, finding: Finding, measure: Measure) -> SurveyRow:
    return SurveyRow(
        game.position if isinstance(game, Board) else game,
        finding.verdict,
        finding.figure if measure == "cells" else None,
        finding.figure if measure == "shortest" else None,
        finding.at_least,
        finding.solution or None,
    )
