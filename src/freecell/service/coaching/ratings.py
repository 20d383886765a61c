"""A deal's difficulty, and the rating of games in the background: difficulty, par, accuracy."""

from contextlib import suppress
from typing import Final, Literal

from typing_extensions import TypedDict

from freecell.coach import LONGER, QUICK, THOROUGH, Difficulty, History, KeptLines, assess, rate
from freecell.deals import deal
from freecell.game import Game
from freecell.rules import PLAIN_TABLE, Position
from freecell.service import games
from freecell.service.coaching.pars import work_out_par
from freecell.service.coaching.reviews import review_unasked
from freecell.service.core import Service
from freecell.service.searches import Slow, Urgency, begin, job, search
from freecell.store import NotFound, StorageError

CATCH_UP: Final = 20
"""How many unrated games are seen to at each start. Few, since a phone's battery pays."""
LATEST_REVIEWED: Final = 5
"""A review takes seconds, so an older game gets its accuracy only when the player opens one."""


class RatingView(TypedDict):
    difficulty: Difficulty | Literal["unwinnable", "unknown"] | None
    """Only plain FreeCell has one. On another table it is None, or else `unwinnable`."""
    fewest_cells: int | None


def game_difficulty(service: Service, game_id: int) -> Slow[RatingView]:
    return _rating_of(games.load(service, game_id).start, Urgency.LABEL)


def deal_difficulty(
    number: int, variant: str | None = None, columns: int | None = None, cells: int | None = None
) -> Slow[RatingView]:
    return _rating_of(deal(number, cells, variant=variant, columns=columns), Urgency.LABEL)


def keep_ratings(service: Service) -> None:
    """Rate games as they are begun and ended, until the service stops."""

    def notice(game: Game) -> None:
        is_first_move = game.just_played == game.cursor > 0
        # Until the next move, the last one shows that autoplay has changed, and par with it.
        has_new_autoplay = game.cursor > 0 and game.settings[game.cursor - 1] != game.autoplay
        if game.in_statistics and (is_first_move or has_new_autoplay or not game.is_open):
            begin(_rate_game(service, game), service.searches)

    service.on_change.append(notice)
    begin(catch_up(service), service.searches)


def _rating_of(start: Position, urgency: Urgency) -> Slow[RatingView]:
    """The board's difficulty. One that the usual effort leaves open gets a longer search."""
    if start.table != PLAIN_TABLE:
        standing = yield from search(
            job(QUICK, assess, History(start, "off", ()), KeptLines()), urgency
        )
        is_lost = standing.verdict == "unwinnable"
        return {"difficulty": "unwinnable" if is_lost else None, "fewest_cells": None}
    rating = yield from search(job(THOROUGH, rate, start), urgency)
    if rating.difficulty == "unknown":
        rating = yield from search(job(LONGER, rate, start), urgency)
    return {"difficulty": rating.difficulty, "fewest_cells": rating.fewest_cells}


def catch_up(service: Service) -> Slow[None]:
    results = service.store.results
    for game_id in dict.fromkeys(results.unrated(CATCH_UP) + results.unreviewed(LATEST_REVIEWED)):
        # What cannot be read or saved now stays unrated, and the next start tries again.
        with suppress(StorageError, NotFound):
            yield from _rate_game(service, games.load(service, game_id))


def _rate_game(service: Service, game: Game) -> Slow[None]:
    results = service.store.results
    if game.start.table == PLAIN_TABLE and results.difficulty(game.id) is None:
        rating = yield from _rating_of(game.start, Urgency.BACKGROUND)
        results.set_difficulty(game.id, rating["difficulty"])
    if game.status != "given_up":
        yield from work_out_par(service, game, Urgency.BACKGROUND)
    if game.id in results.unreviewed(LATEST_REVIEWED):
        yield from review_unasked(service, game)
