"""An immutable position, with everything that can be done to it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NotRequired

from typing_extensions import TypedDict

from freecell.cards import SUITS, Card
from freecell.errors import BadInput
from freecell.rules.autoplay import AUTOPLAY_SETTINGS, Autoplay, next_move_home
from freecell.rules.drawing import draw_svg, write_position
from freecell.rules.layout import Column, Layout
from freecell.rules.legal_moves import distinct_moves, legal_moves
from freecell.rules.notation import read_move
from freecell.rules.places import CELL_NAMES, COLUMN_NAMES, HOME, Move
from freecell.rules.refusals import check_move
from freecell.rules.table import check_cell_count
from freecell.rules.validity import check_layout, check_room_in_cells
from freecell.rules.variant import FREECELL, Variant, variant_named
from freecell.words import msg, quoted


class PositionJson(TypedDict):
    """Exposed cards come last. A foundation is its highest rank, by suit letter."""

    columns: list[list[str]]
    cells: list[str | None]
    foundations: dict[str, int]
    variant: NotRequired[str]
    """Left out for FreeCell."""


@dataclass(frozen=True, slots=True, init=False)
class Position(Layout):
    """Where every card lies. It always holds each of the 52 cards exactly once."""

    def __init__(
        self,
        columns: Iterable[Iterable[str]],
        cells: Iterable[str | None] | None = None,
        foundations: Iterable[int] = (0, 0, 0, 0),
        variant: str | Variant = FREECELL,
    ) -> None:
        """Without `cells`, it has the variant's own number of them, all empty."""
        variant = variant_named(variant)
        if cells is None:
            cells = [None] * variant.cells
        self._lay_out(
            tuple(tuple(map(Card, column)) for column in columns),
            tuple(None if card is None else Card(card) for card in cells),
            tuple(foundations),
            variant,
        )
        check_layout(self)

    @classmethod
    def from_json(cls, data: Any) -> Position:
        """The position that `to_json` described."""
        try:
            ranks = [data["foundations"].get(suit, 0) for suit in SUITS]
            return cls(data["columns"], list(data["cells"]), ranks, data.get("variant", FREECELL))
        except (KeyError, TypeError, AttributeError):
            raise BadInput(
                msg(
                    'A position needs "columns" (lists of cards), "cells" (a list) '
                    'and "foundations" (a rank for each suit).'
                )
            ) from None

    def to_json(self) -> PositionJson:
        """The position as plain lists and dictionaries."""
        data: PositionJson = {
            "columns": [[str(card) for card in column] for column in self.columns],
            "cells": [card and str(card) for card in self.cells],
            "foundations": dict(zip(SUITS, self.foundations, strict=True)),
        }
        if self.variant is not FREECELL:
            data["variant"] = self.variant.name
        return data

    def __str__(self) -> str:
        """The columns form, from which `read_board` gives this position again."""
        return write_position(self).rstrip("\n")

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return draw_svg(self)

    @property
    def key(self) -> str:
        """Equal for two positions just when they differ only in the order of cells or columns."""
        # Whatever is not named is home.
        columns = sorted("".join(column) for column in self.columns)
        cards = "/".join([*columns, "".join(sorted(card or "-" for card in self.cells))])
        return cards if self.variant is FREECELL else f"{self.variant.name}:{cards}"

    def with_cells(self, count: int) -> Position:
        """The same cards in a game with `count` cells. They close up only if they must."""
        check_cell_count(count)
        if count == len(self.cells):
            return self
        parked = [card for card in self.cells if card]
        check_room_in_cells(len(parked), count)
        cells = parked if any(self.cells[count:]) else self.cells[:count]
        padded = [*cells, *[None] * (count - len(cells))]
        return Position(self.columns, padded, self.foundations, self.variant)

    def with_variant(self, variant: str | Variant) -> Position:
        """The same cards in the same places, under other rules."""
        return Position(self.columns, self.cells, self.foundations, variant)

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow."""
        return legal_moves(self)

    def distinct_moves(self) -> list[Move]:
        """The legal moves, but for those that change nothing or do the same as another."""
        return distinct_moves(self)

    def play(self, move: tuple[str, str] | str, autoplay: Autoplay = "off") -> Position:
        """The position after a `Move`, or one in notation such as `2a`. Raises `IllegalMove`."""
        match move:
            case str():
                card, to = read_move(self, move)
            case (name, to):
                card = Card(name)
            case _:
                raise BadInput(
                    msg(
                        "{word} is not a move: write one like '3a' or ('7H', 'a').",
                        word=quoted(move),
                    )
                )
        if autoplay not in AUTOPLAY_SETTINGS:
            raise BadInput(
                msg("Autoplay is off, safe or all, not {word}.", word=quoted(autoplay, 20))
            )
        after = self._after(card, to)
        while homeward := next_move_home(after, autoplay):
            after = after._after(*homeward)
        return after

    def _after(self, card: Card, to: str) -> Position:
        source = self.place_of(card)
        run = self.cards_from(card)
        check_move(self, run, source, to)
        columns, cells, foundations = list(self.columns), list(self.cells), list(self.foundations)
        if to == HOME:
            foundations[SUITS.index(card.suit)] += 1
        elif to in COLUMN_NAMES:
            columns[COLUMN_NAMES.index(to)] += run
        else:
            cells[CELL_NAMES.index(to)] = card
        if source in COLUMN_NAMES:
            index = COLUMN_NAMES.index(source)
            columns[index] = columns[index][: -len(run)]
        else:
            cells[CELL_NAMES.index(source)] = None
        # A legal move keeps the deck whole, so the constructor's checks are not needed.
        after = object.__new__(Position)
        after._lay_out(tuple(columns), tuple(cells), tuple(foundations), self.variant)
        return after

    def _lay_out(
        self,
        columns: tuple[Column, ...],
        cells: tuple[Card | None, ...],
        foundations: tuple[int, ...],
        variant: Variant,
    ) -> None:
        object.__setattr__(self, "columns", columns)
        object.__setattr__(self, "cells", cells)
        object.__setattr__(self, "foundations", foundations)
        object.__setattr__(self, "variant", variant)
