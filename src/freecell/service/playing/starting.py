"""Starting a game. Every game that has been played stays as it is."""

import random
from dataclasses import replace
from typing import Literal

from freecell.coach import LAST_CHOSEN, Difficulty
from freecell.deals import deal, deal_on
from freecell.errors import BadInput
from freecell.formats import Document
from freecell.game import Game
from freecell.rules import ANY_TABLE, PLAIN_TABLE, Autoplay, Dialect, Table, TableChoice
from freecell.service.core import Service
from freecell.service.playing.daily import daily_deal, read_day
from freecell.service.playing.random_deals import proved_deal
from freecell.service.searches import Slow
from freecell.service.settings import read_settings
from freecell.words import msg


def start_deal(
    service: Service,
    number: int,
    table: Table = PLAIN_TABLE,
    autoplay: Autoplay | None = None,
    reuse: bool = False,
) -> Game:
    """That deal, winnable or not."""
    start = deal_on(table, number)
    game = Game(start=start, deal=number, autoplay=_autoplay(service, autoplay))
    return _save(service, game, reuse)


def start_random(
    service: Service,
    table: Table = PLAIN_TABLE,
    autoplay: Autoplay | None = None,
    difficulty: Difficulty | None = None,
    kind: Literal["random", "warm-up"] = "random",
) -> Slow[Game]:
    """A deal that is proved winnable as it will be played. It searches first.

    The player can turn the proof off for a plain game, but not for a difficulty or another table.
    """
    if kind == "warm-up":
        if difficulty not in (None, "easy"):
            raise BadInput(msg("A warm-up is always an easy deal."))
        difficulty = "easy"
    autoplay = _autoplay(service, autoplay)
    if difficulty or table != PLAIN_TABLE or read_settings(service)["winnable_only"]:
        number = yield from proved_deal(table, difficulty, autoplay)
    else:
        number = random.randint(1, LAST_CHOSEN)
    return service.store.games.add(
        Game(start=deal_on(table, number), deal=number, autoplay=autoplay, kind=kind)
    )


def start_daily(
    service: Service,
    date: str | None = None,
    table: Table = PLAIN_TABLE,
    autoplay: Autoplay | None = None,
    reuse: bool = False,
) -> Game:
    """The daily deal of that date, or of today."""
    if table != PLAIN_TABLE:
        raise BadInput(msg("The daily deal is FreeCell, with 8 columns and 4 free cells."))
    day = read_day(date)
    number, autoplay = daily_deal(day), _autoplay(service, autoplay)
    game = Game(start=deal(number), deal=number, autoplay=autoplay, kind="daily", date=str(day))
    return _save(service, game, reuse)


def start_from_text(
    service: Service,
    text: str,
    choice: TableChoice = ANY_TABLE,
    autoplay: Autoplay | None = None,
    dialect: Dialect | None = None,
    reuse: bool = False,
) -> Game:
    """A pasted board, or a record standing after its last move."""
    record = Document(text, choice).record(dialect)
    # A won game has no next move, so its review judges it as it was played.
    own_autoplay = record.last_autoplay if record.end.is_won else record.autoplay
    game = Game(
        start=record.start,
        steps=record.steps,
        settings=record.settings,
        cursor=len(record.steps),
        given_steps=len(record.steps),
        autoplay=_autoplay(service, own_autoplay or autoplay),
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
