"""What a loss comes down to: the cards that can never go home."""

from freecell.cards import KING, SUITS, Card
from freecell.rules import Autoplay, Position
from freecell.solver.cancel import Cancel
from freecell.solver.limits import DEFAULT_MEMORY, DEFAULT_TIMEOUT, check_game, start_engine


def trapped_cards(
    position: Position,
    *,
    autoplay: Autoplay = "safe",
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> list[Card] | None:
    """The lowest card of each suit that no play sends home, lowest rank first.

    A winnable position has none. None if a limit came first.
    """
    check_game(position, autoplay)
    engine = start_engine(position.variant, timeout, memory, max_positions, cancel)
    engine.set_up(position, autoplay)
    highest = engine.highest_foundations()
    if highest is None:
        return None
    trapped = [Card.of(highest[suit] + 1, suit) for suit in SUITS if highest[suit] < KING]
    return sorted(trapped, key=lambda card: card.rank)
