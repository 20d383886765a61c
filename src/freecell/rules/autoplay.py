"""What goes home by itself after a move."""

from typing import Final, Literal

from freecell.cards import Card
from freecell.rules.layout import Layout
from freecell.rules.places import HOME, Move

Autoplay = Literal["off", "safe", "all"]
AUTOPLAY_SETTINGS: Final[tuple[Autoplay, ...]] = ("off", "safe", "all")


def is_safe_home(layout: Layout, card: Card) -> bool:
    """Whether autoplay `safe` takes the card as soon as it can go home."""
    return layout.variant.is_safe_home(card, layout.foundations)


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
