"""The first tries at rated puzzles. Each is kept apart from its puzzle, which may be deleted."""

from typing import Final, NamedTuple

from freecell.store.database import Database


class Try(NamedTuple):
    game: int | None
    """None if its puzzle is no longer here."""
    rating: int
    """The puzzle's."""
    solved: bool
    """Whether it was solved with no wrong move and no help."""
    date: str


_IN_ORDER: Final = """
    SELECT (SELECT min(id) FROM games WHERE uid = game_uid), rating + 0, solved,
        strftime('%Y-%m-%dT%H:%M:%SZ', tried_at, 'unixepoch')
    FROM tries ORDER BY tried_at, key
"""


class Tries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def in_order(self) -> list[Try]:
        with self._database.reading() as connection:
            rows = connection.execute(_IN_ORDER).fetchall()
        return [Try(game, rating, bool(solved), date) for game, rating, solved, date in rows]
