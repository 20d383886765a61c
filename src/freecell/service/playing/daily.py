"""The daily deal, its calendar and its streak."""

import hashlib
import re
from collections.abc import Set
from contextlib import suppress
from datetime import date
from typing import Final, NotRequired

from typing_extensions import TypedDict

from freecell.errors import BadInput
from freecell.game import Status
from freecell.service.core import Service
from freecell.words import msg, quoted

_DEALS: Final = 1_000_000
_UNWINNABLE: Final = frozenset({11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948})


class Day(TypedDict):
    date: str
    status: Status
    game: int
    begun: bool
    replay: NotRequired[int]
    """Of a day that is won: the game in which it is being played again."""


class Calendar(TypedDict):
    today: str
    deal: int
    streak: int
    best_streak: int
    days: list[Day]


def daily_deal(day: date) -> int:
    """The deal that everyone gets on that day."""
    digest = hashlib.sha256(day.isoformat().encode()).digest()
    number = 1 + int.from_bytes(digest, "big") % _DEALS
    return number + 1 if number in _UNWINNABLE else number


def read_day(text: str | None) -> date:
    """The day that `YYYY-MM-DD` names. None is today, where this machine is."""
    if text is None:
        return date.today()
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise BadInput(msg("{text} is not a date: write one as YYYY-MM-DD.", text=quoted(text)))


def calendar(service: Service, today: str | None = None, month: str | None = None) -> Calendar:
    """Today's deal, the streaks, and the days of a month that have a daily game.

    The caller says what day it is, since the player may be in another time zone.
    """
    day = read_day(today)
    if month is None:
        month = day.isoformat()[:7]
    elif not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", month):
        raise BadInput(msg("{text} is not a month: write one as YYYY-MM.", text=quoted(month)))
    # A day stands by its win if it has one, else by a game to carry on, else by its last game.
    # One that was dealt and never played stands for a day only if there is nothing else.
    standing = ("given_up", "playing", "won")
    games = service.store.catalogue.daily_games()
    games.sort(key=lambda game: (game.begun_order > 0, standing.index(game.status)))
    days = {
        game.date: Day(date=game.date, status=game.status, game=game.id, begun=game.begun_order > 0)
        for game in games
    }
    for game in games:
        if game.begun_order and game.status == "playing" and days[game.date]["status"] == "won":
            days[game.date]["replay"] = game.id
    won = {read_day(on).toordinal() for on in days if days[on]["status"] == "won"}
    streaks = _streaks({number for number in won if number <= day.toordinal()})
    return {
        "today": day.isoformat(),
        "deal": daily_deal(day),
        # Yesterday's streak lives until today is over.
        "streak": streaks.get(day.toordinal()) or streaks.get(day.toordinal() - 1, 0),
        "best_streak": max(streaks.values(), default=0),
        "days": [days[on] for on in sorted(days) if on.startswith(month)],
    }


def streak_made_by(service: Service, game_id: int) -> int:
    """How many days in a row that daily win made. A missed day joins the days on both sides."""
    wins = [game for game in service.store.catalogue.daily_games() if game.status == "won"]
    this = next((game for game in wins if game.id == game_id), None)
    if this is None:
        return 1
    # The days that were won since, and come after it, are later news.
    known = (game for game in wins if game.date <= this.date or game.played_at <= this.played_at)
    streaks = _streaks({read_day(game.date).toordinal() for game in known})
    last = read_day(this.date).toordinal()
    while last + 1 in streaks:
        last += 1
    return streaks[last]


def _streaks(won: Set[int]) -> dict[int, int]:
    """The length of the streak that each day won had reached."""
    streaks: dict[int, int] = {}
    for day in sorted(won):
        streaks[day] = streaks.get(day - 1, 0) + 1
    return streaks
