"""Whether a game can still be won, and if not, which move lost it."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from freecell.coach.causes import find_cause
from freecell.coach.kept_lines import KeptLines
from freecell.coach.lines import History
from freecell.coach.searcher import Searcher
from freecell.game import Cause
from freecell.narration import name_move
from freecell.solver import Verdict
from freecell.words import Message, msg, sentences

MOST_UNKNOWNS: Final = 4
"""How many searches may run out before the hunt for the losing move is given up."""
BLOCKED: Final = msg(
    "This game can still be won, but autoplay “all” would send home a card that you need. "
    "Set autoplay to “safe”."
)


class Bounds(NamedTuple):
    """What is proved, with autoplay off, of a game's positions, each named by its move count."""

    last_winnable: int
    """This position and all before it can be won; -1 if none is known to be."""
    first_lost: int | None
    """This position and all after it are lost."""

    @property
    def lost_at(self) -> int | None:
        """The number of the losing move if it is proved, and 0 if there never was a win."""
        return self.first_lost if self.first_lost == self.last_winnable + 1 else None


@dataclass(frozen=True)
class Standing:
    """The answer to "Can I still win?"."""

    verdict: Verdict
    message: Message
    lost_at: int | None = None
    blocked_by_autoplay: bool = False
    cause: Cause | None = None


NOT_KNOWN: Final = Standing(
    "unknown", msg("The search reached its limit, so it is not known whether this game can be won.")
)


def assess(history: History, kept: KeptLines, searcher: Searcher) -> Standing:
    """The verdict under the game's autoplay, and who or what is to blame for a lost game."""
    if history.position.is_won:
        return Standing("winnable", msg("This game is won."))
    verdict: Verdict
    if is_known_lost(history, searcher):
        verdict = "unwinnable"
    elif kept.line_for(history):
        verdict = "winnable"
    else:
        verdict = searcher.verdict(history.position, history.autoplay)
    if verdict == "winnable":
        return Standing(verdict, msg("This game can still be won."))
    if verdict == "unknown":
        return NOT_KNOWN
    if is_blocked(history, searcher):
        return Standing(verdict, BLOCKED, blocked_by_autoplay=True)
    bounds = find_bounds(history, searcher)
    blame = _blame(history, bounds, searcher)
    return Standing(verdict, blame, bounds.lost_at, cause=cause_of(history, bounds, searcher))


def cause_of(history: History, bounds: Bounds, searcher: Searcher) -> Cause | None:
    """The cause of the losing move, if one is proved."""
    if number := bounds.lost_at:
        return find_cause(history.before(number - 1), history.steps[number - 1], searcher)
    return None


def is_known_lost(history: History, searcher: Searcher) -> bool:
    """Whether this or an earlier position is already proved lost, whatever the autoplay."""
    return _known_bounds(history, searcher).first_lost is not None


def is_blocked(history: History, searcher: Searcher) -> bool:
    """Whether a position that is lost under the game's autoplay could be won under another."""
    return (
        history.autoplay == "all"
        and not is_known_lost(history, searcher)
        and searcher.verdict(history.position) == "winnable"
    )


def find_bounds(history: History, searcher: Searcher) -> Bounds:
    """Close in on the losing move. With autoplay off lost stays lost, so bisection finds it."""
    if not is_known_lost(history, searcher):
        searcher.verdict(history.position)
    low, high = _known_bounds(history, searcher)
    unknown: set[int] = set()
    while len(unknown) < MOST_UNKNOWNS:
        stop = len(history.steps) if high is None else high
        untried = [count for count in range(low + 1, stop) if count not in unknown]
        if not untried:
            break
        middle = untried[len(untried) // 2]
        match searcher.verdict(history.before(middle)):
            case "winnable":
                low = middle
            case "unwinnable":
                high = middle
            case "unknown":
                unknown.add(middle)
    return Bounds(low, high)


def _known_bounds(history: History, searcher: Searcher) -> Bounds:
    last_winnable = -1
    for count, position in enumerate(history.positions()):
        verdict = searcher.known_verdict(position, "off")
        if verdict == "unwinnable":
            return Bounds(last_winnable, count)
        if verdict == "winnable":
            last_winnable = count
    return Bounds(last_winnable, None)


def _blame(history: History, bounds: Bounds, searcher: Searcher) -> Message:
    if bounds.first_lost is None:
        return msg(
            "This game cannot be won with autoplay set to “all”. "
            "It is not known whether another setting would save it."
        )
    if bounds.lost_at is None:
        return sentences(
            _when_it_was_lost(bounds.last_winnable, bounds.first_lost),
            msg("The search reached its limit before it could name the losing move."),
        )
    if bounds.lost_at == 0:
        return msg("This deal never could be won, so no move is to blame.")
    before, step = history.before(bounds.lost_at - 1), history.steps[bounds.lost_at - 1]
    blame = msg(
        "This game was lost at move {number}, {move}.",
        number=str(bounds.lost_at),
        move=name_move(before, step.move),
    )
    if step.automatic and searcher.verdict(before.play(step.move)) == "winnable":
        excuse = msg(
            "The move itself was sound, but autoplay “all” then took a card that you needed."
        )
        return sentences(blame, excuse)
    return blame


def _when_it_was_lost(last_winnable: int, first_lost: int) -> Message:
    if last_winnable <= 0:
        return msg("This game was lost by move {number}.", number=str(first_lost))
    return msg(
        "This game could still be won after move {first}, and was lost by move {last}.",
        first=str(last_winnable),
        last=str(first_lost),
    )
