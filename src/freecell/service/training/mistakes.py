"""The player's own losing moves and costly detours, which come back as puzzles."""

import hashlib
import json
from contextlib import suppress
from time import localtime, time
from typing import Final

from freecell.coach import QUICK, History, KeptLines, assess
from freecell.coach.review.shortcuts import Shortcut
from freecell.errors import BadInput
from freecell.game import Cause, Game, Puzzle
from freecell.rules import HOME
from freecell.service.core import Service
from freecell.service.kept_lines import first_hint_lines
from freecell.service.searches import Slow, Urgency, begin, job, search
from freecell.store import Mistake, NotFound, StorageError
from freecell.words import msg

_DAYS_BETWEEN: Final = (1, 3, 7, 14, 30, 90)
_DAY_SECONDS: Final = 24 * 60 * 60
_EXAMINED_AT_ONCE: Final = 10
_EXERCISES: Final = ("retry", "puzzle")


def note_loss(service: Service, game: Game, lost_at: int, cause: Cause) -> None:
    """Keep that move of the game, with its kind of cause, if the player made it in earnest."""
    if lost_at <= game.given_steps or game.kind in _EXERCISES:
        return
    card, to = game.steps[lost_at - 1].move
    # The move was sound and autoplay "all" lost the game. In a puzzle the move would be right.
    if cause.kind == "home_too_soon" and (to != HOME or cause.cards[:1] != (card,)):
        return
    before, after = game.position_after(lost_at - 1), game.position_after(lost_at)
    # By its positions, not its number: after a rewind, another move may have that number.
    both = json.dumps([before.to_json(), sorted(after.columns)])
    name = hashlib.sha256(both.encode()).hexdigest()[:16]
    service.store.training.note(game.id, name, before, cause.kind)


def note_detour(service: Service, game: Game, shortcut: Shortcut) -> None:
    move, (line, aim, _), to_beat = shortcut
    if move > game.given_steps and game.kind not in _EXERCISES:
        hint_lines = first_hint_lines(line)
        puzzle = Puzzle(aim, to_beat=to_beat)
        service.store.training.note_detour(game.id, line.start, puzzle, hint_lines)


def watch_move(service: Service, before: Game, after: Game) -> None:
    """Look for a loss if the move ends in a dead end, or drops a line that was taken back."""
    if before.can_redo and after.steps != before.steps:
        begin(_find_loss(service, before, Urgency.BACKGROUND, before.cursor), service.searches)
    if after.can_move and not after.position.legal_moves():
        look_into_loss(service, after)


def look_into_loss(service: Service, game: Game) -> None:
    """The player has learnt that the game is lost, and may take the move back at once."""
    begin(_find_loss(service, game, Urgency.LABEL), service.searches)


def find_new_mistakes(service: Service, urgency: Urgency, but: int | None = None) -> Slow[None]:
    """Look for a losing move in the latest games that the player lost or left without asking."""
    for game_id in service.store.training.unexamined(_EXAMINED_AT_ONCE):
        if game_id == but:
            continue
        # A game may be damaged or deleted, and the disk full; the others still count.
        with suppress(StorageError, NotFound):
            yield from _examine(service, service.store.games.load(game_id), urgency)


def find_past_mistakes(service: Service, urgency: Urgency) -> Slow[None]:
    """Not in the game in hand: that would tell the player, unasked, that it is lost."""
    in_hand = service.store.catalogue.to_continue()
    yield from find_new_mistakes(service, urgency, but=in_hand["id"] if in_hand else None)


def seconds_ahead_of_utc(utc_offset: int | None) -> int:
    """`utc_offset` is how many minutes the player's clock is ahead; this machine's if None."""
    if utc_offset is None:
        return localtime(time()).tm_gmtoff
    if abs(utc_offset) * 60 >= _DAY_SECONDS:
        raise BadInput(msg("'utc_offset' should be in minutes, and less than a day."))
    return utc_offset * 60


def end_of_today(utc_offset: int | None) -> float:
    """The player's next midnight. A mistake is due from the start of its day, so before this."""
    now = time()
    return now - (now + seconds_ahead_of_utc(utc_offset)) % _DAY_SECONDS + _DAY_SECONDS


def next_due(service: Service, utc_offset: int | None) -> Slow[Mistake]:
    """The game in hand is looked into only for a caller who asks when no other mistake is due."""
    midnight = end_of_today(utc_offset)
    for find in (find_past_mistakes, find_new_mistakes):
        yield from find(service, Urgency.AWAITED)
        if mistake := service.store.training.next_due(time(), midnight):
            return mistake
    raise NotFound(msg("None of your mistakes is due."))


def note_solved(service: Service, key: str, is_clean: bool) -> int | None:
    """In how many days a losing move comes back. A slip or a hint starts the intervals again."""
    now = time()
    times = service.store.training.times_solved(key, now)
    if times is None:
        return None
    times = times + 1 if is_clean else 1
    days = _DAYS_BETWEEN[min(times, len(_DAYS_BETWEEN)) - 1]
    service.store.training.schedule(key, times, now, days * _DAY_SECONDS)
    return days


def _examine(service: Service, game: Game, urgency: Urgency) -> Slow[None]:
    yield from _find_loss(service, game, urgency)
    service.store.training.mark_examined(game.id, game.revision)


def _find_loss(service: Service, game: Game, urgency: Urgency, in_play: int = 0) -> Slow[None]:
    """A loss within the moves that are still `in_play` is not given away."""
    if game.kind in _EXERCISES:
        return
    # The redo line too: a losing move that was taken back is still a mistake.
    history = History(game.start, "off", game.steps)
    standing = yield from search(job(QUICK, assess, history, KeptLines()), urgency)
    if standing.cause and standing.lost_at and standing.lost_at > in_play:
        note_loss(service, game, standing.lost_at, standing.cause)
