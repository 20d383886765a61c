"""Named values that last between starts."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Final

from freecell.store.database import Database

# `changed_at` only ever grows, whatever a device's clock says: a restore goes by it.
_WRITE: Final = """
    INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE
    SET value = excluded.value, changed_at = max(excluded.changed_at, changed_at + 0.001)
"""


class SavedSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> dict[str, object]:
        """Every value that was saved. One that cannot be read is left out."""
        with self._database.reading() as connection:
            rows = connection.execute("SELECT name, value FROM settings").fetchall()
        values = {}
        for name, value in rows:
            with suppress(ValueError, TypeError):
                values[name] = json.loads(value)
        return values

    def write(self, values: Mapping[str, object]) -> None:
        """Save those values, and keep the others."""
        rows = [(name, json.dumps(value), time.time()) for name, value in values.items()]
        with self._database.writing() as connection:
            connection.executemany(_WRITE, rows)
