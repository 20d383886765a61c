"""Starting a game. Every game that has been played stays as it is."""

import random
from dataclasses import replace
from typing import Final, Literal

from freecell.coach import LAST_CHOSEN, Difficulty
from freecell.deals import deal
from freecell.errors import BadInput
from freecell.formats import read_record
from freecell.game import Game
from freecell.rules import DEFAULT_CELLS, Autoplay, Dialect
from freecell.service.core import Service
from freecell.service.playing.daily import daily_deal, read_day
from freecell.service.playing.random_deals import proved_deal
from freecell.service.searches import Slow
from freecell.service.settings import read_settings
from freecell.words import msg, plural, quoted

MOST_CELLS_AT_THE_TABLE: Final = 4


def start_deal(
    service: Service,
    number: int,
    cells: int | None = None,
    autoplay: Autoplay | None = None,
    reuse: bool = False,
) -> Game:
    """That deal, winnable or not."""
    start = deal(number, table_cells(cells))
    game = Game(start=start, deal=number, autoplay=_autoplay(service, autoplay))
    return _save(service, game, reuse)


def start_random(
    service: Service,
    cells: int | None = None,
    autoplay: Autoplay | None = None,
    difficulty: Difficulty | None = None,
    kind: Literal["random", "warm-up"] = "random",
) -> Slow[Game]:
    """A deal that is proved winnable as it will be played. It searches first.

    The player can turn the proof off for a plain game, but not for a difficulty or a challenge.
    """
    if kind == "warm-up":
        if difficulty not in (None, "easy"):
            raise BadInput(msg("A warm-up is always an easy deal."))
        difficulty = "easy"
    cells, autoplay = table_cells(cells), _autoplay(service, autoplay)
    if difficulty or cells != DEFAULT_CELLS or read_settings(service)["winnable_only"]:
        number = yield from proved_deal(cells=cells, autoplay=autoplay, difficulty=difficulty)
    else:
        number = random.randint(1, LAST_CHOSEN)
    return service.store.games.add(
        Game(start=deal(number, cells), deal=number, autoplay=autoplay, kind=kind)
    )


def start_daily(
    service: Service,
    date: str | None = None,
    cells: int | None = None,
    autoplay: Autoplay | None = None,
    reuse: bool = False,
) -> Game:
    """The daily deal of that date, or of today."""
    if table_cells(cells) != DEFAULT_CELLS:
        raise BadInput(msg("The daily deal is played with 4 free cells."))
    day = read_day(date)
    number, autoplay = daily_deal(day), _autoplay(service, autoplay)
    game = Game(start=deal(number), deal=number, autoplay=autoplay, kind="daily", date=str(day))
    return _save(service, game, reuse)


def start_from_text(
    service: Service,
    text: str,
    cells: int | None = None,
    autoplay: Autoplay | None = None,
    dialect: Dialect | None = None,
    reuse: bool = False,
) -> Game:
    """A pasted board, or a record standing after its last move."""
    record = read_record(text, cells, dialect)
    table_cells(len(record.start.cells))
    game = Game(
        start=record.start,
        steps=record.steps,
        settings=record.settings,
        cursor=len(record.steps),
        given_steps=len(record.steps),
        autoplay=_autoplay(service, record.autoplay or autoplay),
        kind="imported",
        deal=record.deal,
        title=record.title,
        in_statistics=not record.steps,
    )
    return _save(service, game, reuse)


def start_again(service: Service, game_id: int) -> Game:
    """The same board from its start, as a new game."""
    game = service.store.games.load(game_id).again(_autoplay(service, None))
    return _save(service, game, reuse=True)


def start_retry(service: Service, game_id: int, step: int) -> Game:
    """A new game, outside the statistics, that stands where that one did after `step` moves."""
    games = service.store.games
    return games.add(games.load(game_id).retry(step), games.hint_lines(game_id))


def table_cells(count: int | None) -> int:
    """That many cells if the table has room for them, or the usual number for None."""
    if count is None:
        return DEFAULT_CELLS
    if not 0 <= count <= MOST_CELLS_AT_THE_TABLE:
        raise BadInput(
            plural(
                "A game at the table has 0 to {count} free cell, not {asked}.",
                "A game at the table has 0 to {count} free cells, not {asked}.",
                MOST_CELLS_AT_THE_TABLE,
                asked=quoted(count, 20),
            )
        )
    return count


def _autoplay(service: Service, asked: Autoplay | None) -> Autoplay:
    return asked or read_settings(service)["autoplay"]


def _save(service: Service, game: Game, reuse: bool) -> Game:
    """With `reuse`, a twin that was never played is put back as it began, and no copy is made."""
    twin_id = service.store.games.untouched_twin(game) if reuse else None
    if twin_id is None:
        return service.store.games.add(game)
    twin = service.store.games.load(twin_id)
    if twin.cursor == game.cursor:
        return twin
    return service.change(twin.id, twin.revision, lambda twin: replace(twin, cursor=game.cursor))
