"""The fewest moves that win from each position of a game: lines found, and bounds proved.

Each position gets a search of its own. It also tries its neighbours' lines, the lines of hints
and par, and the player's own continuation, so that an unlucky search is not blamed on a move.
"""

from collections.abc import Iterable
from itertools import chain, pairwise
from typing import Final, NamedTuple

from freecell.coach.lines import History, Line, replay, shortest
from freecell.coach.par import PAR_WIDTH
from freecell.coach.searcher import Searcher
from freecell.rules import play_step
from freecell.solver.intents import resting_place

TOTAL_WIDTH: Final = 20
"""The beams of all of a game's positions together, in hint beams."""
MOST_SEARCHED: Final = 500
"""In a longer game than this, evenly spaced positions stand for the rest."""
LONGEST_LINE: Final = 250
"""A player's own continuation that is longer than this says nothing of the moves needed."""
SECOND_LOOKS: Final = 6


class Progress(NamedTuple):
    done: int
    total: int


class Lengths:
    """For the first `alive` positions of a game, each named by its move count."""

    def __init__(self, history: History, alive: int, searcher: Searcher) -> None:
        self._history, self._searcher = history, searcher
        stride = -(-alive // MOST_SEARCHED) or 1
        counts = sorted({*range(0, alive, stride), alive - 1} - {-1})
        self.lines: dict[int, Line | None] = dict.fromkeys(counts)
        self._at_least = dict.fromkeys(counts, 0)
        self._measured = {
            later
            for earlier, later in pairwise(counts)
            if later == earlier + 1 and _is_under_present_autoplay(history, earlier)
        }

    def wasted(self, count: int) -> int | None:
        """By how many moves that move lengthened the shortest win found."""
        before, after = self.lines.get(count - 1), self.lines.get(count)
        if count in self._measured and before and after:
            return len(after.steps) + 1 - len(before.steps)
        return None

    def is_shortest(self, count: int) -> bool:
        line = self.lines.get(count)
        return line is not None and len(line.steps) == self._at_least[count]

    def detours(self, least: int) -> list[int]:
        """The numbers of the moves that wasted that many or more, the biggest first."""
        wasted = {count: self.wasted(count) or 0 for count in self.lines}
        return sorted((c for c in wasted if wasted[c] >= least), key=lambda c: -wasted[c])

    def search(self, known: Iterable[Line]) -> None:
        """Find a short line from each position, telling the searcher of its `Progress`."""
        searcher, counts = self._searcher, len(self.lines)
        width = min(1, TOTAL_WIDTH / max(1, counts))
        second_width = min(2, 4 * width)
        # A second look takes that many times as long as a first, and the progress counts it so.
        look_cost = round(second_width / width)
        total = counts + SECOND_LOOKS * look_cost + 1
        for line in known:
            self._join(line)
        for done, count in enumerate(self.lines):
            searcher.tell(Progress(done, total))
            if not self._look(count, width if count else PAR_WIDTH):
                # The player's own way on is no measure of the move that led here.
                self._measured.discard(count)
        searcher.tell(Progress(counts, total))
        self._share_lines()
        # Blame no move for what is only an unlucky search: look harder after each suspect.
        for looks, count in enumerate(self.detours(2)[:SECOND_LOOKS], 1):
            self._look(count, second_width)
            searcher.tell(Progress(counts + looks * look_cost, total))
        self._share_lines()
        searcher.tell(Progress(total, total))

    def prove(self, shares: Iterable[float]) -> None:
        """Prove the lines shortest, or find those that are, with each share of a proof's effort."""
        for share in shares:
            lengths = [*map(_length, self.lines.values())]
            # A position that a move without waste leads to is proved with the one before it.
            # Of the others, par matters most, and the last are the quickest.
            for count in sorted(self.lines, key=lambda c: (self.wasted(c) == 0, c > 0, -c)):
                line = self.lines[count]
                if line and not self.is_shortest(count):
                    self.lines[count], at_least, _ = self._searcher.prove(line, share)
                    self.bound(count, at_least)
            if lengths != [*map(_length, self.lines.values())]:
                self._share_lines()

    def bound(self, count: int, at_least: int) -> None:
        """Note that no win from there is shorter. Each later move saves one at most."""
        while count in self._at_least:
            self._at_least[count] = max(self._at_least[count], at_least)
            count, at_least = count + 1, at_least - 1
            if count not in self._measured:
                return

    def _look(self, count: int, width: float) -> bool:
        found = self._searcher.line(self._history.before(count), self._history.autoplay, width)
        self.lines[count] = shortest(self.lines[count], found)
        return found is not None

    def _join(self, line: Line) -> None:
        """Use that line from every position of the game that lies on it."""
        indexes = {position.key: index for index, position in enumerate(line.positions())}
        for count, best in self.lines.items():
            position = self._history.before(count)
            if (index := indexes.get(position.key)) is not None:
                rest = line.rest(index, position, self._history.autoplay)
                self.lines[count] = shortest(best, rest)

    def _share_lines(self) -> None:
        """Let each position profit from its neighbours' lines, so that the counts agree."""
        neighbours = list(pairwise(self.lines))
        for earlier, later in neighbours:
            self._searcher.give_way()
            if later == earlier + 1 and (line := self.lines[earlier]):
                self._carry_forward(line, later)
        for earlier, later in reversed(neighbours):
            self._searcher.give_way()
            if line := self.lines[later]:
                self._carry_back(line, earlier, later)

    def _carry_forward(self, previous: Line, count: int) -> None:
        """The player may have made a move of the previous line, or may take their move back."""
        history, best = self._history, self.lines[count]
        position = history.before(count)
        if _length(best) >= len(previous.steps) and not self.is_shortest(count):
            best = shortest(best, replay(position, previous.intents(), history.autoplay))
        if _length(best) > len(previous.steps) + 1:
            back = resting_place(previous.start, history.steps[count - 1].move.card)
            best = shortest(best, replay(position, [back, *previous.intents()], history.autoplay))
        self.lines[count] = best

    def _carry_back(self, line: Line, earlier: int, later: int) -> None:
        """The player's own moves lead to that line."""
        history, best = self._history, self.lines[earlier]
        start, length = history.before(earlier), later - earlier + len(line.steps)
        if later in self._measured:
            by_the_game = Line(start, history.autoplay, (history.steps[earlier], *line.steps))
            self.lines[earlier] = shortest(best, by_the_game)
        elif length < _length(best):
            intents = chain(history.intents(earlier, later), line.intents())
            self.lines[earlier] = shortest(best, replay(start, intents, history.autoplay))


def _is_under_present_autoplay(history: History, index: int) -> bool:
    step = history.steps[index]
    return play_step(history.before(index), step.move, history.autoplay).after == step.after


def _length(line: Line | None) -> int:
    return len(line.steps) if line else LONGEST_LINE
