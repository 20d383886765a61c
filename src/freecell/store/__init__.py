"""Saved games and settings, in one SQLite file."""

from pathlib import Path

from freecell.store.achievements import Achievements, DeedKind
from freecell.store.catalogue import Catalogue, StatusFilter, Summary
from freecell.store.conditions import SINCE
from freecell.store.database import DATABASE_NAME, Database
from freecell.store.errors import NotFound, StorageError
from freecell.store.games import LAST_ID, Games
from freecell.store.results import Results, ReviewedGame, TableName, Tally, TimedWin, WinAgainstPar
from freecell.store.settings import SavedSettings
from freecell.store.training import Mistake, Training, TriedPuzzle
from freecell.store.tries import Tries, Try

__all__ = [
    "DATABASE_NAME",
    "LAST_ID",
    "SINCE",
    "DeedKind",
    "Mistake",
    "NotFound",
    "ReviewedGame",
    "StatusFilter",
    "StorageError",
    "Store",
    "Summary",
    "TableName",
    "Tally",
    "TimedWin",
    "TriedPuzzle",
    "Try",
    "WinAgainstPar",
]


class Store:
    """One data folder. Any thread may use it, and several processes may open the same folder."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.games = Games(self.database)
        self.catalogue = Catalogue(self.database)
        self.results = Results(self.database)
        self.settings = SavedSettings(self.database)
        self.training = Training(self.database)
        self.tries = Tries(self.database)
        self.achievements = Achievements(self.database)
