"""The next move: of a proved line if there is one, else the most promising."""

from dataclasses import dataclass, field
from typing import Final

from freecell.coach.aims import state_aim
from freecell.coach.kept_lines import Course, KeptLines
from freecell.coach.lines import History, Line, shortest
from freecell.coach.planning import LONGEST_LEG, next_leg, serving
from freecell.coach.reasons import explain
from freecell.coach.searcher import QUICK, Searcher
from freecell.coach.unproved import sensible_move
from freecell.coach.verdicts import BLOCKED, NOT_KNOWN, is_blocked, is_known_lost
from freecell.game import Aim
from freecell.rules import HOME, Autoplay, Move, Position
from freecell.solver import Verdict, solve
from freecell.words import Message, msg, sentences

SOON_PROVED: Final = 22
"""With so few moves left, besides those home, the shortest win is quicker found than a beam's."""
PROOF_SHARE: Final = 0.004
"""Of the effort for a proof."""


@dataclass(frozen=True)
class ProvedHint:
    """The first move of `line`, which wins, and reaches `aim` on the way."""

    line: Line = field(repr=False)
    aim: Aim
    done: int
    """How many moves have been spent on the aim."""
    task: Message
    """What to see to first. It keeps the move secret."""
    reason: Message

    @property
    def goal(self) -> Message:
        return sentences(state_aim(self.aim, self.line.start), self.task)

    @property
    def move(self) -> Move:
        return self.line.steps[0].move

    @property
    def moves_to_aim(self) -> int:
        """This move included."""
        return self.aim.moves_to_reach(self.line.steps)


@dataclass(frozen=True)
class UnprovedHint:
    """A move that promises nothing, or None if no move is legal. `message` says why."""

    verdict: Verdict
    move: Move | None
    message: Message


@dataclass(frozen=True)
class Hint:
    """The library's hint, in English."""

    move: Move
    goal: str
    reason: str


def search_for_hint(
    history: History, kept: KeptLines, aim: Aim | None, searcher: Searcher
) -> tuple[ProvedHint | UnprovedHint, KeptLines]:
    """A hint for an unfinished game that has none in hand, and the lines to keep for the next.

    It serves that aim if there is one, such as a puzzle's, and else one of its own.
    """
    if is_known_lost(history, searcher):
        return _unproved_hint(history, "unwinnable", searcher), kept
    if aim and not aim.is_reached(history.position):
        course = _course_to(aim, history, kept, searcher)
    else:
        course = _own_course(history, kept, searcher)
    if course is None:
        verdict = searcher.known_verdict(history.position, history.autoplay)
        # A win that is known to exist is of no use to a hint without its line.
        lost = verdict == "unwinnable"
        return _unproved_hint(history, "unwinnable" if lost else "unknown", searcher), kept
    return _along(course, history, kept)


def hint_in_hand(
    history: History, kept: KeptLines, aim: Aim | None
) -> tuple[ProvedHint, KeptLines] | None:
    """The hint and the lines to keep, if the player is on the way to the aim. It is no search."""
    course = kept.course_for(history)
    if course is None:
        return None
    # A shorter line is not looked for half way, so that the aim is reached when promised.
    is_aim_set = aim and not aim.is_reached(history.position)
    is_on_course = course.aim == aim if is_aim_set else course.done > 0
    return _along(course, history, kept) if is_on_course else None


def hint(position: Position, *, autoplay: Autoplay = "safe") -> Hint | None:
    """The first `move` of a short win, with its `goal` and `reason`.

    None if the position is won or lost, or if five seconds find no win.
    """
    result = solve(position, autoplay=autoplay, beam=QUICK.beam, timeout=QUICK.seconds)
    if not result.steps:
        return None
    line, aim = next_leg(Line(position, autoplay, result.steps))
    found = ProvedHint(line, aim, 0, *explain(line, aim))
    return Hint(found.move, str(found.goal), str(found.reason))


def _along(course: Course, history: History, kept: KeptLines) -> tuple[ProvedHint, KeptLines]:
    return ProvedHint(*course, *explain(course.line, course.aim)), kept.hinting(history, course)


def _own_course(history: History, kept: KeptLines, searcher: Searcher) -> Course | None:
    course = kept.course_for(history)
    line = _improve(shortest(course and course.line, kept.line_for(history)), history, searcher)
    if line is None or (course and line is course.line):
        return course
    if under_way := kept.aim_for(history):
        aim, done = under_way
        focused = serving(line, aim)
        if aim.moves_to_reach(focused.steps) <= LONGEST_LEG:
            return Course(focused, aim, done)
    return Course(*next_leg(line))


def _course_to(aim: Aim, history: History, kept: KeptLines, searcher: Searcher) -> Course | None:
    lines = filter(None, (*kept.lines_for(history), _improve(None, history, searcher)))
    focused = (serving(line, aim) for line in lines)
    line = min(focused, key=lambda line: aim.moves_to_reach(line.steps), default=None)
    earlier, done = kept.aim_for(history) or (None, 0)
    return Course(line, aim, done if earlier == aim else 0) if line else None


def _improve(line: Line | None, history: History, searcher: Searcher) -> Line | None:
    """That line, unless a search as long as a hint can wait for finds a shorter one."""
    if not (line and _is_soon_proved(line)):
        line = shortest(line, searcher.line(history.position, history.autoplay))
    if line and _is_soon_proved(line):
        return shortest(line, searcher.prove(line, PROOF_SHARE).line)
    return line


def _is_soon_proved(line: Line) -> bool:
    return sum(step.move.to != HOME for step in line.steps) <= SOON_PROVED


def _unproved_hint(history: History, verdict: Verdict, searcher: Searcher) -> UnprovedHint:
    move = sensible_move(history.position, history.autoplay, history.positions())
    if verdict == "unknown":
        message = NOT_KNOWN.message
    elif is_blocked(history, searcher):
        message = BLOCKED
    elif move:
        message = msg("This game cannot be won from here.")
    else:
        message = msg("No move is left, so this game cannot be won from here.")
    return UnprovedHint(verdict, move, message)
