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

# A pasted board may be one move from its end, so only numbered deals are ranked.
RANKED_WIN: Final = "status = 'won' AND deal IS NOT NULL"

# The first wrong move, help or skip settles a try. A day has one, however often its puzzle is made.
NOTE_TRIES: Final = """
    INSERT OR IGNORE INTO tries
    SELECT coalesce(date, uid), uid, json_extract(puzzle, '$.rating'),
        json_extract(puzzle, '$.is_solved') AND NOT (helped OR json_extract(puzzle, '$.slips')),
        played_at
    FROM games JOIN lines ON game = id
    WHERE kind = 'puzzle' AND json_valid(puzzle) AND json_extract(puzzle, '$.is_rated') AND (
        helped OR status = 'given_up'
        OR json_extract(puzzle, '$.slips') OR json_extract(puzzle, '$.is_solved')
    )
"""

ON_TABLE: Final = "variant = :variant AND columns = :columns AND cells = :cells"


def table_values(table: Table) -> dict[str, object]:
    """The values that `ON_TABLE` asks for."""
    return {"variant": table.variant.name, "columns": table.columns, "cells": table.cells}
