"""The next move: of a proved line if there is one, else the most promising."""

from dataclasses import dataclass

from freecell.coach import wording
from freecell.coach.kept_lines import KeptLines
from freecell.coach.lines import History, Line, shortest
from freecell.coach.reading import read_purpose
from freecell.coach.searcher import Searcher
from freecell.coach.unproved import sensible_move
from freecell.coach.verdicts import BLOCKED, is_blocked, is_known_lost
from freecell.rules import Move
from freecell.solver import Verdict


@dataclass(frozen=True)
class ProvedHint:
    """The first move of `line`, which wins."""

    line: Line
    goal: str
    reason: str

    @property
    def move(self) -> Move:
        return self.line.steps[0].move


@dataclass(frozen=True)
class UnprovedHint:
    """A move that promises nothing, or None if no move is legal. `message` says why."""

    verdict: Verdict
    move: Move | None
    message: str


def give_hint(
    history: History, kept: KeptLines, searcher: Searcher
) -> tuple[ProvedHint | UnprovedHint, KeptLines]:
    """A hint for a game that is not yet won, and the lines to keep for the next one."""
    if is_known_lost(history, searcher):
        return _unproved_hint(history, "unwinnable", searcher), kept
    line = kept.line_for(history)
    if line is None or not kept.is_in_mid_goal(history):
        # The same work buys a wider search as the end comes nearer.
        width = 1 + min(2, sum(history.position.foundations) / 12)
        line = shortest(line, searcher.line(history.position, history.autoplay, width))
    if line is None:
        verdict = searcher.known_verdict(history.position, history.autoplay)
        # A win that is known to exist is of no use to a hint without its line.
        lost = verdict == "unwinnable"
        return _unproved_hint(history, "unwinnable" if lost else "unknown", searcher), kept
    return explain(line), kept.keeping(line)


def explain(line: Line) -> ProvedHint:
    """The line's first move with its goal and reason."""
    purpose = read_purpose(line)
    return ProvedHint(line, wording.goal(line, purpose), wording.reason(line, purpose))


def _unproved_hint(history: History, verdict: Verdict, searcher: Searcher) -> UnprovedHint:
    move = sensible_move(history.position, history.autoplay, history.positions())
    if verdict == "unknown":
        message = "The search ran out, so it is not known whether this game can be won."
    elif is_blocked(history, searcher):
        message = BLOCKED
    elif move:
        message = "This game cannot be won from here."
    else:
        message = "No move is left, so this game cannot be won from here."
    return UnprovedHint(verdict, move, message)
