"""What a review says of each move."""

from dataclasses import dataclass
from math import inf
from typing import Final, Literal, NamedTuple

from freecell.coach.kept_lines import KeptLines
from freecell.coach.lines import History
from freecell.coach.par import ParLine
from freecell.coach.reasons import reason_for
from freecell.coach.review.lengths import Lengths
from freecell.coach.review.patterns import Pattern, find_pattern
from freecell.coach.review.shortcuts import LEAST_WASTED, Shortcut, find_shortcut
from freecell.coach.searcher import Searcher
from freecell.coach.verdicts import Bounds, Standing, assess, find_bounds
from freecell.rules import Move
from freecell.solver import Verdict
from freecell.words import Message

LEAST_DETOUR: Final = 2
MOST_DETOURS: Final = 3
PROOF_SHARES: Final = (0.0002, 0.01, 0.1, 1)
"""Of the effort for one proof. The quick proofs go first, in case time runs out."""

Mark = Literal["losing", "detour"]


class Better(NamedTuple):
    move: Move
    reason: Message


@dataclass(frozen=True)
class Point:
    """A position of the game, and for all but the start, the move that led to it."""

    verdict: Verdict
    moves_needed: int | None
    """The length of the shortest line found from here."""
    is_shortest: bool
    """Whether it is proved that no line from here is shorter."""
    wasted: int | None
    """By how many moves the move lengthened the shortest win found."""
    is_hinted: bool
    mark: Mark | None
    better: Better | None
    pattern: Pattern | None


@dataclass(frozen=True)
class Review:
    par: ParLine | None
    standing: Standing
    """The verdict on the last position."""
    points: tuple[Point, ...]
    shortcut: Shortcut | None
    """The puzzle in a win's costliest detour, once its cost is proved."""
    may_have_shortcut: bool
    """Whether a longer search might prove one."""

    @property
    def is_exact(self) -> bool:
        """Whether no length is left to prove."""
        return all(point.is_shortest for point in self.points if point.moves_needed is not None)

    def is_no_worse(self, other: "Review") -> bool:
        """Whether it knows all that the other does, which one that ran out of time may not."""
        return self.standing.lost_at == other.standing.lost_at and all(
            (mine.moves_needed or inf) <= (theirs.moves_needed or inf)
            for mine, theirs in zip(self.points, other.points, strict=True)
        )


def review_game(
    history: History, kept: KeptLines, proved_par: int, refines: bool, searcher: Searcher
) -> Review:
    """Work the review out, telling the searcher of its `Progress` on the way.

    `proved_par` is 0 unless par is already proved. Only if it `refines` does it try long proofs.
    """
    standing, bounds = assess(history, kept, searcher), find_bounds(history, searcher)
    alive = len(history.steps) + 1 if bounds.first_lost is None else bounds.first_lost
    lengths = Lengths(history, alive, searcher)
    lengths.bound(0, proved_par)
    lengths.search(kept.lines)
    counts = range(len(history.steps) + 1)
    # Before the proofs, which may use up the time.
    verdicts = [_verdict(history, count, bounds, lengths, searcher) for count in counts]
    lengths.prove(PROOF_SHARES if refines else PROOF_SHARES[:1])
    hinted = {n for n in counts[1:] if n != standing.lost_at and kept.was_hinted(history, n - 1)}
    detours = [count for count in lengths.detours(LEAST_DETOUR) if count not in hinted]
    marks: dict[int, Mark] = dict.fromkeys(detours[:MOST_DETOURS], "detour")
    if standing.lost_at:
        marks[standing.lost_at] = "losing"

    def point(count: int) -> Point:
        line, wasted = lengths.lines.get(count), lengths.wasted(count)
        is_mistake = count in marks or (wasted and count not in hinted)
        better = lengths.lines.get(count - 1) if is_mistake else None
        return Point(
            verdicts[count],
            len(line.steps) if line else None,
            lengths.is_shortest(count),
            wasted,
            count in hinted,
            marks.get(count),
            Better(better.steps[0].move, reason_for(better)) if better else None,
            find_pattern(better, history.steps[count - 1], line) if better and line else None,
        )

    line = lengths.lines.get(0)
    par = ParLine(line, lengths.is_shortest(0)) if line else None
    worst = detours[0] if detours and history.position.is_won else 0
    cost, better = lengths.wasted(worst) or 0, lengths.lines.get(worst - 1)
    is_proved = lengths.is_shortest(worst - 1) and lengths.is_shortest(worst)
    shortcut = None
    if better and cost >= LEAST_WASTED and is_proved:
        shortcut = find_shortcut(history, worst, better, cost)
    is_open = cost >= LEAST_WASTED and not is_proved
    return Review(par, standing, tuple(map(point, counts)), shortcut, is_open)


def _verdict(
    history: History, count: int, bounds: Bounds, lengths: Lengths, searcher: Searcher
) -> Verdict:
    if lengths.lines.get(count):
        return "winnable"
    if bounds.first_lost is not None and count >= bounds.first_lost:
        return "unwinnable"
    if history.autoplay == "all":
        return searcher.verdict(history.before(count), "all")
    if count <= bounds.last_winnable:
        return "winnable"
    return searcher.known_verdict(history.before(count), history.autoplay)
