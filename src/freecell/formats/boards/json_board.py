"""Boards in JSON: our own position, and Solvitaire's `tableau piles`."""

import json
import re
from itertools import chain
from typing import Any, Final

from freecell.cards import SUITS, Card
from freecell.errors import BadInput
from freecell.formats.boards.scanning import read_card
from freecell.formats.boards.spelling import speller
from freecell.formats.messages import fault, quote
from freecell.rules import FREECELL, Position, TableChoice, check_deck
from freecell.words import msg, plural

_OBJECT_START: Final = re.compile(r'^[^\S\n]*+(\{)\s*+"', re.MULTILINE)


def find_json_board(
    lines: list[str], choice: TableChoice
) -> tuple[Position, int | None, int, int] | None:
    """The position, its number of cells if it gives one, and its first and last line."""
    text = "\n".join(lines)
    opening = _OBJECT_START.search(text)
    if not opening:
        return None
    start = opening.start(1)
    first_line = text.count("\n", 0, start) + 1
    try:
        data, end = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise fault(
            error.lineno,
            msg(
                "This is not valid JSON. It goes wrong at character {character} of the line.",
                character=str(error.colno),
            ),
        ) from None
    except BadInput:
        raise
    except (RecursionError, ValueError):
        raise fault(
            first_line, msg("This JSON is nested too deeply or has a huge number.")
        ) from None
    if second := _OBJECT_START.search(text[end:]):
        line = text.count("\n", 0, end + second.start(1)) + 1
        raise fault(line, msg("A second board begins here. Give one at a time."))
    position = _read_position(data, choice)
    cells = len(position.cells) if "cells" in data and "columns" in data else None
    return position, cells, first_line, text.count("\n", 0, end) + 1


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key.lower() in data:
            raise BadInput(msg("The JSON gives {word} twice.", word=quote(key)))
        data[key.lower()] = value
    return data


def _read_position(data: dict[str, Any], choice: TableChoice) -> Position:
    # not translated: a key
    columns = data.get("columns", data.get("tableau piles"))
    if not isinstance(columns, list) or not all(isinstance(pile, list) for pile in columns):
        raise BadInput(
            msg('A board in JSON needs "columns" or "tableau piles": a list of cards for each.')
        )
    cells, home = data.get("cells", []), data.get("foundations") or {}
    if not isinstance(cells, list):
        raise BadInput(msg('In JSON, "cells" is a list with a card or null for each free cell.'))
    if isinstance(home, list):
        home = _highest_ranks(home)
    if not isinstance(home, dict) or not set(home) <= set(SUITS.lower()):
        raise BadInput(
            msg(
                'In JSON, "foundations" gives ranks by suit, as in {example}.',
                example='{"C": 0, "D": 2, "H": 0, "S": 1}',
            )
        )
    piles = [[_card(name, n) for name in pile] for n, pile in enumerate(columns, 1)]
    parked = [None if name in (None, "") else _card(name) for name in cells]
    ranks = [_rank(home.get(suit, 0)) for suit in SUITS.lower()]
    spell = speller([name.strip() for pile in (*columns, cells) for name in pile if name])
    check_deck([*chain(*piles), *filter(None, parked)], ranks, spell)
    if choice.columns not in (None, len(piles)):
        raise BadInput(
            plural(
                "This board has {count} column, not {columns}.",
                "This board has {count} columns, not {columns}.",
                len(piles),
                columns=choice.table.columns,
            )
        )
    return Position(piles, parked, ranks, choice.variant or data.get("variant", FREECELL))


def _highest_ranks(home: list[Any]) -> dict[str, int]:
    """Foundations as cards: all that are home or the top ones, in one list or in one for each."""
    names = [name for pile in home for name in (pile if isinstance(pile, list) else [pile])]
    cards = [_card(name) for name in names if name not in (None, "")]
    return {card.suit.lower(): card.rank for card in sorted(cards, key=lambda card: card.rank)}


def _rank(value: Any) -> Any:
    """Other programs write 7 as 7.0 or "7". Anything else is left for `Position` to refuse."""
    spelt = str(value).removesuffix(".0") if isinstance(value, float | str) else ""
    return int(spelt) if re.fullmatch("[0-9]{1,2}", spelt) else value


def _card(name: object, column: int | None = None) -> Card:
    if isinstance(name, str) and (card := read_card(name.strip())):
        return card
    word = (
        "[…]" if isinstance(name, list) else "{…}" if isinstance(name, dict) else quote(str(name))
    )
    if column is None:
        raise BadInput(msg("{word} is not a card: write one like 7H or TS.", word=word))
    raise BadInput(
        msg(
            "{word} in column {column} is not a card: write one like 7H or TS.",
            word=word,
            column=str(column),
        )
    )
