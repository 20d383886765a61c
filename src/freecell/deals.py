"""Numbered deals: Microsoft FreeCell's up to a million, and FreeCell Pro's above that."""

import re
from typing import Final

from freecell.cards import DECK
from freecell.errors import BadInput
from freecell.rules import Position, Table, Variant
from freecell.words import msg, quoted

LAST_DEAL: Final = 2**33 - 1

_DEAL_NAME: Final = re.compile(r"(?:#|ms)?\s*([0-9]+|[0-9]{1,3}(?:,[0-9]{3})+)", re.IGNORECASE)
_DECK_NAME: Final = re.compile(r"seed-?(?:0|[1-9][0-9]{0,29})-[1-9][0-9]{0,29}")


def deal(
    number: int,
    cells: int | None = None,
    *,
    variant: str | Variant | None = None,
    columns: int | None = None,
) -> Position:
    """The opening of that deal: in FreeCell, or in a variant, whose numbers are the defaults."""
    return deal_on(Table.of(variant, columns, cells), number)


def shuffled(
    seed: int | str,
    cells: int | None = None,
    *,
    variant: str | Variant | None = None,
    columns: int | None = None,
) -> Position:
    """The opening of a well-shuffled deck. A seed gives the same on every machine, for good."""
    return shuffled_on(Table.of(variant, columns, cells), seed)


def deal_on(table: Table, number: int) -> Position:
    """`deal`, for a caller that has a table."""
    check_deal_number(number)
    deck, dealt = list(DECK), []
    seed = number
    while deck:
        seed = (214013 * seed + 2531011) % 2**32
        index = _draw(number, seed) % len(deck)
        dealt.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return Position(*table.deal(dealt), variant=table.variant)


def shuffled_on(table: Table, seed: int | str) -> Position:
    """`shuffled`, for a caller that has a table."""
    # Imported here, so that a numbered deal does not wait for it.
    from hashlib import sha512

    if type(seed) not in (int, str):
        raise BadInput(msg("A seed is a whole number or a text, not {seed}.", seed=quoted(seed)))
    # Python's own shuffle may change between versions. 512 bits pick evenly among 52! orders.
    chance = int.from_bytes(sha512(str(seed).encode(errors="surrogatepass")).digest())
    deck, dealt = list(DECK), []
    while deck:
        chance, index = divmod(chance, len(deck))
        dealt.append(deck.pop(index))
    return Position(*table.deal(dealt), variant=table.variant)


def check_deal_number(number: object) -> None:
    """Raise `BadInput` unless a deal has that number."""
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise _no_such_deal(repr(number))


def read_deal_number(text: str) -> int | None:
    """The number in `617`, `#617`, `ms617` or `11,982`; None if the text is no such name."""
    match = _DEAL_NAME.fullmatch(text.strip())
    if not match:
        return None
    digits = match[1].replace(",", "").lstrip("0") or "0"
    if len(digits) > len(str(LAST_DEAL)):
        raise _no_such_deal(digits)
    check_deal_number(int(digits))
    return int(digits)


def is_deck_name(text: str) -> bool:
    """Whether it is such as `seed7-12`, which names the twelfth deck of a sample with seed 7."""
    return bool(_DECK_NAME.fullmatch(text))


def _no_such_deal(name: str) -> BadInput:
    return BadInput(
        msg(
            "There is no deal {deal}: deals are numbered 1 to {last}.",
            deal=name[:30],
            last=LAST_DEAL,
        )
    )


def _draw(number: int, seed: int) -> int:
    if number < 2**31:
        return (seed >> 16) & 0x7FFF
    if number < 2**32:
        return (seed >> 16) | 0x8000
    return (seed >> 16) + 1
