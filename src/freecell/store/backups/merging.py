"""From a database to a backup, and from a backup into a database that has games of its own."""

import os
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any, Final, NotRequired, cast, get_type_hints

from typing_extensions import TypedDict

from freecell.store.backups.file import (
    Backup,
    SavedGame,
    SavedMistake,
    SavedSetting,
    is_row_of,
    seal,
)
from freecell.store.conditions import COUNTED, SINCE
from freecell.store.conversions import changes_for_format_3, was_autoplays_loss
from freecell.store.database import Database
from freecell.store.step_text import StoredSteps, is_playable

_LINE: Final = ("start", "steps", "hints", "puzzle")
_GAME: Final = tuple(name for name in get_type_hints(SavedGame) if name not in _LINE)
_OF_THIS_MACHINE: Final = "server."
"""How the names of the port and of the network's key begin."""

_OURS: Final = "SELECT * FROM games JOIN lines ON game = id WHERE uid = ?"
# Unique values cannot be exchanged in one statement, so they go through their negatives.
_NUMBER_IN_ORDER_BEGUN: Final = (
    """UPDATE games SET begun_order = -begun.place FROM (
        SELECT id, row_number() OVER (ORDER BY begun_at, begun_order NULLS LAST, id) AS place
        FROM games WHERE begun_at IS NOT NULL
    ) AS begun WHERE begun.id = games.id""",
    "UPDATE games SET begun_order = -begun_order WHERE begun_order IS NOT NULL",
)


class Restored(TypedDict):
    games: int
    """How many the backup holds."""
    added: int
    updated: int
    set_apart: NotRequired[int]
    """Of the games updated, how many had other moves here, which are kept as a second game."""


def take_backup(database: Database) -> Backup:
    """As of one moment, while play goes on."""
    with database.reading() as connection:

        def rows(kind: type, source: str) -> list[Any]:
            found = connection.execute(f"SELECT {', '.join(get_type_hints(kind))} FROM {source}")
            # A row that damage has made senseless would have the whole file refused.
            return [row for row in map(_plain, found) if is_row_of(kind, row)]

        return seal(
            {
                "games": rows(
                    SavedGame, "games JOIN lines ON game = id ORDER BY begun_at, begun_order"
                ),
                "mistakes": rows(SavedMistake, "mistakes ORDER BY key"),
                "settings": _portable(rows(SavedSetting, "settings ORDER BY name")),
            }
        )


def restore(database: Database, backup: Backup) -> Restored:
    """Add what is missing and take what is later, in one transaction. Nothing is deleted."""
    added: list[SavedGame] = []
    updated: list[SavedGame] = []
    set_apart = 0
    with database.writing() as connection:
        settings = _portable(backup["settings"])
        settings = [setting for setting in settings if not _hides_games(connection, setting)]
        for game in map(_in_format_3, backup["games"]):
            ours = connection.execute(_OURS, [game["uid"]]).fetchone()
            if ours is None:
                _add(connection, game)
                added.append(game)
            elif _is_later(game, ours) and _opens(game):
                if _would_lose_play(game, ours):
                    _add(connection, _set_apart(ours))
                    set_apart += 1
                _update(connection, game, ours)
                updated.append(game)
        if added or updated:
            for statement in _NUMBER_IN_ORDER_BEGUN:
                connection.execute(statement)
        mistakes = (each for each in backup["mistakes"] if not was_autoplays_loss(each))
        _take_later(connection, "mistakes", "key", SavedMistake, mistakes)
        _take_later(connection, "settings", "name", SavedSetting, settings)
    restored: Restored = {
        "games": count_games(backup["games"]),
        "added": count_games(added),
        "updated": count_games(updated),
    }
    if set_apart:
        restored["set_apart"] = set_apart
    return restored


def count_games(saved: Iterable[SavedGame]) -> int:
    """As a player counts them: a puzzle is saved as a game, but is in no list of games."""
    return sum(game["kind"] != "puzzle" for game in saved)


def _in_format_3(game: SavedGame) -> SavedGame:
    changes = changes_for_format_3(game)
    # A backup of this version knows a line that was set apart only by its title.
    return game if "set_apart" in changes else cast(SavedGame, {**game, **changes})


def _plain(row: sqlite3.Row) -> dict[str, object]:
    """JavaScript writes 3.0 as 3, which must not change the checksum."""
    return {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in dict(row).items()
    }


def _portable(settings: list[SavedSetting]) -> list[SavedSetting]:
    return [setting for setting in settings if not setting["name"].startswith(_OF_THIS_MACHINE)]


def _hides_games(connection: sqlite3.Connection, setting: SavedSetting) -> bool:
    """Another device's fresh start must not hide the games that were played on this one."""
    earlier = f"SELECT 1 FROM games WHERE {COUNTED} AND begun_at < :value + 0"
    return setting["name"] == SINCE and bool(connection.execute(earlier, setting).fetchone())


def _is_later(theirs: SavedGame, ours: SavedGame) -> bool:
    """A copy that was left behind stays the earlier one, even if it was touched since."""
    if _goes_on_from(ours, theirs):
        return False
    if _goes_on_from(theirs, ours) and ours["status"] == "playing":
        return True
    return _lateness(theirs) > _lateness(ours)


def _goes_on_from(longer: SavedGame, shorter: SavedGame) -> bool:
    goes_on = longer["steps"] != shorter["steps"] and _has_moves_of(longer, shorter)
    # With more changes behind it, the shorter one is a later try at the same opening.
    return goes_on and longer["revision"] >= shorter["revision"]


def _has_moves_of(game: SavedGame, other: SavedGame) -> bool:
    beginning = other["steps"].split()
    return game["steps"].split()[: len(beginning)] == beginning


def _would_lose_play(theirs: SavedGame, ours: SavedGame) -> bool:
    """With more changes behind it, ours is no mere earlier state of theirs: both were played on."""
    is_in_play = ours["status"] == "playing" and ours["kind"] != "puzzle"
    return is_in_play and ours["revision"] > theirs["revision"] and not _has_moves_of(theirs, ours)


def _set_apart(game: sqlite3.Row) -> SavedGame:
    """The game as if its record had been imported, so that it counts only once."""
    name = game["title"] or (f"Deal #{game['deal']}" if game["deal"] else "Your own board")
    changes = {
        "uid": os.urandom(16).hex(),
        "kind": "imported",
        "title": f"{name}, before a restore",
        "date": None,
        "in_statistics": False,
        "given_steps": len(game["steps"].split()),
    }
    return cast(SavedGame, {**game, **changes})


def _lateness(game: SavedGame) -> tuple[bool, bool, float, float, int]:
    """A win outranks all, and any ending outranks later play of the same game elsewhere."""
    is_won = game["status"] == "won" or '"is_solved": true' in (game["puzzle"] or "")
    return is_won, game["status"] != "playing", game["played_at"], game["seconds"], game["helped"]


def _opens(game: SavedGame) -> bool:
    """A game that was damaged when it was backed up must not replace a sound one."""
    return is_playable(StoredSteps(game["start"], game["steps"]), game["moves"])


def _add(connection: sqlite3.Connection, game: SavedGame) -> None:
    row = {**game, "updated_at": game["played_at"]}
    row["game"] = connection.execute(_insert("games", (*_GAME, "updated_at")), row).lastrowid
    connection.execute(_insert("lines", ("game", *_LINE)), row)


def _update(connection: sqlite3.Connection, game: SavedGame, ours: sqlite3.Row) -> None:
    row = {
        **game,
        "id": ours["id"],
        # A table that is open must see that it is out of date.
        "revision": max(game["revision"], ours["revision"] + 1),
        "helped": game["helped"] or (ours["helped"] and game["status"] == "playing"),
        "begun_at": game["begun_at"] or ours["begun_at"],
        "updated_at": max(game["played_at"], ours["updated_at"]),
        "last_beat": None,
        "par_searched": False,
    }
    names = (*_GAME, "updated_at", "last_beat", "par_searched")
    connection.execute(f"UPDATE games SET {_assign(names)} WHERE id = :id", row)
    connection.execute(f"UPDATE lines SET {_assign(_LINE)} WHERE game = :id", row)


def _take_later(
    connection: sqlite3.Connection,
    table: str,
    key: str,
    kind: type,
    rows: Iterable[Mapping[str, object]],
) -> None:
    names = tuple(get_type_hints(kind))
    later = f"ON CONFLICT ({key}) DO UPDATE SET {_assign(names)} WHERE changed_at < :changed_at"
    connection.executemany(f"{_insert(table, names)} {later}", rows)


def _insert(table: str, names: tuple[str, ...]) -> str:
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


def _assign(names: tuple[str, ...]) -> str:
    return ", ".join(f"{name} = :{name}" for name in names)
