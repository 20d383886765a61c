"""Naming cards in a message as the player wrote them."""

from collections.abc import Callable

from freecell.cards import SUIT_SYMBOLS, SUITS, Card
from freecell.formats.boards.scanning import read_card


def speller(words: list[str]) -> Callable[[Card], str]:
    """A function that names a card as it is among the words, or else in their style."""
    written = {card: word for word in reversed(words) if (card := read_card(word))}
    return lambda card: _spell(card, written)


def _spell(card: Card, written: dict[Card, str]) -> str:
    if card in written:
        return written[card]
    parts = {other: _take_apart(word) for other, word in written.items()}
    rank = next((parts[other][0] for other in parts if other.rank == card.rank), card[0])
    suit = next((parts[other][1] for other in parts if other.suit == card.suit), card.suit)
    return suit + rank if any(_is_suit(word[0]) for word in written.values()) else rank + suit


def _take_apart(word: str) -> tuple[str, str]:
    """The rank and the suit."""
    return (word[1:], word[0]) if _is_suit(word[0]) else (word[:-1], word[-1])


def _is_suit(character: str) -> bool:
    return character.upper() in (*SUITS, *SUIT_SYMBOLS.values())
