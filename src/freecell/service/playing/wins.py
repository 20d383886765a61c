"""What was special about a win."""

from typing_extensions import TypedDict

from freecell.game import Game, IllegalAction, clock_face
from freecell.service.core import Service
from freecell.service.playing.daily import calendar


class WinView(TypedDict):
    counts: bool
    no_undo: bool
    best_time: bool
    streak: int
    """The wins in a row that end with this one."""
    daily_streak: int | None
    share: str | None


def describe_win(service: Service, game_id: int) -> WinView:
    game = service.store.games.load(game_id)
    if game.status != "won":
        raise IllegalAction("This game is not won.")
    days = calendar(service, game.date)["streak"] if game.date else None
    return {
        "counts": game.counts,
        "no_undo": game.in_statistics and not game.has_undone,
        "best_time": service.store.results.is_best_time(game.id),
        "streak": service.store.results.streak_up_to(game.id),
        "daily_streak": days,
        "share": _share(service, game, days) if days else None,
    }


def _share(service: Service, game: Game, days: int) -> str:
    """It names no card and no move."""
    par, is_proved, _ = service.store.results.par(game.id, game.autoplay)
    moves = f"{game.cursor} moves"
    if par and game.has_one_autoplay:
        is_perfect = is_proved and par == game.cursor
        moves += ", a perfect game" if is_perfect else f" (par {min(par, game.cursor)})"
    dailies = service.store.catalogue.daily_games()
    begun = {each.id: each.begun_order for each in dailies if each.date == game.date}
    tries = sum(0 < order <= begun.get(game.id, 0) for order in begun.values())
    parts = [
        f"FreeCell Coach daily {game.date}",
        f"won in {clock_face(game.clock.seconds)}",
        moves,
        "with help" if game.helped else "unaided" if game.has_undone else "unaided, no undo",
        f"try {tries}" if tries > 1 else "",
        f"{days} days in a row" if days > 1 else "",
    ]
    return " · ".join(filter(None, parts))
