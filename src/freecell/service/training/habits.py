"""What the player's latest losses have in common, and their latest wasted moves."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from typing_extensions import TypedDict

from freecell.service.core import Service
from freecell.store import ReviewedGame
from freecell.words import Message, plural

_LOSSES_LOOKED_AT: Final = 10
_GAMES_LOOKED_AT: Final = 10
_LEAST_FOR_A_HABIT: Final = 2


class Habit(TypedDict):
    kind: str
    count: int
    losses: int
    message: Message


class WastefulHabit(TypedDict):
    kind: str
    count: int
    games: int
    message: Message


def habits(service: Service) -> list[Habit]:
    """The commonest first. A loss here is a losing move, whether or not it was taken back."""
    causes = service.store.training.latest_causes(_LOSSES_LOOKED_AT)
    return [
        {"kind": kind, "count": count, "losses": len(causes), "message": message}
        for kind, count in Counter(causes).most_common()
        if count >= _LEAST_FOR_A_HABIT and (message := _describe(kind, count, len(causes)))
    ]


def wasteful_habit(reviewed: Sequence[ReviewedGame]) -> WastefulHabit | None:
    """The pattern that was most often a game's commonest. The newest game comes first."""
    patterns = [game["habit"] for game in reviewed[:_GAMES_LOOKED_AT]]
    for kind, count in Counter(patterns).most_common():
        if count >= _LEAST_FOR_A_HABIT and (message := _describe_waste(kind, count, len(patterns))):
            return {"kind": kind, "count": count, "games": len(patterns), "message": message}
    return None


def _describe_waste(kind: str, times: int, games: int) -> Message | None:
    match kind:
        case "parked":
            return plural(
                "In {times} of your last {count} games, the main waste was needless parking.",
                "In {times} of your last {count} games, the main waste was needless parking.",
                games,
                times=times,
            )
        case "split_run":
            return plural(
                "In {times} of your last {count} games, the main waste was moving runs in pieces.",
                "In {times} of your last {count} games, the main waste was moving runs in pieces.",
                games,
                times=times,
            )
        case "filled_column":
            return plural(
                "In {times} of your last {count} games, the main waste was filling a column early.",
                "In {times} of your last {count} games, the main waste was filling a column early.",
                games,
                times=times,
            )
        case "moved_twice":
            return plural(
                "In {times} of your last {count} games, the main waste was moving cards twice.",
                "In {times} of your last {count} games, the main waste was moving cards twice.",
                games,
                times=times,
            )
    return None


def _describe(kind: str, times: int, losses: int) -> Message | None:
    """There are always several losses, but other languages have more than one plural."""
    match kind:
        case "last_cell":
            return plural(
                "{times} of your last {count} losses filled the last cell.",
                "{times} of your last {count} losses filled the last cell.",
                losses,
                times=times,
            )
        case "last_column":
            return plural(
                "{times} of your last {count} losses filled the last empty column.",
                "{times} of your last {count} losses filled the last empty column.",
                losses,
                times=times,
            )
        case "home_too_soon":
            return plural(
                "{times} of your last {count} losses sent a card home too soon.",
                "{times} of your last {count} losses sent a card home too soon.",
                losses,
                times=times,
            )
        case "covered":
            return plural(
                "{times} of your last {count} losses covered a card that was needed.",
                "{times} of your last {count} losses covered a card that was needed.",
                losses,
                times=times,
            )
        case "space_spent":
            return plural(
                "{times} of your last {count} losses used up space that the win needed.",
                "{times} of your last {count} losses used up space that the win needed.",
                losses,
                times=times,
            )
        case "place_taken":
            return plural(
                "{times} of your last {count} losses took a place that another card needed.",
                "{times} of your last {count} losses took a place that another card needed.",
                losses,
                times=times,
            )
    return None
