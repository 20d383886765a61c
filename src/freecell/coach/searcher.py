"""The coach's one door to the solver: bounded, cancellable, and never asking twice."""

import time
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Final, TypeVar

from freecell.cards import Card
from freecell.coach.lines import Line
from freecell.coach.proofs import Bound, Proofs
from freecell.rules import Autoplay, Move, Position, Table
from freecell.solver import (
    FIRST_BEAM,
    HINT_BEAM,
    VERDICTS,
    Cancel,
    MoveAnalysis,
    Result,
    Verdict,
    analyse,
    judge,
    judge_deals,
    judge_moves,
    prove_shortest,
    solve,
    trapped_cards,
)

T = TypeVar("T")


@dataclass(frozen=True)
class Effort:
    """The limits of one question put to the coach."""

    seconds: float
    """For all of its searches together."""
    positions: int | None
    """For each search."""
    memory: int
    """Megabytes for each search."""
    beam: int = HINT_BEAM
    """How wide the search for a hint's line is. Par and reviews scale theirs from it."""
    proving: int = 50_000_000
    """Positions for a proof that a line is shortest. Each costs far less than a verdict's."""
    shares_proofs: bool = True


QUICK: Final = Effort(seconds=5, positions=4_000_000, memory=256)
"""For a player who is waiting to move."""
THOROUGH: Final = Effort(seconds=15, positions=4_000_000, memory=256)
"""For questions that take many searches: a review, a difficulty."""
PROVING: Final = Effort(seconds=8, positions=4_000_000, memory=256)
"""For par and the lengths in a review, which would take whatever time they were given."""
BRIEF: Final = Effort(seconds=0.8, positions=4_000_000, memory=256)
"""The same for a caller who sees nothing until the review is done."""
BROWSING: Final = Effort(seconds=15, positions=100_000, memory=128, shares_proofs=False)
"""For choosing among deals: a slow one is passed over, and none crowds out a game's proofs."""
LONGER: Final = Effort(seconds=20, positions=None, memory=768)
"""For a player who has asked for a longer search."""


@dataclass(eq=False)
class Searcher:
    """Answers within one `Effort`. Once that is spent, or it is cancelled, nothing is known."""

    effort: Effort = QUICK
    proofs: Proofs = field(default_factory=Proofs)
    tell: Callable[[object], None] = field(default=lambda _: None)
    """Takes news, such as progress, for whoever asked."""
    give_way: Callable[[], None] = field(default=lambda: None)
    """Called every few thousand positions. It returns when nothing more urgent is under way."""

    def __post_init__(self) -> None:
        self._deadline = time.monotonic() + self.effort.seconds
        self._cancel = Cancel()
        self._cancel.pause(self._keep_giving_way)
        if not self.effort.shares_proofs:
            self.proofs = Proofs()

    def cancel(self) -> None:
        """Stop the running search and refuse further ones. Any thread may call this."""
        self._deadline = 0
        self._cancel.set()

    @property
    def is_spent(self) -> bool:
        return time.monotonic() >= self._deadline

    def known_verdict(self, position: Position, autoplay: Autoplay) -> Verdict:
        """The verdict as far as it is known without a search."""
        if position.is_won:
            return "winnable"
        return self.proofs.verdict(position, autoplay)

    def verdict(self, position: Position, autoplay: Autoplay = "off") -> Verdict:
        """Whether the position can be won."""
        verdict = self.known_verdict(position, autoplay)
        if verdict != "unknown":
            return verdict
        verdict = self._search(partial(judge, position, autoplay=autoplay)) or "unknown"
        self.proofs.keep_verdict(position, autoplay, verdict)
        return verdict

    def line(self, position: Position, autoplay: Autoplay, width: float = 1) -> Line | None:
        """A short winning line, if one is found. `width` scales the effort's beam."""
        if position.is_won:
            return Line(position, autoplay, ())
        beam = max(1, round(self.effort.beam * width))
        line = self.proofs.line(position, autoplay, beam)
        if line or self.known_verdict(position, autoplay) == "unwinnable":
            return line
        result = self._search(partial(solve, position, autoplay=autoplay, beam=beam))
        if result is None:
            return None
        self.proofs.keep_verdict(position, autoplay, result.verdict)
        if result.verdict != "winnable":
            return None
        line = Line(position, autoplay, result.steps)
        if not self.is_spent:  # A search that was cut short may have a long line.
            self.proofs.keep_line(line, beam)
        return line

    def solve(self, position: Position, autoplay: Autoplay, shortest: bool) -> Result:
        """As the command does it, for a caller who wants the search's own figures."""
        solving = partial(solve, position, autoplay=autoplay, shortest=shortest, beam=FIRST_BEAM)
        found = self._search(solving, self.effort.proving if shortest else None)
        return found or Result("unknown", (), 0, 0)

    def judge_moves(
        self,
        position: Position,
        moves: Sequence[Move],
        autoplay: Autoplay,
        positions: int | None = None,
    ) -> list[Verdict]:
        """The verdict after each move and its autoplay."""
        verdicts = self._search(partial(judge_moves, position, moves, autoplay), positions)
        return verdicts or ["unknown" for _ in moves]

    def winnable_deals(self, numbers: Sequence[int], table: Table) -> list[int]:
        """Those that are proved winnable. It is far quicker than dealing each one in Python."""
        codes, _ = self._search(partial(judge_deals, array("Q", numbers), table)) or (b"", 0)
        judged = zip(numbers, codes, strict=False)
        return [number for number, code in judged if VERDICTS[code] == "winnable"]

    def prove(self, line: Line, share: float = 1) -> Bound:
        """That line or a shorter one, with what that share of a proof's effort shows of it."""
        positions = ceil(self.effort.proving * share)
        known = self.proofs.bound(line.start, line.autoplay) or Bound(line, 0, 0)
        if len(line.steps) < len(known.line.steps):
            known = known._replace(line=line)
        if known.is_shortest or known.searched >= positions:
            return known
        proving = partial(
            prove_shortest, line.start, known.line.steps, line.autoplay, at_least=known.at_least
        )
        if (result := self._search(proving, positions)) is None:
            return known
        searched = known.searched if self.is_spent else positions
        found = Bound(Line(line.start, line.autoplay, result.steps), result.at_least, searched)
        self.proofs.keep_bound(found)
        return found

    def analyse(
        self, position: Position, autoplay: Autoplay, card: Card | None, lengths: bool
    ) -> list[MoveAnalysis]:
        """Each distinct move, or each of that card, best first."""
        analysing = partial(analyse, position, autoplay=autoplay, card=card, lengths=lengths)
        found = self._search(analysing, self.effort.proving if lengths else None)
        if found is None:
            moves = (move for move in position.distinct_moves() if card in (None, move.card))
            return [MoveAnalysis(move, "unknown") for move in moves]
        return found

    def win(self, position: Position) -> Line | None:
        """A fairly short line, for what it shows rather than to be followed."""
        return self.line(position, "safe", 0.1)

    def trapped(self, position: Position) -> tuple[Card, ...] | None:
        """The lowest card of each suit that no play sends home. None if that is not proved."""
        cards = self.proofs.trapped(position)
        if cards is None and (found := self._search(partial(trapped_cards, position))) is not None:
            self.proofs.keep_trapped(position, cards := tuple(found))
        return cards

    def _keep_giving_way(self) -> None:
        self.give_way()
        self._cancel.pause(self._keep_giving_way)

    def _search(self, search: Callable[..., T], positions: int | None = None) -> T | None:
        """Let what is more urgent go first, and then search in the time that is left, if any."""
        self.give_way()
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            return None
        found = search(
            timeout=seconds,
            memory=self.effort.memory,
            max_positions=positions or self.effort.positions,
            cancel=self._cancel,
        )
        self.give_way()
        return found
