"""Listing the moves that the rules allow."""

from collections.abc import Iterator

from freecell.rules.layout import Column, Layout
from freecell.rules.places import HOME, Move


def legal_moves(layout: Layout) -> list[Move]:
    """Every move that the rules allow."""
    moves = []
    for source, run in _movable_runs(layout):
        card = run[0]
        if len(run) == 1 and layout.is_next_home(card):
            moves.append(Move(card, HOME))
        for name, column in layout.named_columns():
            takes = name != source and layout.variant.takes(column, card)
            if takes and len(run) <= layout.room_for_run(name):
                moves.append(Move(card, name))
        if len(run) == 1:
            moves += [Move(card, name) for name, parked in layout.named_cells() if parked is None]
    return moves


def distinct_moves(layout: Layout) -> list[Move]:
    """The legal moves, with only the first empty cell and the first empty column as places.

    Cell to cell and a whole column to an empty one change nothing, and are left out.
    """
    empty_cells = [n for n, card in layout.named_cells() if not card]
    empty_columns = [name for name, column in layout.named_columns() if not column]
    repeats = {*empty_cells[1:], *empty_columns[1:]}
    deepest = {column[0] for column in layout.columns if column}
    return [
        move
        for move in legal_moves(layout)
        if move.to not in repeats
        and not (move.to in empty_cells and move.card in layout.cells)
        and not (move.to in empty_columns and move.card in deepest)
    ]


def _movable_runs(layout: Layout) -> Iterator[tuple[str, Column]]:
    for name, column in layout.named_columns():
        run = layout.variant.run_at_end(column)
        for start in reversed(range(len(run))):
            yield name, run[start:]
    for name, card in layout.named_cells():
        if card:
            yield name, (card,)
