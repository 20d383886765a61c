"""The next move."""

from dataclasses import replace

from typing_extensions import TypedDict

from freecell.coach import (
    LONGER,
    QUICK,
    KeptLines,
    ProvedHint,
    UnprovedHint,
    aim_heading,
    hint_in_hand,
    justify_aim,
    name_aim,
    search_for_hint,
)
from freecell.game import Aim, AimJson, Game
from freecell.service import games
from freecell.service.core import Service, StaleRevision
from freecell.service.kept_lines import change_kept_lines, history_of, kept_lines
from freecell.service.searches import CalledOff, Slow, Urgency, job, search
from freecell.service.training.mistakes import look_into_loss
from freecell.solver import Verdict
from freecell.words import Message

_HintedMove = TypedDict("_HintedMove", {"card": str | None, "from": str | None, "to": str | None})


class AimView(AimJson):
    moves: int
    """How many hints reach it, this one included."""


class PlanView(TypedDict):
    """The parts of a hint's goal, for a page that shows them apart."""

    label: Message
    """Such as "Dig out A♥"."""
    label_after: Message
    """The label once the hinted move is played, which may uncover the aim's card."""
    heading: Message
    """Such as "Dig out A♥: step 2 of 4"."""
    task: Message
    """What to see to first."""
    why: Message | None
    """Why the coach chose the aim. It is said at the first step."""
    step: int
    steps: int


class HintView(_HintedMove):
    """A proved hint has a goal, a reason and the moves left. Any other has a message."""

    revision: int
    verdict: Verdict
    proved: bool
    goal: Message | None
    reason: Message | None
    moves_left: int | None
    message: Message | None
    aim: AimView | None
    plan: PlanView | None


def hint(
    service: Service, game_id: int, longer: bool = False, revision: int | None = None
) -> Slow[HintView]:
    """The next move. If there is one to give, the game is marked as helped.

    Raises `StaleRevision` if the game is past `revision`, or a move overtakes the search.
    """
    game = games.load(service, game_id)
    if revision not in (None, game.revision):
        raise StaleRevision
    game.check_can_move()
    kept = kept_lines(service, game)
    aim = game.puzzle.aim if game.puzzle else None
    advice, to_keep = hint_in_hand(history_of(game), kept, aim) or (
        yield from _wait_for_search(service, game, kept, aim, longer)
    )

    def note_help(latest: Game) -> Game:
        if latest.revision != game.revision:
            raise StaleRevision
        return latest.with_help() if advice.move else latest

    service.store.games.change(game.id, note_help)
    if to_keep != kept:
        # Par may have been found meanwhile.
        change_kept_lines(service, game, lambda latest: replace(to_keep, par=latest.par))
    if isinstance(advice, UnprovedHint) and advice.verdict == "unwinnable":
        look_into_loss(service, game)
    return _describe_hint(game, advice)


def _wait_for_search(
    service: Service, game: Game, kept: KeptLines, aim: Aim | None, longer: bool
) -> Slow[tuple[ProvedHint | UnprovedHint, KeptLines]]:
    hinting = job(LONGER if longer else QUICK, search_for_hint, history_of(game), kept, aim)
    # A longer search must leave the hints' slot free for quick ones.
    urgency = Urgency.AWAITED if longer else Urgency.HINT
    try:
        return (yield from search(hinting, urgency, about=game))
    except CalledOff:
        if games.load(service, game.id).revision != game.revision:
            raise StaleRevision from None
        raise


def _describe_hint(game: Game, advice: ProvedHint | UnprovedHint) -> HintView:
    move = advice.move
    proved = advice if isinstance(advice, ProvedHint) else None
    unproved = advice if isinstance(advice, UnprovedHint) else None
    return {
        "revision": game.revision,
        "card": move.card if move else None,
        "from": game.position.place_of(move.card) if move else None,
        "to": move.to if move else None,
        "verdict": unproved.verdict if unproved else "winnable",
        "proved": bool(proved),
        "goal": proved.goal if proved else None,
        "reason": proved.reason if proved else None,
        "moves_left": len(proved.line.steps) if proved else None,
        "message": unproved.message if unproved else None,
        "aim": {**proved.aim.to_json(), "moves": proved.moves_to_aim} if proved else None,
        "plan": _describe_plan(proved, game) if proved else None,
    }


def _describe_plan(hint: ProvedHint, game: Game) -> PlanView:
    label = name_aim(hint.aim, hint.line.start)
    step, steps = hint.done + 1, hint.done + hint.moves_to_aim
    return {
        "label": label,
        "label_after": name_aim(hint.aim, hint.line.before(1)),
        "heading": aim_heading(label, step, steps),
        "task": hint.task,
        "why": None if hint.done or game.puzzle else justify_aim(hint.aim, hint.line),
        "step": step,
        "steps": steps,
    }
