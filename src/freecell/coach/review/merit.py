"""What the player did well: dangers passed, the best move, and the accuracy of the whole game."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from freecell.coach.lines import History
from freecell.coach.review.choices import Choices
from freecell.coach.review.points import Point, Review
from freecell.narration import name_move
from freecell.rules import HOME, is_safe_home
from freecell.words import Message, msg, plural, sentences

_LOSS_COUNTS_AS: Final = 10


class Turn(NamedTuple):
    """One of the player's moves, among those that there were."""

    number: int
    point: Point
    choices: Choices | None
    is_chosen: bool
    """Whether it shows any skill: it was no hint, not forced, and not safe to send home."""

    @property
    def keeps_win(self) -> bool:
        played = self.choices and self.choices.is_one_played
        return bool(played) and self.point.verdict == "winnable"

    @property
    def is_only_move(self) -> bool:
        return self.keeps_win and 1 < self.in_all == self.losing + 1

    @property
    def passes_danger(self) -> bool:
        """At least half of the moves lose, and the player found one that does not."""
        return self.is_chosen and self.keeps_win and 2 * self.losing >= self.in_all

    @property
    def in_all(self) -> int:
        return self.choices.in_all if self.choices else 0

    @property
    def losing(self) -> int:
        return self.choices.losing if self.choices else 0


def list_turns(history: History, review: Review, choices: Sequence[Choices | None]) -> list[Turn]:
    turns = []
    for index, (card, to) in enumerate(step.move for step in history.steps):
        previous, point = review.points[index : index + 2]
        among = None if previous.verdict == "unwinnable" else choices[index]
        is_plain = to == HOME and is_safe_home(history.before(index), card)
        is_chosen = among is not None and among.in_all > 1 and not (point.is_hinted or is_plain)
        turns.append(Turn(index + 1, point, among, is_chosen))
    return turns


def accuracy_of(turns: Sequence[Turn]) -> int | None:
    """The average score of the moves chosen: 100, halved for each move wasted.

    A losing move scores nothing, and counts as ten moves.
    """
    scores: list[float] = []
    for _, point, _, is_chosen in turns:
        if is_chosen and point.mark == "losing":
            scores += [0] * _LOSS_COUNTS_AS
        elif is_chosen and point.wasted is not None:
            scores.append(100 / 2 ** max(0, point.wasted))
    if not scores:
        return None
    return 100 if min(scores) == 100 else min(99, round(sum(scores) / len(scores)))


def best_turn(history: History, turns: Sequence[Turn]) -> Turn | None:
    """The narrowest danger passed; or else the move with no waste that sent most cards home."""

    def merit(turn: Turn) -> tuple[float, ...]:
        is_last = history.before(turn.number).is_won
        sent = 0 if is_last else len(history.steps[turn.number - 1].automatic)
        return turn.passes_danger, not turn.point.wasted, turn.losing / turn.in_all, sent

    good = (t for t in turns if t.passes_danger or (t.is_chosen and t.point.wasted == 0))
    return max(good, key=merit, default=None)


def praise_turn(turn: Turn) -> Message | None:
    """For the move itself, when the review stands at it."""
    if not turn.passes_danger:
        return None
    if turn.is_only_move:
        return plural(
            "Of your {count} move here, this was the only one that wins.",
            "Of your {count} moves here, this was the only one that wins.",
            turn.in_all,
        )
    return plural(
        "{losing} of your {count} move here would have lost, and you found one that wins.",
        "{losing} of your {count} moves here would have lost, and you found one that wins.",
        turn.in_all,
        losing=turn.losing,
    )


def praise_game(history: History, turns: Sequence[Turn], best: Turn | None) -> Message | None:
    if best is None:
        return None
    move = name_move(history.before(best.number - 1), history.steps[best.number - 1].move)
    named = msg("Your best move was number {number}, {move}.", number=str(best.number), move=move)
    if dangers := sum(turn.passes_danger for turn in turns):
        passed = plural(
            "You came through {count} moment of danger.",
            "You came through {count} moments of danger.",
            dangers,
        )
        return sentences(passed, named)
    chosen = [turn for turn in turns if turn.is_chosen]
    direct = plural(
        "Of the {count} move that you chose, {direct} led straight towards the win.",
        "Of the {count} moves that you chose, {direct} led straight towards the win.",
        len(chosen),
        direct=sum(turn.point.wasted == 0 for turn in chosen),
    )
    return sentences(direct if len(chosen) > 1 else None, named)
