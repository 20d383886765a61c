"""Solving and analysing a position that belongs to no game. Nothing is saved."""

from typing import NotRequired

from typing_extensions import TypedDict

from freecell.coach import PROVING, QUICK, Searcher
from freecell.errors import BadInput
from freecell.formats import Document
from freecell.rules import ANY_TABLE, Autoplay, Position, TableChoice
from freecell.service.searches import Slow, Urgency, job, search
from freecell.solver.reports import AnalysisReport, SolutionReport, report_analysis, report_solution
from freecell.words import Message, msg


class PositionRequest(TypedDict, total=False):
    position: dict[str, object] | None
    text: str | None
    variant: str | None
    columns: int | None
    cells: int | None
    autoplay: Autoplay


class SolveRequest(PositionRequest, total=False):
    shortest: bool


class Remarks(TypedDict):
    remarks: NotRequired[list[Message]]
    """What had to be assumed to read the text."""


class Solved(SolutionReport, Remarks):
    pass


class Analysed(AnalysisReport, Remarks):
    pass


def solve(body: SolveRequest) -> Slow[Solved]:
    position, remarks = _read(body)
    shortest = body.get("shortest", False)
    effort = PROVING if shortest else QUICK
    solving = job(effort, _solve, position, body.get("autoplay", "safe"), shortest)
    report = yield from search(solving, Urgency.AWAITED)
    return {**report, **remarks}


def analyse(body: PositionRequest) -> Slow[Analysed]:
    position, remarks = _read(body)
    analysing = job(PROVING, _analyse, position, body.get("autoplay", "safe"))
    report = yield from search(analysing, Urgency.AWAITED)
    return {**report, **remarks}


def _read(body: PositionRequest) -> tuple[Position, Remarks]:
    choice = TableChoice.of(body.get("variant"), body.get("columns"), body.get("cells"))
    match body.get("position"), body.get("text"):
        case dict(fields), None if choice == ANY_TABLE:
            return Position.from_json(fields), {}
        case dict(), None:
            raise BadInput(msg("A position has its own variant, columns and cells."))
        case None, str(text):
            document = Document(text, choice)
            remarks = [doubt.remark for doubt in document.doubts()]
            return document.start, {"remarks": remarks} if remarks else {}
    raise BadInput(msg("Give exactly one of 'position' and 'text'."))


def _solve(
    position: Position, autoplay: Autoplay, shortest: bool, searcher: Searcher
) -> SolutionReport:
    return report_solution(searcher.solve(position, autoplay, shortest))


def _analyse(position: Position, autoplay: Autoplay, searcher: Searcher) -> AnalysisReport:
    return report_analysis(position, searcher.analyse(position, autoplay, None, True))
