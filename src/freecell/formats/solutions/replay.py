"""Playing written moves through the rules, in whichever dialect they turn out to be."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from freecell.errors import BadInput, IllegalMove
from freecell.formats.solutions.move_list import ListedMove, illegal_move
from freecell.rules import (
    COLUMN_NAMES,
    HOME,
    Autoplay,
    Dialect,
    Position,
    Step,
    WrittenMove,
    play_step,
    resolve_move,
)
from freecell.words import Message, msg, plural

Outcome = Literal["won", "unfinished", "illegal"]

AUTOPLAY_OF: Final[dict[Dialect, Autoplay]] = {"full": "off", "classic": "safe"}
_F_FOR_HOME: Final = "f"


class Replay(NamedTuple):
    """How far a list of moves gets in one dialect."""

    dialect: Dialect
    steps: tuple[Step, ...]
    end: Position
    unplayed: Sequence[ListedMove]
    """The illegal move and those after it, or those written after the win."""
    reason: Message | str | None = None
    """The rule that the first unplayed move breaks."""
    longest: bool = False
    """Whether a move to an empty column with no count took all that there was room for."""
    uncounted: int = 0
    """How many such moves could have taken more than one card."""
    home_is_f: bool = False

    @property
    def outcome(self) -> Outcome:
        return "won" if self.end.is_won else "illegal" if self.reason else "unfinished"

    @property
    def remarks(self) -> list[Message]:
        remarks = []
        if self.home_is_f:
            remarks.append(msg("The letter f was taken to mean home, which is usually written h."))
        if self.longest:
            remarks.append(
                msg("Moves to an empty column were taken to move the longest run possible.")
            )
        if self.end.is_won and self.unplayed:
            remarks.append(
                plural(
                    "The game is already won, so the {count} move after that went unplayed.",
                    "The game is already won, so the {count} moves after that went unplayed.",
                    len(self.unplayed),
                )
            )
        stopped_at = self.unplayed[0].written.to if self.reason else None
        if stopped_at == _F_FOR_HOME and _F_FOR_HOME not in self.end.cell_names:
            remarks.append(msg("Home is written h: the letter f is the sixth cell."))
        elif self.reason and self.uncounted:
            remarks.append(
                msg(
                    "Counts are missing from the moves to empty columns, and no usual reading of "
                    "them makes this move legal. Write how many cards move, as in 25v3 "
                    "(fc-solve: -snx)."
                )
            )
        return remarks

    def illegal_move(self) -> BadInput:
        """The error that names the move at which an illegal reading stops."""
        assert self.reason
        return illegal_move(len(self.steps) + 1, self.unplayed[0], self.reason)


def best_replays(
    start: Position, moves: Sequence[ListedMove], dialect: Dialect | None = None
) -> list[Replay]:
    """The reading to report; after it any others that get as far and end differently."""
    dialects: list[Dialect] = [dialect] if dialect else ["classic", "full"]
    readings = _readings(start, moves, dialects)
    if respelt := _with_f_as_home(start, moves):
        at_home = [one._replace(home_is_f=True) for one in _readings(start, respelt, dialects)]
        readings = max(readings, at_home, key=lambda some: max(map(_progress, some)))
    furthest = max(map(_progress, readings))
    best = [reading for reading in readings if _progress(reading) == furthest]
    if any(move.written.cards for move in moves):
        return [min(best, key=lambda reading: (reading.longest, reading.dialect != "full"))]
    # Of the other dialect, only the reading that is most like the first is worth offering.
    best = [r for r in best if r.dialect == best[0].dialect or r.longest == best[0].longest]
    ends = [reading.end for reading in best]
    return [reading for index, reading in enumerate(best) if reading.end not in ends[:index]]


def _readings(
    start: Position, moves: Sequence[ListedMove], dialects: list[Dialect]
) -> list[Replay]:
    usual = [_replay(start, moves, dialect) for dialect in dialects]
    return usual + [
        _replay(start, moves, one.dialect, longest=True) for one in usual if one.uncounted
    ]


def _replay(
    start: Position, moves: Sequence[ListedMove], dialect: Dialect, longest: bool = False
) -> Replay:
    """Play until the moves run out, one is illegal, or the game is won."""
    steps: list[Step] = []
    position, reason, uncounted = start, None, 0
    for written, _ in moves:
        if position.is_won:
            break
        if (most := _most_cards(position, written)) > 1:
            uncounted += 1
            written = written._replace(cards=most) if longest else written
        try:
            meant = resolve_move(position, written, dialect)
            steps.append(play_step(position, meant, AUTOPLAY_OF[dialect]))
        except IllegalMove as error:
            reason = error.message
            break
        position = steps[-1].after
    return Replay(dialect, tuple(steps), position, moves[len(steps) :], reason, longest, uncounted)


def _most_cards(position: Position, written: WrittenMove) -> int:
    """How many cards a move to an empty column with no count could take. 0 for any other move."""
    if written.cards or not {written.source, written.to} <= set(position.column_names):
        return 0
    pile, target = (position.columns[COLUMN_NAMES.index(place)] for place in written[:2])
    if target or not pile:
        return 0
    return min(len(position.variant.run_at_end(pile)), position.room_for_run(written.to))


def _with_f_as_home(start: Position, moves: Sequence[ListedMove]) -> list[ListedMove] | None:
    """Some sites write f for the foundations. It is no cell if no card ever leaves it."""
    sources, places = {m.written.source for m in moves}, {m.written.to for m in moves}
    if _F_FOR_HOME not in places or HOME in places or _F_FOR_HOME in (*sources, *start.cell_names):
        return None
    return [
        ListedMove(written._replace(to=written.to.replace(_F_FOR_HOME, HOME)), line)
        for written, line in moves
    ]


def _progress(reading: Replay) -> tuple[bool, int]:
    return reading.end.is_won, len(reading.steps)
