"""Databases to damage."""

import sqlite3
from contextlib import closing

from freecell.service import Service
from freecell.service.playing import moves, starting
from freecell.store import DATABASE_NAME


def forty_games(folder):
    """The file of a closed database with deals 1 to 40 in it, each after one move."""
    with Service(folder) as service:
        for number in range(1, 41):
            play_move(service, starting.start_deal(service, number).id, 0, "1a")
    return folder / DATABASE_NAME


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def overwrite(path, at, content):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(content)


def page_of(path, name):
    """Where in the file that table or index begins."""
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return 4096 * (connection.execute(query, (name,)).fetchone()[0] - 1)


def play_move(service, game_id, revision, notation):
    return service.wait_for(moves.move(service, game_id, revision, notation=notation))
