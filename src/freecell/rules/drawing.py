"""A position as text, in the form that fc-solve reads, and as a picture for notebooks."""

from typing import Final

from freecell.cards import RANKS, SUITS, Card
from freecell.rules.layout import Layout
from freecell.rules.table import Table
from freecell.rules.variant import FREECELL

_CARD_WIDTH: Final = 44
_CARD_HEIGHT: Final = 60
_MARGIN: Final = 8
_GOLD: Final = "#fbe7b0"
"""What tells foundations from cells."""
_STRIP: Final = 22
"""How much of a covered card shows."""


def write_position(layout: Layout) -> str:
    """The board. Its table is said under it, where fc-solve reads no further."""
    return write_board(layout) + "".join(f"{label}\n" for label in write_labels(layout.table))


def write_labels(table: Table) -> list[str]:
    """The lines that a reader needs to know the table. Plain FreeCell needs none."""
    variant = table.variant
    labels = [
        ("Variant", variant.name, FREECELL.name),
        ("Columns", table.columns, variant.columns),
        ("Cells", table.cells, variant.cells),
    ]
    return [f"{label}: {value}" for label, value, default in labels if value != default]


def write_board(layout: Layout) -> str:
    """The columns form, with both headers and a colon before each column."""
    home = (f"{suit}-{('0' + RANKS)[layout.home_rank(suit)]}" for suit in "HCDS")
    lines = [
        ["Foundations:", *home],
        ["Freecells:", *(card or "-" for card in layout.cells)],
        *([":", *column] for column in layout.columns),
    ]
    return "".join(" ".join(words) + "\n" for words in lines)


def draw_svg(layout: Layout) -> str:
    """The table: cells at the top left, foundations at the top right, and the columns below."""
    across = max(len(layout.columns), len(layout.cells) + len(SUITS))
    top = _CARD_HEIGHT + 3 * _MARGIN
    shapes = [_draw_card(card, place, _MARGIN) for place, card in enumerate(layout.cells)]
    for place, suit in enumerate(SUITS, across - len(SUITS)):
        rank = layout.home_rank(suit)
        shapes.append(_draw_card(Card.of(rank, suit) if rank else None, place, _MARGIN, _GOLD))
    for place, column in enumerate(layout.columns):
        cards = enumerate(column or [None])
        shapes += [_draw_card(card, place, top + depth * _STRIP) for depth, card in cards]
    covered = max(1, *map(len, layout.columns)) - 1
    width, height = _left_edge(across), top + covered * _STRIP + _CARD_HEIGHT + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        'font-family="sans-serif" font-size="15">'
        f"<desc>{write_position(layout).rstrip()}</desc>"
        f'<rect width="100%" height="100%" rx="8" fill="#1d6b47"/>{"".join(shapes)}</svg>'
    )


def _left_edge(place: int) -> int:
    return _MARGIN + place * (_CARD_WIDTH + _MARGIN)


def _draw_card(card: Card | None, place: int, y: int, paper: str = "#fff") -> str:
    x = _left_edge(place)
    outline = f'<rect x="{x}" y="{y}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="4"'
    if card is None:
        return f'{outline} fill="none" stroke="{paper}" opacity=".6"/>'
    ink = "#c0182a" if card.is_red else "#16181d"
    label = f'<text x="{x + 5}" y="{y + 16}" fill="{ink}">{card.label}</text>'
    return f'{outline} fill="{paper}" stroke="#767b85"/>{label}'
