"""Finding saved games: the home screen, the list of all games, and a deal's past."""

from typing import Any, Final

from freecell.deals import check_deal_number
from freecell.service.core import Service
from freecell.store import StatusFilter

_UNFINISHED_AT_HOME: Final = 50


def home(service: Service) -> dict[str, Any]:
    """The unfinished games, the one last played first."""
    unfinished = service.store.catalogue.last_played(_UNFINISHED_AT_HOME)
    return {
        "continue": unfinished[0] if unfinished else None,
        "unfinished": unfinished,
        "notice": service.notice,
    }


def list_games(
    service: Service, status: StatusFilter | None, deal: int | None, before: int | None, limit: int
) -> dict[str, Any]:
    """A page of games, newest first. Its `next` is the `before` of the following page."""
    if deal is not None:
        check_deal_number(deal)
    games = service.store.catalogue.newest(status, deal, before, limit + 1)
    return {"games": games[:limit], "next": games[limit - 1]["id"] if games[limit:] else None}


def deal_history(service: Service, deal: int) -> dict[str, Any]:
    """Whether that deal was won before, and its latest unfinished game."""
    unfinished = list_games(service, "playing", deal, None, 1)["games"]
    return {
        "deal": deal,
        "won_before": service.store.catalogue.has_won(deal),
        "unfinished": unfinished[0]["id"] if unfinished else None,
    }
