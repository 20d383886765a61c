"""The 52 cards."""

from __future__ import annotations

from typing import Final

from freecell.errors import BadInput
from freecell.words import msg, quoted

RANKS: Final = "A23456789TJQK"
SUITS: Final = "CDHS"
SUIT_SYMBOLS: Final = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
KING: Final = 13


class Card(str):
    """A card, equal to its two-letter name: `Card("TS") == "TS"`."""

    rank: int
    """1 for an ace to 13 for a king."""
    suit: str
    is_red: bool
    label: str
    """The name that people are shown: `10♠`."""

    def __new__(cls, name: str) -> Card:
        try:
            return _BY_NAME[name]
        except (KeyError, TypeError):
            cause = msg("{word} is not a card: write one like 7H or TS.", word=quoted(name))
            raise BadInput(cause) from None

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    @staticmethod
    def of(rank: int, suit: str) -> Card:
        """The card of that rank (1 to 13) and suit letter."""
        return _BY_NAME[RANKS[rank - 1] + suit]


def _make_card(rank: int, suit: str) -> Card:
    letter = RANKS[rank - 1]
    card = str.__new__(Card, letter + suit)
    label = letter.replace("T", "10") + SUIT_SYMBOLS[suit]
    vars(card).update(rank=rank, suit=suit, is_red=suit in "DH", label=label)
    return card


DECK: Final = tuple(_make_card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
"""AC AD AH AS 2C … KS, the order from which numbered deals are shuffled."""

_BY_NAME: Final[dict[str, Card]] = {card: card for card in DECK}
