"""A game: its start, its steps and a cursor. Each action gives a new game, or raises."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from freecell.errors import BadInput, FreeCellError
from freecell.game.clock import Clock
from freecell.game.puzzle import Puzzle
from freecell.rules import MAX_MOVES, Autoplay, Move, Position, Step, finishing_steps, play_step
from freecell.words import msg, plural

Kind = Literal["deal", "random", "warm-up", "daily", "imported", "retry", "puzzle"]
Status = Literal["playing", "won", "given_up"]


class IllegalAction(FreeCellError):
    """Something other than a move's rule forbids it: the game is over, or has nothing to undo."""

    code = "illegal_action"


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """One game, at one moment. `now` is always in seconds since the epoch."""

    start: Position
    autoplay: Autoplay = "safe"
    """The setting that the next move is played under."""
    steps: tuple[Step, ...] = ()
    """The steps behind the cursor, then the redo line."""
    settings: tuple[Autoplay, ...] = ()
    """The setting that each step was played under."""
    cursor: int = 0
    """The move count."""
    clock: Clock = field(default_factory=Clock)
    begun: bool = False
    """Whether the player has made a move, even one since undone."""
    given_steps: int = 0
    """How many of the first steps came with the game, and are not the player's own."""
    has_undone: bool = False
    given_up: bool = False
    helped: bool = False
    just_played: int = field(default=0, compare=False)
    """How many steps the action that gave this game played. It is not stored."""

    id: int = 0
    revision: int = 0
    kind: Kind = "deal"
    deal: int | None = None
    title: str | None = None
    date: str | None = None
    """The day whose daily deal or daily puzzle this is."""
    in_statistics: bool = True
    set_apart: bool = False
    """Whether a restore found another line of this game, and that one is the better."""
    is_from_before: bool = False
    """Whether the statistics were begun afresh after its first move. The store works it out."""
    puzzle: Puzzle | None = None

    @property
    def position(self) -> Position:
        return self.position_after(self.cursor)

    def position_after(self, step: int) -> Position:
        """The table after that many moves."""
        return self.steps[step - 1].after if step else self.start

    @property
    def status(self) -> Status:
        if self.given_up:
            return "given_up"
        return "won" if self.position.is_won else "playing"

    @property
    def counts(self) -> bool:
        """Whether it is in the statistics, or will be from its first move."""
        return self.in_statistics and not self.is_from_before

    @property
    def has_one_autoplay(self) -> bool:
        """Whether every move was played under the present setting, so that par can judge them."""
        return set(self.settings[: len(self.reviewed_steps)]) <= {self.autoplay}

    @property
    def reviewed_steps(self) -> tuple[Step, ...]:
        """The moves so far; or the last try, if the game was restarted and then given up."""
        return self.steps if self.given_up and not self.cursor else self.steps[: self.cursor]

    @property
    def is_open(self) -> bool:
        """Whether it can still change. A solved puzzle is over, though its cards are not home."""
        return self.status == "playing" and not (self.puzzle and self.puzzle.is_solved)

    @property
    def can_move(self) -> bool:
        return self.is_open and not (self.puzzle and self.puzzle.state(self.cursor) == "failed")

    @property
    def can_undo(self) -> bool:
        return self.is_open and self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.is_open and self.cursor < len(self.steps)

    @property
    def can_finish(self) -> bool:
        if self.puzzle or not self.is_open:
            return False
        route = finishing_steps(self.position, self.autoplay)
        return route is not None and self.cursor + len(route) <= MAX_MOVES

    def check_playing(self) -> None:
        """Raise `IllegalAction` if the game has ended."""
        if self.status == "won":
            raise IllegalAction(msg("This game is over: it was won."))
        if self.status == "given_up":
            raise IllegalAction(msg("This game is over: it was given up."))
        if not self.is_open:
            raise IllegalAction(msg("This puzzle is solved."))

    def check_can_move(self) -> None:
        self.check_playing()
        if self.puzzle and self.puzzle.is_lost(self.cursor):
            raise IllegalAction(msg("That last move lost the game. Undo it, and try another."))
        if not self.can_move:
            raise IllegalAction(msg("You have used up the moves. Undo some, and try another way."))

    def move(self, move: Move, now: float) -> Game:
        """Play a move and its autoplay. The redo line is dropped."""
        self.check_can_move()
        return self._extend([play_step(self.position, move, self.autoplay)], now)

    def finishing_route(self) -> list[Step]:
        """The moves home that win. Raises `IllegalAction` while Finish is not on offer."""
        self.check_playing()
        if self.puzzle:
            raise IllegalAction(msg("A puzzle is played move by move."))
        route = finishing_steps(self.position, self.autoplay)
        if route is None:
            raise IllegalAction(msg("Moves to the foundations alone do not win this game yet."))
        return route

    def finish(self, now: float, shortcut: Sequence[Step] | None = None) -> Game:
        """Send every card home, or play that win from here if it is shorter."""
        route = self.finishing_route()
        return self._extend(min(route, shortcut or route, key=len), now)

    def undo(self, now: float) -> Game:
        self.check_playing()
        if not self.can_undo:
            raise IllegalAction(msg("There is no move to undo."))
        return self.rewind(self.cursor - 1, now)

    def redo(self, now: float) -> Game:
        self.check_playing()
        if not self.can_redo:
            raise IllegalAction(msg("There is no move to redo."))
        return replace(self.rewind(self.cursor + 1, now), just_played=1)

    def rewind(self, step: int, now: float) -> Game:
        """Stand after that many moves, keeping the rest as the redo line. Restart is step 0."""
        self.check_playing()
        self.check_step(step)
        has_undone = self.has_undone or step < self.cursor
        rewound = replace(self, cursor=step, has_undone=has_undone, just_played=0)
        return rewound.with_clock(True, now)

    def give_up(self, now: float) -> Game:
        self.check_playing()
        return replace(self, given_up=True, just_played=0).with_clock(False, now)

    def with_autoplay(self, autoplay: Autoplay) -> Game:
        """Change the setting for later moves. Nothing goes home now."""
        self.check_playing()
        if self.puzzle and autoplay != self.autoplay:
            raise IllegalAction(msg("A puzzle is played with autoplay set to “safe”."))
        return replace(self, autoplay=autoplay, just_played=0)

    def with_help(self) -> Game:
        """Mark the game as helped. Help after its end does not spoil it."""
        return replace(self, helped=True) if self.is_open and not self.helped else self

    def with_clock(self, running: bool, now: float) -> Game:
        """Note that the table is on show, or that it no longer is."""
        runs = running and self.begun and self.is_open
        clock = self.clock.beat(now) if runs else self.clock.stop(now)
        # Play ends a pause, also where it does not start the clock.
        return replace(self, clock=clock._replace(paused=False) if running else clock)

    def retry(self, step: int) -> Game:
        """A new game that stands where this one did after that many moves."""
        self.check_step(step)
        if self.position_after(step).is_won:
            raise IllegalAction(
                msg("The game is won after move {step}: try from an earlier move.", step=step)
            )
        return Game(
            start=self.start,
            autoplay=self.settings[step] if step < len(self.steps) else self.autoplay,
            steps=self.steps[:step],
            settings=self.settings[:step],
            cursor=step,
            given_steps=step,
            kind="retry",
            deal=self.deal,
            title=self.title,
            in_statistics=False,
        )

    def again(self, autoplay: Autoplay) -> Game:
        """A new game of the same board. A daily deal stays that day's."""
        if self.puzzle and self.is_open:
            raise IllegalAction(msg("A puzzle is not dealt again: restart it, or ask for another."))
        if self.puzzle:
            raise IllegalAction(
                msg("This puzzle is over, and is not dealt again. Ask for another.")
            )
        return Game(
            start=self.start,
            autoplay=autoplay,
            kind="daily" if self.date else "deal" if self.deal else "imported",
            deal=self.deal,
            title=self.title,
            date=self.date,
        )

    def check_step(self, step: int) -> None:
        if not 0 <= step <= len(self.steps):
            raise BadInput(
                msg("The step must be from 0 to {last}, this game's last.", last=len(self.steps))
            )

    def _extend(self, steps: Sequence[Step], now: float) -> Game:
        if self.cursor + len(steps) > MAX_MOVES:
            raise IllegalAction(
                plural(
                    "A game holds at most {count} move. Undo some, or restart it.",
                    "A game holds at most {count} moves. Undo some, or restart it.",
                    MAX_MOVES,
                )
            )
        return replace(
            self,
            steps=self.steps[: self.cursor] + tuple(steps),
            settings=self.settings[: self.cursor] + (self.autoplay,) * len(steps),
            cursor=self.cursor + len(steps),
            begun=True,
            given_steps=min(self.given_steps, self.cursor),
            just_played=len(steps),
        ).with_clock(True, now)
