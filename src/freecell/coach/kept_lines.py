"""The lines that a game's hints have come from.

A line is kept while the player follows it, and gives way only to a shorter one. So each hint that
is followed leaves fewer moves to go, whereas solving afresh at every move can go in circles.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Final

from freecell.cards import Card
from freecell.coach.lines import History, Intent, Line, replay, shortest
from freecell.errors import FreeCellError
from freecell.rules import AUTOPLAY_SETTINGS, Position

MOST_LINES: Final = 3
"""More than one, so that a player who tries something else and undoes it finds the old line."""
LOOK_BACK: Final = 3
"""How many moves after leaving a line it is still worth trying to rejoin it."""
FORMAT_VERSION: Final = 1


@dataclass(frozen=True)
class KeptLines:
    """The newest first."""

    lines: tuple[Line, ...] = ()

    def line_for(self, history: History) -> Line | None:
        """The shortest win from the current position that the kept lines give."""
        return shortest(*(_rejoin(line, history) for line in self.lines))

    def is_in_mid_goal(self, history: History) -> bool:
        """Whether the player is on a kept line, and its last step sent no card home.

        A shorter line is not looked for then, so that a goal does not change half way.
        """
        for line in self.lines:
            index = line.index_of(history.position) if line.autoplay == history.autoplay else None
            if index is not None:
                return (
                    not index or line.before(index - 1).foundations == history.position.foundations
                )
        return False

    def keeping(self, line: Line) -> KeptLines:
        """These lines with that one, which takes over from a line that it branches off."""
        for old in self.lines:
            index = old.index_of(line.start) if old.autoplay == line.autoplay else None
            if index is not None:
                others = (other for other in self.lines if other is not old)
                return KeptLines((_branch(old, index, line), *others))
        return KeptLines((line, *self.lines)[:MOST_LINES])

    def to_text(self) -> str:
        lines = [
            {"start": line.start.to_json(), "autoplay": line.autoplay, "moves": [*line.intents()]}
            for line in self.lines
        ]
        return json.dumps({"version": FORMAT_VERSION, "lines": lines}, separators=(",", ":"))

    @staticmethod
    @lru_cache(maxsize=8)
    def from_text(text: str | None) -> KeptLines:
        """The lines in what `to_text` wrote, each proved again by the rules.

        What cannot be read is dropped without complaint: it costs no more than a new search.
        """
        try:
            stored = json.loads(text or "")
            if stored["version"] != FORMAT_VERSION:
                return KeptLines()
            lines = [
                replay(
                    Position.from_json(line["start"]),
                    [Intent(Card(card), onto) for card, onto in line["moves"]],
                    line["autoplay"],
                )
                for line in stored["lines"]
                if line["autoplay"] in AUTOPLAY_SETTINGS
            ]
        except (FreeCellError, ValueError, KeyError, TypeError):
            return KeptLines()
        return KeptLines(tuple(filter(None, lines)))


def _rejoin(line: Line, history: History) -> Line | None:
    """The rest of the line from where the player last stood on it, played from here."""
    played = len(history.steps)
    for moves_ago in range(min(played, LOOK_BACK) + 1):
        index = line.index_of(history.before(played - moves_ago))
        if index is None:
            continue
        if (line.before(index), line.autoplay) == (history.position, history.autoplay):
            return Line(history.position, line.autoplay, line.steps[index:])
        return replay(history.position, line.intents(index), history.autoplay)
    return None


def _branch(old: Line, index: int, new: Line) -> Line:
    """The old line up to that step and the new one after it, for a player who undoes."""
    if old.before(index) == new.start:
        return Line(old.start, old.autoplay, old.steps[:index] + new.steps)
    return replay(old.start, chain(old.intents(stop=index), new.intents()), old.autoplay) or new
