"""What goes home by itself after a move."""

from typing import Final, Literal

from freecell.cards import Card
from freecell.rules.layout import Layout
from freecell.rules.places import HOME, Move

Autoplay = Literal["off", "safe", "all"]
AUTOPLAY_SETTINGS: Final[tuple[Autoplay, ...]] = ("off", "safe", "all")


def is_safe_home(layout: Layout, card: Card) -> bool:
    """Microsoft's rule: no card that could still want to lie on this one is left on the table."""
    other_colour = "CS" if card.is_red else "DH"
    return card.rank <= 2 or all(layout.home_rank(s) >= card.rank - 1 for s in other_colour)


def next_move_home(layout: Layout, autoplay: Autoplay) -> Move | None:
    """The move that autoplay makes next, the lowest card first, or None."""
    if autoplay == "off":
        return None
    ready = [
        card
        for card in layout.exposed_cards()
        if layout.is_next_home(card) and (autoplay == "all" or is_safe_home(layout, card))
    ]
    return Move(min(ready, key=lambda card: card.rank), HOME) if ready else None
