"""Turns a line that moves runs into one that moves a single card at a time."""

from collections.abc import Iterable, Iterator

from freecell.cards import Card
from freecell.rules import Move, Position, Step, play_step


def card_by_card(position: Position, steps: Iterable[Step]) -> tuple[Step, ...]:
    """The same play without autoplay, with each run taken apart and put together again."""
    singles = []
    for step in steps:
        for move in step.moves:
            for single in _carry(position, position.cards_from(move.card), move.to):
                singles.append(play_step(position, single, "off"))
                position = singles[-1].after
    return tuple(singles)


def _carry(position: Position, run: tuple[Card, ...], to: str) -> Iterator[Move]:
    cells = [name for name, card in position.named_cells() if not card]
    columns = [name for name, cards in position.named_columns() if not cards]
    return _carry_by(run, to, cells, [name for name in columns if name != to])


def _carry_by(
    run: tuple[Card, ...], to: str, cells: list[str], columns: list[str]
) -> Iterator[Move]:
    if len(run) <= len(cells) + 1:
        yield from map(Move, reversed(run[1:]), cells)
        yield from (Move(card, to) for card in run)
    else:
        half, (spare, *others) = len(run) // 2, columns
        yield from _carry_by(run[half:], spare, cells, others)
        yield from _carry_by(run[:half], to, cells, others)
        yield from _carry_by(run[half:], to, cells, others)
