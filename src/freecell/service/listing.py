"""Finding saved games: the home screen, the list of all games, and a deal's past."""

from typing import Final

from typing_extensions import TypedDict

from freecell.deals import check_deal_number, read_deal_number
from freecell.errors import BadInput
from freecell.rules import ANY_TABLE, Table, TableChoice
from freecell.service.core import Service
from freecell.store import LAST_ID
from freecell.store import StatusFilter as StatusFilter
from freecell.store import Summary as Summary
from freecell.words import Message, msg, quoted

_UNFINISHED_AT_HOME: Final = 50
_LONGEST_PAGE: Final = 1000

Home = TypedDict(
    "Home", {"continue": Summary | None, "unfinished": list[Summary], "notice": Message | None}
)


class GameList(TypedDict):
    games: list[Summary]
    next: int | None


class DealHistory(TypedDict):
    deal: int
    won_before: bool
    unfinished: int | None


def home(service: Service) -> Home:
    """The player's own game to carry on with, and the others that were begun and left."""
    return {
        "continue": service.store.catalogue.to_continue(),
        "unfinished": service.store.catalogue.unfinished(_UNFINISHED_AT_HOME),
        "notice": service.notice,
    }


def list_games(
    service: Service,
    status: StatusFilter | None = None,
    deal: int | None = None,
    before: int | None = None,
    limit: int = 50,
    counted: bool = False,
    variant: str | None = None,
    columns: int | None = None,
    cells: int | None = None,
) -> GameList:
    """A page of games, newest first. Its `next` is the `before` of the following page."""
    if deal is not None:
        check_deal_number(deal)
    if not 1 <= limit <= _LONGEST_PAGE:
        raise BadInput(msg("'limit' should be from 1 to {most}.", most=_LONGEST_PAGE))
    if before is not None and not 1 <= before <= LAST_ID:
        raise BadInput(msg("'before' should be the id of a game."))
    choice = TableChoice.of(variant, columns, cells)
    table = None if choice == ANY_TABLE else choice.table
    games = service.store.catalogue.newest(status, deal, table, before, counted, limit + 1)
    return {"games": games[:limit], "next": games[limit - 1]["id"] if games[limit:] else None}


def deal_history(
    service: Service,
    name: str,
    variant: str | None = None,
    columns: int | None = None,
    cells: int | None = None,
) -> DealHistory:
    """Whether that deal was won before, and the player's own game of it on that table."""
    deal = read_deal_number(name)
    if deal is None:
        raise BadInput(msg("{text} is not a deal number: write one like 617.", text=quoted(name)))
    check_deal_number(deal)
    table = Table.of(variant, columns, cells)
    unfinished = service.store.catalogue.to_resume(deal, table)
    return {
        "deal": deal,
        "won_before": service.store.catalogue.has_won(deal, table),
        "unfinished": unfinished["id"] if unfinished else None,
    }
