"""How the player has done."""

from typing import Any, Final, get_args

from freecell.coach import Difficulty
from freecell.service.core import Service

_BEST_TIMES: Final = 10
_WINS_AGAINST_PAR: Final = 30
_NO_GAMES: Final = {"played": 0, "won": 0, "won_with_help": 0, "best_seconds": None}


def statistics(service: Service) -> dict[str, Any]:
    """A game is played from its first move, and lost only when it is given up."""
    totals = service.store.results.totals(_BEST_TIMES, _WINS_AGAINST_PAR)
    played, won, with_help, lost = (
        sum(tally[count] for tally in totals.tallies)
        for count in ("played", "won", "won_with_help", "lost")
    )
    tallies = {tally["difficulty"]: tally for tally in totals.tallies}
    # A game in progress may yet be won, so it ends a streak only once a later game has ended.
    streaks = totals.outcomes.rstrip("p").replace("p", "g").split("g")
    return {
        "played": played,
        "won": won,
        "won_unaided": won - with_help,
        "won_with_help": with_help,
        "lost": lost,
        "unfinished": played - won - lost,
        "current_streak": len(streaks[-1]),
        "best_streak": max(map(len, streaks)),
        "best_times": totals.best_times,
        "against_par": totals.against_par,
        "by_difficulty": [
            {"difficulty": name} | {key: tallies.get(name, _NO_GAMES)[key] for key in _NO_GAMES}
            for name in get_args(Difficulty)
        ],
    }
