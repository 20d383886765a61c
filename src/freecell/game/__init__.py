"""A game's life: its history, undo and redo, its clock, and the obvious move."""

from freecell.game.aim import WIN, Aim, AimJson
from freecell.game.cause import Cause, CauseJson, CauseKind
from freecell.game.clock import HEARTBEAT_SECONDS, Clock, clock_face
from freecell.game.game import Game, IllegalAction, Kind, Status
from freecell.game.obvious import held_back, needed_cards, obvious_places
from freecell.game.puzzle import Puzzle, PuzzleState
from freecell.game.titles import title_of, title_of_set_apart

__all__ = [
    "HEARTBEAT_SECONDS",
    "WIN",
    "Aim",
    "AimJson",
    "Cause",
    "CauseJson",
    "CauseKind",
    "Clock",
    "Game",
    "IllegalAction",
    "Kind",
    "Puzzle",
    "PuzzleState",
    "Status",
    "clock_face",
    "held_back",
    "needed_cards",
    "obvious_places",
    "title_of",
    "title_of_set_apart",
]
