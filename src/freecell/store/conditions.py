"""Which games are meant, as SQL, so that every list and figure means the same ones."""

from typing import Final

from freecell.rules import Table

SINCE: Final = "statistics.since"
"""The setting that says when the statistics were last begun afresh."""

BEGUN: Final = "begun_order IS NOT NULL"
OWN: Final = f"{BEGUN} AND kind NOT IN ('retry', 'puzzle')"
"""A game that the player has played, and not as an exercise."""

AFRESH_AT: Final = f"coalesce((SELECT value + 0 FROM settings WHERE name = '{SINCE}'), 0)"
FROM_BEFORE: Final = f"coalesce(begun_at < {AFRESH_AT}, FALSE)"
COUNTED: Final = f"in_statistics AND {BEGUN} AND begun_at >= {AFRESH_AT}"

ON_TABLE: Final = "variant = :variant AND columns = :columns AND cells = :cells"


def table_values(table: Table) -> dict[str, object]:
    """The values that `ON_TABLE` asks for."""
    return {"variant": table.variant.name, "columns": table.columns, "cells": table.cells}
