"""Results as plain values: what `--json` prints and the HTTP API answers."""

from typing_extensions import TypedDict

from freecell.rules import Position
from freecell.solver.analysis import MoveAnalysis, verdict_from_moves
from freecell.solver.solving import Result
from freecell.solver.verdict import Verdict


class SolutionReport(TypedDict):
    verdict: Verdict
    moves: list[str]
    player_moves: int
    shortest: bool
    at_least: int
    positions: int
    seconds: float


class MoveReport(TypedDict):
    card: str
    to: str
    verdict: Verdict
    moves_needed: int | None
    shortest: bool


class AnalysisReport(TypedDict):
    verdict: Verdict
    moves: list[MoveReport]


def report_solution(result: Result) -> SolutionReport:
    return {
        "verdict": result.verdict,
        "moves": result.notation,
        "player_moves": result.player_moves,
        "shortest": result.shortest,
        "at_least": result.at_least,
        "positions": result.positions,
        "seconds": round(result.seconds, 6),
    }


def report_analysis(position: Position, moves: list[MoveAnalysis]) -> AnalysisReport:
    return {"verdict": verdict_from_moves(position, moves), "moves": [*map(_report_move, moves)]}


def _report_move(one: MoveAnalysis) -> MoveReport:
    return {
        "card": one.move.card,
        "to": one.move.to,
        "verdict": one.verdict,
        "moves_needed": one.moves_needed,
        "shortest": one.shortest,
    }
