"""How the player has done."""

from time import time
from typing import Final, Literal, get_args

from typing_extensions import TypedDict

from freecell.coach import Difficulty
from freecell.rules import ANY_TABLE, PLAIN_TABLE, TableChoice
from freecell.service.core import Service
from freecell.service.training.habits import Habit, WastefulHabit, habits, wasteful_habit
from freecell.service.views import time_as_text
from freecell.store import SINCE, ReviewedGame, TableName, Tally, TimedWin, WinAgainstPar

_BEST_TIMES: Final = 10
_WINS_AGAINST_PAR: Final = 30
_ACCURACIES: Final = 50

RowName = Difficulty | Literal["unwinnable", "unknown"]


class DifficultyRow(TypedDict):
    difficulty: RowName
    played: int
    won: int
    won_with_help: int
    best_seconds: float | None


class Streaks(TypedDict):
    current_streak: int
    best_streak: int


class TableRow(Streaks):
    variant: str
    columns: int
    cells: int
    played: int
    won: int


class Statistics(Streaks):
    played: int
    won: int
    won_unaided: int
    won_with_help: int
    lost: int
    unfinished: int
    total_seconds: float
    average_seconds: float | None
    average_moves: float | None
    best_times: list[TimedWin]
    best_helped_times: list[TimedWin]
    against_par: list[WinAgainstPar]
    by_difficulty: list[DifficultyRow]
    by_table: list[TableRow]
    accuracies: list[ReviewedGame]
    habits: list[Habit]
    wasteful_habit: WastefulHabit | None
    since: str | None


def statistics(
    service: Service,
    variant: str | None = None,
    columns: int | None = None,
    cells: int | None = None,
) -> Statistics:
    """A game is played from its first move, and lost only when it is given up.

    With no table chosen, the counts are of all tables, and the times and par of plain FreeCell.
    """
    choice = TableChoice.of(variant, columns, cells)
    table, name = choice.table, TableName.of(choice.table)
    totals = service.store.results.totals(table, _BEST_TIMES, _WINS_AGAINST_PAR)
    on_table = [tally for tally in totals.tallies if tally.table == name]
    counted = totals.tallies if choice == ANY_TABLE else on_table
    outcomes = totals.outcomes if choice == ANY_TABLE else totals.outcomes_by_table.get(name, "")
    reviewed = service.store.results.reviewed(None if choice == ANY_TABLE else table, _ACCURACIES)

    def in_all(figure: str, tallies: list[Tally] = counted) -> int:
        return sum(getattr(tally, figure) for tally in tallies)

    def average(figure: str) -> float | None:
        wins = in_all("ranked_wins", on_table)
        return round(in_all(figure, on_table) / wins, 1) if wins else None

    played, won, with_help, lost = map(in_all, ("played", "won", "won_with_help", "lost"))
    return {
        "played": played,
        "won": won,
        "won_unaided": won - with_help,
        "won_with_help": with_help,
        "lost": lost,
        "unfinished": played - won - lost,
        **_streaks(outcomes),
        "total_seconds": round(in_all("seconds"), 3),
        "average_seconds": average("ranked_seconds"),
        "average_moves": average("ranked_moves"),
        "best_times": totals.best_times,
        "best_helped_times": totals.best_helped_times,
        "against_par": totals.against_par,
        "by_difficulty": _rows(on_table) if table == PLAIN_TABLE else [],
        "by_table": _table_rows(totals.outcomes_by_table),
        "accuracies": reviewed,
        "habits": habits(service),
        "wasteful_habit": wasteful_habit(reviewed),
        "since": _since(service),
    }


def begin_afresh(service: Service) -> Statistics:
    """Count only the games that are begun from now on. None is deleted."""
    service.store.settings.write({SINCE: time()})
    return statistics(service)


def _since(service: Service) -> str | None:
    since = service.store.settings.read().get(SINCE)
    if not isinstance(since, int | float) or not 0 < since < 2**35:
        return None
    return time_as_text(since)


def _streaks(outcomes: str) -> Streaks:
    # A game in progress may yet be won, so it ends a streak only once a later game has ended.
    streaks = outcomes.rstrip("p").replace("p", "g").split("g")
    return {"current_streak": len(streaks[-1]), "best_streak": max(map(len, streaks))}


def _table_rows(outcomes_by_table: dict[TableName, str]) -> list[TableRow]:
    """The most played first."""
    return [
        {
            "variant": table.variant,
            "columns": table.columns,
            "cells": table.cells,
            "played": len(outcomes),
            "won": outcomes.count("w"),
            **_streaks(outcomes),
        }
        for table, outcomes in sorted(outcomes_by_table.items(), key=lambda t: (-len(t[1]), t[0]))
    ]


def _rows(tallies: list[Tally]) -> list[DifficultyRow]:
    """Every played game is in one row. The last two appear only when they have a game."""
    rated: tuple[RowName, ...] = (*get_args(Difficulty), "unwinnable")
    rows = [_row(name, [each for each in tallies if each.difficulty == name]) for name in rated]
    rows.append(_row("unknown", [each for each in tallies if each.difficulty not in rated]))
    return [row for row in rows if row["played"] or row["difficulty"] in get_args(Difficulty)]


def _row(name: RowName, tallies: list[Tally]) -> DifficultyRow:
    times = [tally.best_seconds for tally in tallies if tally.best_seconds is not None]
    return {
        "difficulty": name,
        "played": sum(tally.played for tally in tallies),
        "won": sum(tally.won for tally in tallies),
        "won_with_help": sum(tally.won_with_help for tally in tallies),
        "best_seconds": min(times, default=None),
    }
