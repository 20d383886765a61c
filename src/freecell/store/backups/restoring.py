"""From a backup into a database that has games of its own."""

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import filterfalse, groupby
from typing import IO, Final, Literal, NotRequired

from typing_extensions import TypedDict

from freecell.store.backups.file import read_rows
from freecell.store.backups.merging import goes_on_from, merge
from freecell.store.backups.rows import LISTS, Row, SavedGame, fields_of, is_portable, is_row_of
from freecell.store.best_line import lines_of
from freecell.store.conditions import COUNTED, NOTE_TRIES, SINCE
from freecell.store.conversions import was_autoplays_loss
from freecell.store.database import Database
from freecell.store.schema import LINE_COLUMNS
from freecell.store.step_text import StoredSteps, is_playable

_GAME_COLUMNS: Final = tuple(name for name in fields_of(SavedGame) if name not in LINE_COLUMNS)
_SEEN_AT_THE_TABLE: Final = (
    *("steps", "moves", "status", "autoplay", "puzzle"),
    *("helped", "seconds", "set_apart", "in_statistics"),
)
# Unique values cannot be exchanged in one statement, so they go through their negatives.
_NUMBER_IN_ORDER_BEGUN: Final = (
    """UPDATE games SET begun_order = -begun.place FROM (
        SELECT id, row_number() OVER (ORDER BY begun_at, begun_order NULLS LAST, id) AS place
        FROM games WHERE begun_at IS NOT NULL
    ) AS begun WHERE begun.id = games.id AND begun_order IS NOT begun.place""",
    "UPDATE games SET begun_order = -begun_order WHERE begun_order < 0",
)

_Outcome = Literal["added", "updated", "set_apart"]


class Restored(TypedDict):
    games: int
    """How many the backup holds. Puzzles are in none of these counts."""
    added: int
    updated: int
    set_apart: NotRequired[int]
    """Of the games updated, how many were played differently there, and now have both lines."""


def restore(database: Database, file: IO[bytes]) -> Restored:
    """Add what is missing and merge what both have, in one transaction. No move is lost."""
    restored: Restored = {"games": 0, "added": 0, "updated": 0}
    with database.writing() as connection:
        query = f"SELECT min(begun_at) FROM games WHERE {COUNTED}"
        (first_counted,) = connection.execute(query).fetchone()
        by_game = groupby(read_rows(file), lambda entry: (entry[0], entry[1].get("uid")))
        for (name, _), entries in by_game:
            rows = (row for _, row in entries)
            if name == "mistakes":
                _take_later(connection, name, "key", filterfalse(was_autoplays_loss, rows))
            elif name == "settings":
                taken = (row for row in rows if _may_take(connection, row, first_counted))
                _take_later(connection, name, "name", taken)
            elif name in ("tries", "unlocked"):
                _take_earlier(connection, name, rows)
            else:
                lines = list(rows)
                outcomes = _take_game(connection, lines)
                if lines[0]["kind"] != "puzzle":
                    restored["games"] += 1
                    for outcome in outcomes:
                        restored[outcome] = restored.get(outcome, 0) + 1
        # A backup of version 1 has its tries only in its puzzles.
        for statement in (*_NUMBER_IN_ORDER_BEGUN, NOTE_TRIES):
            connection.execute(statement)
    return restored


def _take_game(connection: sqlite3.Connection, theirs: Sequence[Row]) -> set[_Outcome]:
    ours = lines_of(connection, theirs[0]["uid"])
    if not ours:
        for line in theirs:
            _add(connection, line)
        return {"added"}
    sound = _sound_copies([*ours, *theirs])
    if not sound:
        return set()
    outcomes: set[_Outcome] = set()
    for line in merge([{name: copy[name] for name in fields_of(SavedGame)} for copy in sound]):
        # A line stays under its id, so that a table that has it open keeps it.
        earlier = [row for row in ours if row not in sound or goes_on_from(line, row)]
        if not earlier:
            _add(connection, line)
            outcomes |= {"updated", "set_apart"}
            continue
        ours.remove(row := max(earlier, key=lambda row: (row in sound, len(str(row["steps"])))))
        if _update(connection, line, row):
            outcomes.add("updated")
    for row in ours:  # Played here into the beginning of another line, which has all its moves.
        connection.execute("DELETE FROM lines WHERE game = :id", row)
        connection.execute("DELETE FROM games WHERE id = :id", row)
        outcomes.add("updated")
    return outcomes


def _sound_copies(copies: Sequence[Row]) -> list[Row]:
    """A damaged copy gives way to a sound one, whichever side it is on."""
    fields = fields_of(SavedGame)
    rows = [copy for copy in copies if is_row_of(SavedGame, {name: copy[name] for name in fields})]
    # Replaying is slow, and most games are the same on both sides.
    if len({(row["start"], row["steps"], row["moves"]) for row in rows}) == 1:
        return rows
    return [
        row for row in rows if is_playable(StoredSteps(row["start"], row["steps"]), row["moves"])
    ]


def _add(connection: sqlite3.Connection, line: Row) -> None:
    row = {**line, "revision": 0, "updated_at": line["played_at"]}
    insert = _insert("games", (*_GAME_COLUMNS, "revision", "updated_at"))
    row["game"] = connection.execute(insert, row).lastrowid
    connection.execute(_insert("lines", ("game", *LINE_COLUMNS)), row)


def _update(connection: sqlite3.Connection, line: Row, ours: Row) -> bool:
    """Whether a player would see a difference."""
    changed = {name for name in line if line[name] != ours[name]}
    if not changed:
        return False
    row = {**line, "id": ours["id"]}
    connection.execute(f"UPDATE games SET {_assign(_GAME_COLUMNS)} WHERE id = :id", row)
    connection.execute(f"UPDATE lines SET {_assign(LINE_COLUMNS)} WHERE game = :id", row)
    if changed.isdisjoint(_SEEN_AT_THE_TABLE):
        return False
    # The new revision tells a table that is open that it is out of date.
    connection.execute(
        """UPDATE games SET revision = revision + 1, updated_at = max(updated_at, played_at),
        last_beat = NULL, par_searched = FALSE WHERE id = :id""",
        row,
    )
    return True


def _may_take(connection: sqlite3.Connection, setting: Row, first_counted: float | None) -> bool:
    """Another device's fresh start must not hide the games that count on this one."""
    if setting["name"] != SINCE:
        return is_portable(setting)
    query = "SELECT ? < ? + 0"
    return not connection.execute(query, (first_counted, setting["value"])).fetchone()[0]


def _take_later(connection: sqlite3.Connection, table: str, key: str, rows: Iterable[Row]) -> None:
    """Of two rows that were changed at one moment, the values decide, so that devices agree."""
    names = fields_of(LISTS[table])
    value = "value" if table == "settings" else "solved"
    statement = f"""
        {_insert(table, names)} ON CONFLICT ({key}) DO UPDATE SET {_assign(names)}
        WHERE (changed_at, {value}) < (:changed_at, :{value})
    """
    connection.executemany(statement, rows)


def _take_earlier(connection: sqlite3.Connection, table: str, rows: Iterable[Row]) -> None:
    """What happened first stands. A row's first field is its key, and its last is its time."""
    key, *others = names = fields_of(LISTS[table])
    order = others[::-1]
    statement = f"""
        {_insert(table, names)} ON CONFLICT ({key}) DO UPDATE SET {_assign(others)}
        WHERE (:{", :".join(order)}) < ({", ".join(order)})
    """
    connection.executemany(statement, rows)


def _insert(table: str, names: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"


def _assign(names: Sequence[str]) -> str:
    return ", ".join(f"{name} = :{name}" for name in names)
