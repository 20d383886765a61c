"""Writing to a terminal or a pipe. Rich is not used here, because it is slow to load."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterable
from itertools import zip_longest
from typing import Final

import typer

from freecell.cards import SUIT_SYMBOLS, SUITS, Card
from freecell.rules import Position

_PLAIN_CHARACTERS: Final = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | {
    "─": "-",
    "–": "-",
    "—": "-",
    "·": "-",
    "×": "x",
    "→": "->",
    "…": "...",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
}
_SLOT_WIDTH: Final = 5
_LABEL_WIDTH: Final = 3 * _SLOT_WIDTH


def allow_plain_terminals() -> None:
    """Where an output's encoding has no ♠, write S rather than fail."""
    codecs.register_error("freecell-plain", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="freecell-plain")


def say(text: str = "") -> None:
    """Print a line, with its colours only on a terminal that wants them."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    typer.echo(text, file=sys.stdout, color=False if plain else None)


def warn(text: str) -> None:
    """Print a line to standard error."""
    print(text, file=sys.stderr)


def print_json(answer: object) -> None:
    """Print a command's whole answer as one JSON object, with its messages in English."""
    print(json.dumps(answer, default=str))


def print_board(position: Position, title: str | None = None) -> None:
    """Print the table as it is seen on the screen, in a form that `read_board` reads back."""
    lines = [typer.style(title, bold=True), ""] if title else []
    if position.cells:
        lines.append(" " * _LABEL_WIDTH + _names(position.cell_names))
        lines.append("Free cells:".ljust(_LABEL_WIDTH) + _slots(position.cells, "--"))
    ranks = zip(position.foundations, SUITS, strict=True)
    home = [Card.of(rank, suit) if rank else None for rank, suit in ranks]
    lines += ["Foundations:".ljust(_LABEL_WIDTH) + _slots(home, "--"), ""]
    lines.append(_names(position.column_names))
    lines.append(typer.style("  ───" * len(position.columns), dim=True))
    for depth, row in enumerate(zip_longest(*position.columns)):
        lines.append(_slots(row, "" if depth else "--").rstrip())
    say("\n".join(lines))


def _names(places: Iterable[str]) -> str:
    return typer.style("".join(place.rjust(_SLOT_WIDTH) for place in places), dim=True)


def _slots(cards: Iterable[Card | None], gap: str) -> str:
    return "".join(_face(card) if card else gap.rjust(_SLOT_WIDTH) for card in cards)


def _face(card: Card) -> str:
    face = card.label.rjust(_SLOT_WIDTH)
    return typer.style(face, fg="red") if card.is_red else face


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    characters = error.object[error.start : error.end]
    return "".join(_PLAIN_CHARACTERS.get(character, "?") for character in characters), error.end
