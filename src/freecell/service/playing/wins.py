"""What was special about a win."""

from typing_extensions import TypedDict

from freecell.game import Game, IllegalAction, clock_face
from freecell.service.core import Service
from freecell.service.kept_lines import history_of, kept_lines
from freecell.service.playing.daily import streak_made_by
from freecell.service.training.achievements import AchievementView, earned_by
from freecell.words import Message, day_in_figures, msg, plural, sentences


class WinView(TypedDict):
    counts: bool
    no_undo: bool
    best_time: bool
    streak: int
    """The wins in a row that end with this one."""
    daily_streak: int | None
    share: Message | None
    praise: Message
    achievements: list[AchievementView]


def describe_win(service: Service, game_id: int) -> WinView:
    game = service.store.games.load(game_id)
    if game.status != "won":
        raise IllegalAction(msg("This game is not won."))
    days = streak_made_by(service, game.id) if game.kind == "daily" else None
    return {
        "counts": game.counts,
        "no_undo": game.in_statistics and not game.has_undone,
        "best_time": service.store.results.is_best_time(game.id, game.start.table),
        "streak": service.store.results.streak_up_to(game.id),
        "daily_streak": days,
        "share": _share(service, game, days) if days else None,
        "praise": _praise(service, game),
        "achievements": earned_by(service, game.id),
    }


def _praise(service: Service, game: Game) -> Message:
    """The best that is true without a search. The review finds more."""
    if game.given_steps:
        return msg("You found a way to win from there.")
    if not game.helped and game.has_undone:
        return msg("You found this win by yourself.")
    if not game.helped:
        return msg("You found this win by yourself, and never took a move back.")
    kept, history = kept_lines(service, game), history_of(game)
    own = sum(not kept.was_hinted(history, index) for index in range(game.cursor))
    if not own:
        return msg("You followed the coach all the way home.")
    return plural(
        "You played {own} of its {count} move without a hint.",
        "You played {own} of its {count} moves without a hint.",
        game.cursor,
        own=own,
    )


def _share(service: Service, game: Game, days: int) -> Message:
    """It names no card and no move."""
    dailies = service.store.catalogue.daily_games()
    begun = {each.id: each.begun_order for each in dailies if each.date == game.date}
    tries = sum(0 < order <= begun.get(game.id, 0) for order in begun.values())
    return sentences(
        plural(
            "FreeCell Coach daily {date}: I won in {time}, with {count} move.",
            "FreeCell Coach daily {date}: I won in {time}, with {count} moves.",
            game.cursor,
            date=day_in_figures(str(game.date)),
            time=clock_face(game.clock.seconds),
        ),
        _against_par(service, game),
        _how_played(game),
        msg("This was try {number}.", number=tries) if tries > 1 else None,
        plural("That makes {count} day in a row.", "That makes {count} days in a row.", days)
        if days > 1
        else None,
    )


def _against_par(service: Service, game: Game) -> Message | None:
    par, is_proved, _ = service.store.results.par(game.id, game.autoplay)
    if not (par and game.has_one_autoplay):
        return None
    if is_proved and par == game.cursor and not game.helped:
        return msg("It was a perfect game.")
    return msg("Par is {par}.", par=min(par, game.cursor))


def _how_played(game: Game) -> Message:
    if game.helped:
        return msg("I played with help.")
    return msg("I played unaided.") if game.has_undone else msg("I played unaided, with no undo.")
