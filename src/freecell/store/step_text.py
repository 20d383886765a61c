"""A game's start and steps as stored text, and the positions that replaying them gives."""

import json
import re
import threading
from typing import Final, NamedTuple

from cachetools import LRUCache

from freecell.cards import Card
from freecell.game import Game
from freecell.rules import AUTOPLAY_SETTINGS, HOME, Autoplay, Move, Position, Step

_SETTING_BY_LETTER: Final = {setting[0]: setting for setting in AUTOPLAY_SETTINGS}
_GAMES_REMEMBERED: Final = 16
_STEP: Final = re.compile(r"(..)(10|.)(.)(.*)")
"""The card, its place, the letter of the setting, and the cards that autoplay took."""


class Replayed(NamedTuple):
    start: Position
    steps: tuple[Step, ...]
    settings: tuple[Autoplay, ...]


class StoredSteps(NamedTuple):
    start: str
    """The position's JSON."""
    steps: str
    """A word a step: `7H3sAS2S` is 7♥ to column 3 under `safe`, after which A♠ and 2♠ went home."""


class StepsCodec:
    """Remembers the latest games, so that move 2,000 does not replay the 1,999 before it.

    They are looked up by their text, so a failed commit or another process cannot make one stale.
    """

    def __init__(self) -> None:
        self._latest = LRUCache[int, tuple[StoredSteps, Replayed]](_GAMES_REMEMBERED)
        self._lock = threading.Lock()

    def write(self, game: Game) -> StoredSteps:
        start = json.dumps(game.start.to_json(), separators=(",", ":"))
        stored = StoredSteps(start, " ".join(map(_write_step, game.steps, game.settings)))
        self._remember(game.id, stored, Replayed(game.start, game.steps, game.settings))
        return stored

    def read(self, game_id: int, stored: StoredSteps) -> Replayed:
        """Raises `ValueError` or `LookupError` if the text is not a legal game."""
        with self._lock:
            latest = self._latest.get(game_id)
        replayed = latest[1] if latest and latest[0] == stored else _replay(stored)
        self._remember(game_id, stored, replayed)
        return replayed

    def _remember(self, game_id: int, stored: StoredSteps, replayed: Replayed) -> None:
        with self._lock:
            self._latest[game_id] = stored, replayed


def is_playable(stored: StoredSteps, moves: int) -> bool:
    """Whether the text is a legal game of at least that many moves."""
    try:
        return moves <= len(_replay(stored).steps)
    except (ValueError, LookupError):
        return False


def moves_in(steps: str) -> list[str]:
    """Each word without the letter of its setting, which makes no difference to the cards."""
    return [_STEP.sub(r"\1\2\4", word) for word in steps.split()]


def _write_step(step: Step, setting: Autoplay) -> str:
    word = step.move.card + step.move.to + setting[0]
    for move in step.automatic:
        word += move.card
    return word


def _replay(stored: StoredSteps) -> Replayed:
    start = position = Position.from_json(json.loads(stored.start))
    steps, settings = [], []
    for word in stored.steps.split():
        _, card, to, letter, sent, _ = _STEP.split(word)
        move = Move(Card(card), to)
        automatic = tuple(Move(Card(sent[at : at + 2]), HOME) for at in range(0, len(sent), 2))
        for each in (move, *automatic):
            position = position.play(each)
        steps.append(Step(move, automatic, position))
        settings.append(_SETTING_BY_LETTER[letter])
    return Replayed(start, tuple(steps), tuple(settings))
