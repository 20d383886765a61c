"""What a survey is about: numbered deals, boards from files, or shuffled decks."""

import zlib
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from freecell.deals import deal_on, shuffled_on
from freecell.rules import PLAIN_TABLE, Position, Table
from freecell.surveys.deal_list import DealList


class Board(NamedTuple):
    name: str
    position: Position


Game = int | str | Board
"""A deal's number, the seed of a shuffled deck, or a board."""


def name_of(game: Game) -> int | str:
    return game.name if isinstance(game, Board) else game


def position_of(game: Game, table: Table) -> Position:
    """A board has its own table."""
    if isinstance(game, Board):
        return game.position
    return deal_on(table, game) if isinstance(game, int) else shuffled_on(table, game)


class _Sample(NamedTuple):
    size: int
    seed: int

    def decks(self) -> Iterator[str]:
        return (f"seed{self.seed}-{number}" for number in range(1, self.size + 1))


class GameList:
    """Games in the order asked. Deals and decks are dealt on `table`."""

    def __init__(self, table: Table = PLAIN_TABLE) -> None:
        self.table = table
        self._parts: list[DealList | Board | _Sample] = []

    def __iter__(self) -> Iterator[Game]:
        return chain.from_iterable(map(_games_in, self._parts))

    @property
    def count(self) -> int:
        return sum(map(_count, self._parts))

    @property
    def has_boards(self) -> bool:
        return any(isinstance(part, Board) for part in self._parts)

    @property
    def has_deals(self) -> bool:
        """Whether any game is dealt on `table`."""
        return not all(isinstance(part, Board) for part in self._parts)

    @property
    def tables(self) -> set[Table]:
        return {
            part.position.table if isinstance(part, Board) else self.table for part in self._parts
        }

    def checksum(self) -> int:
        """The same for the same games, in every release: files carry on by it."""
        table, checksum = self.table, self.table.cells
        if not table.is_eight_column_freecell:
            checksum = zlib.crc32(f"{table.variant.name} {table.columns}".encode(), checksum)
        for part in self._parts:
            checksum = zlib.crc32(_described(part), checksum)
        return checksum

    def deals_at_end(self) -> DealList:
        """The list to which more numbered deals can be added."""
        if not self._parts or not isinstance(deals := self._parts[-1], DealList):
            self._parts.append(deals := DealList())
        return deals

    def add_board(self, board: Board) -> None:
        self._parts.append(board)

    def add_sample(self, size: int, seed: int) -> None:
        self._parts.append(_Sample(size, seed))


def _games_in(part: DealList | Board | _Sample) -> Iterator[Game]:
    if isinstance(part, DealList):
        return iter(part)
    return iter([part]) if isinstance(part, Board) else part.decks()


def _count(part: DealList | Board | _Sample) -> int:
    if isinstance(part, DealList):
        return part.count
    return 1 if isinstance(part, Board) else part.size


def _described(part: DealList | Board | _Sample) -> bytes:
    if isinstance(part, DealList):
        return bytes(part)
    if isinstance(part, Board):
        return f"\n{part.name}\n{part.position}\n".encode()
    return f"{part.size} decks of seed {part.seed}".encode()
