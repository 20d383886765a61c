"""A survey's results so far, and what follows from them."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Final

from freecell.solver import VERDICTS, Verdict
from freecell.surveys.games import Game, name_of
from freecell.surveys.measures import Finding, Measure

FEW: Final = 30
"""Up to this many games of a kind are remembered by name."""
_Z_95: Final = 1.959963984540054


class Tally:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self.deals = 0
        self.counts = dict.fromkeys(VERDICTS, 0)
        self.unsettled = 0
        """How many games a longer search could say more of."""
        self.positions = 0
        self.carried_over = 0
        """How many of the games an earlier run had settled."""
        self._figures = Counter[int]()
        self._few: dict[str, list[tuple[int, int | str]]] = {}

    @property
    def figures(self) -> dict[int, int]:
        """How many games have each number of fewest cells, or each proved shortest win."""
        return dict(sorted(self._figures.items()))

    @property
    def win_rate(self) -> float:
        return self.counts["winnable"] / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95 %. The unknown count as lost for its low end, and won for its high."""
        low = _wilson_low(self.counts["winnable"], self.deals)
        return low, 1 - _wilson_low(self.counts["unwinnable"], self.deals)

    def named(self, kind: Verdict | None) -> list[int | str] | None:
        """The games with that verdict, or the unsettled for None, in order, if they are few."""
        count = self.counts[kind] if kind else self.unsettled
        return [name for _, name in sorted(self._few.get(kind or "", []))] if count <= FEW else None

    def add(self, rows: Sequence[int], games: Sequence[Game], findings: list[Finding]) -> None:
        """Count games, each with its place in the order asked."""
        self.deals += len(findings)
        for finding, count in Counter(findings).items():
            self.counts[finding.verdict] += count
            kinds: list[str] = [] if finding.verdict == "winnable" else [finding.verdict]
            if not finding.is_settled(self.measure):
                self.unsettled += count
                kinds.append("")
            elif finding.figure is not None:
                self._figures[finding.figure] += count
            for few in (self._few.setdefault(kind, []) for kind in kinds):
                at = -1
                for _ in range(min(count, FEW - len(few))):
                    at = findings.index(finding, at + 1)
                    few.append((rows[at], name_of(games[at])))


def _wilson_low(successes: int, trials: int) -> float:
    if not successes:
        return 0.0
    squared = _Z_95**2
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + squared / 4)
    return (successes + squared / 2 - spread) / (trials + squared)
