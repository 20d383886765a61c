"""Achievements. The saved games earn them, and once earned they are kept whatever is deleted."""

from contextlib import suppress
from typing import Final, NamedTuple

from typing_extensions import TypedDict

from freecell.rules import VARIANTS
from freecell.service.core import Service
from freecell.service.views import time_as_text
from freecell.store import DeedKind, StorageError
from freecell.words import Message, msg, msg_in


class _Achievement(NamedTuple):
    name: str
    """It is stored, so it never changes."""
    title: Message
    description: Message
    deed: DeedKind
    total: int


_ACHIEVEMENTS: Final = (
    _Achievement("first_win", msg_in("achievement", "First win"), msg("Win a deal."), "win", 1),
    _Achievement(
        "ten_wins",
        msg_in("achievement", "On your own"),
        msg("Win 10 deals without help."),
        "unaided_win",
        10,
    ),
    _Achievement(
        "hundred_wins",
        msg_in("achievement", "Old hand"),
        msg("Win 100 deals without help."),
        "unaided_win",
        100,
    ),
    _Achievement(
        "no_undo",
        msg_in("achievement", "No looking back"),
        msg("Win without help or Undo."),
        "win_without_undo",
        1,
    ),
    _Achievement(
        "ten_in_a_row",
        msg_in("achievement", "Unbroken"),
        msg("Win 10 deals in a row."),
        "win_in_a_row",
        10,
    ),
    _Achievement(
        "accurate",
        msg_in("achievement", "Sharp eye"),
        msg("Win without help, with an accuracy of 90 or more."),
        "accurate_win",
        1,
    ),
    _Achievement(
        "near_par",
        msg_in("achievement", "Close to par"),
        msg("Win without help, within 5 moves of the shortest possible win."),
        "win_near_par",
        1,
    ),
    _Achievement(
        "perfect",
        msg_in("achievement", "A perfect game"),
        msg("Win without help, in the fewest moves possible."),
        "perfect_win",
        1,
    ),
    _Achievement(
        "hard",
        msg_in("achievement", "Hard won"),
        msg("Win a hard or expert deal without help."),
        "hard_win",
        1,
    ),
    _Achievement(
        "expert_no_undo",
        msg_in("achievement", "Sure-footed"),
        msg("Win an expert deal without help or Undo."),
        "expert_win_without_undo",
        1,
    ),
    _Achievement(
        "two_cells",
        msg_in("achievement", "Tight squeeze"),
        msg("Win without help, with at most two free cells and eight columns."),
        "win_with_two_cells",
        1,
    ),
    _Achievement(
        "no_cells",
        msg_in("achievement", "No room at all"),
        msg("Win without help, on a table that has no free cells."),
        "win_with_no_cells",
        1,
    ),
    _Achievement(
        "three_variants",
        msg_in("achievement", "Meet the family"),
        msg("Win three different games of the FreeCell family."),
        "variant_won",
        3,
    ),
    _Achievement(
        "every_variant",
        msg_in("achievement", "The whole family"),
        msg("Win every game of the FreeCell family."),
        "variant_won",
        len(VARIANTS),
    ),
    _Achievement(
        "first_daily",
        msg_in("achievement", "Deal of the day"),
        msg("Win a daily deal."),
        "daily_win",
        1,
    ),
    _Achievement(
        "week_of_dailies",
        msg_in("achievement", "A full week"),
        msg("Win the daily deals of 7 days in a row."),
        "daily_win_in_a_row",
        7,
    ),
    _Achievement(
        "month_of_dailies",
        msg_in("achievement", "A full month"),
        msg("Win the daily deals of 30 days in a row."),
        "daily_win_in_a_row",
        30,
    ),
    _Achievement(
        "ten_puzzles",
        msg_in("achievement", "Puzzler"),
        msg("Solve 10 rated puzzles at the first try."),
        "first_try",
        10,
    ),
    _Achievement(
        "daily_puzzles",
        msg_in("achievement", "Daily exercise"),
        msg("Solve 7 daily puzzles at the first try."),
        "daily_first_try",
        7,
    ),
    _Achievement(
        "hard_puzzle",
        msg_in("achievement", "Through the maze"),
        msg("Solve a puzzle that is rated 1,400 or more at the first try."),
        "hard_first_try",
        1,
    ),
    _Achievement(
        "mistake_solved",
        msg_in("achievement", "Lesson learnt"),
        msg("Solve one of your own mistakes."),
        "mistake_solved",
        1,
    ),
    _Achievement(
        "mistake_mastered",
        msg_in("achievement", "Mastered"),
        msg("Solve the same mistake three times running, on the days when it comes back."),
        "mistake_mastered",
        1,
    ),
    _Achievement(
        "shortcut",
        msg_in("achievement", "Shortcut"),
        msg("Beat one of your own detours."),
        "shortcut_found",
        1,
    ),
)


class AchievementView(TypedDict):
    name: str
    title: Message
    description: Message
    earned_at: str | None
    done: int
    total: int


class AchievementList(TypedDict):
    achievements: list[AchievementView]


def list_achievements(service: Service) -> AchievementList:
    """Every achievement with its progress."""
    return {"achievements": unlock_achievements(service)}


def earned_by(service: Service, game_id: int) -> list[AchievementView]:
    """Those that this game completed."""
    every = unlock_achievements(service)
    names = service.store.achievements.earned_by(game_id)
    return [each for each in every if each["name"] in names]


def unlock_achievements(service: Service) -> list[AchievementView]:
    """Keep those that the games have earned. Call it before anything can take a game away."""
    store = service.store.achievements
    earned = store.earned()

    def describe(achievement: _Achievement) -> AchievementView:
        name, title, description, deed, total = achievement
        done, at = total, earned.get(name)
        if at is None and (done := len(deeds := store.deeds(deed, total))) == total:
            at = deeds[-1].at
            # The games still show it, if the disk is full.
            with suppress(StorageError):
                store.unlock(name, deeds[-1])
        return {
            "name": name,
            "title": title,
            "description": description,
            "earned_at": None if at is None else time_as_text(at),
            "done": done,
            "total": total,
        }

    return [*map(describe, _ACHIEVEMENTS)]
