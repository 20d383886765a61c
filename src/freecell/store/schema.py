"""The database's format. A change to it needs a new `VERSION` and a migration from each old one."""

from typing import Final

VERSION: Final = 1

# `status`, `cells` and `cards_home` repeat what `lines` implies, so that lists and statistics
# replay nothing. The long texts are kept apart so that those scans stay short.
STATEMENTS: Final = (
    """CREATE TABLE games (
        id            INTEGER PRIMARY KEY AUTOINCREMENT,
        revision      INTEGER NOT NULL,
        kind          TEXT NOT NULL,
        deal          INTEGER,
        title         TEXT,
        date          TEXT,
        cells         INTEGER NOT NULL,
        autoplay      TEXT NOT NULL,
        status        TEXT NOT NULL,
        moves         INTEGER NOT NULL,
        cards_home    INTEGER NOT NULL,
        seconds       REAL NOT NULL,
        last_beat     REAL,
        helped        INTEGER NOT NULL,
        in_statistics INTEGER NOT NULL,
        begun_order   INTEGER UNIQUE,
        difficulty    TEXT,
        par           INTEGER,
        created_at    REAL NOT NULL,
        updated_at    REAL NOT NULL
    )""",
    """CREATE TABLE lines (
        game  INTEGER PRIMARY KEY REFERENCES games,
        start TEXT NOT NULL,
        steps TEXT NOT NULL,
        hints TEXT
    )""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE INDEX unfinished_games ON games (updated_at) WHERE status = 'playing'",
    "CREATE INDEX daily_games ON games (date) WHERE date IS NOT NULL",
)
TABLES: Final = frozenset({"games", "lines", "settings"})
