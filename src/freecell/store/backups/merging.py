"""One game from the copies of it that two devices have.

A line that another goes on from is an earlier state, and gives way. Every other line is kept.
Only the copies themselves decide, not the side that each is on, so both devices end alike.
"""

from collections.abc import Sequence
from typing import Final

from freecell.store.backups.rows import Row
from freecell.store.best_line import counting_once, merit
from freecell.store.step_text import moves_in

_TIE_BREAKERS: Final = (
    *("hints", "puzzle", "steps", "moves", "autoplay"),
    *("par", "difficulty", "accuracy", "habit"),
)


def merge(copies: Sequence[Row]) -> list[Row]:
    """The game's lines, the one that counts first."""
    lines: list[Row] = []
    for copy in sorted(copies, key=_progress, reverse=True):
        later = [line for line in lines if goes_on_from(line, copy)]
        if not later:
            lines.append(dict(copy))
        for line in later:
            # Help that was had and time that was spent stay with a game that can still be won.
            if line["status"] == "playing" and not merit(line).is_won:
                line["helped"] = max(line["helped"], copy["helped"])
                line["seconds"] = max(line["seconds"], copy["seconds"])
    starts = [copy["begun_at"] for copy in copies if copy["begun_at"] is not None]
    begun = {"begun_at": min(starts, default=None)}
    return [line | begun for line in counting_once(lines, copies)]


def goes_on_from(line: Row, earlier: Row) -> bool:
    """Whether it has every move of the other, redo line and all. A puzzle keeps one try."""
    beginning = moves_in(earlier["steps"])
    return line["kind"] == "puzzle" or moves_in(line["steps"])[: len(beginning)] == beginning


def _progress(copy: Row) -> tuple[object, ...]:
    """A device's clock decides only between copies that have the very same moves."""
    return (
        merit(copy),
        -copy["seconds"] if copy["status"] == "won" else copy["status"] == "given_up",
        copy["played_at"],
        # Hints and searches add to a game without changing `played_at`.
        (copy["par_proved"], copy["par"] is not None, copy["difficulty"] is not None),
        copy["habit"] is not None,
        len(copy["hints"] or ""),
        [str(copy[name]) for name in _TIE_BREAKERS],
    )
