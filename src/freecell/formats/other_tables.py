"""The tables that a board would fit, when it was not read for one of them. None is guessed."""

from collections.abc import Iterator
from contextlib import suppress

from freecell.errors import BadInput
from freecell.formats.boards.board import find_board
from freecell.formats.boards.shape_errors import WrongWidth
from freecell.formats.messages import OtherTable, TableOffer
from freecell.rules import MAX_COLUMNS, MIN_COLUMNS, VARIANTS, Position, TableChoice, Variant
from freecell.words import Message, msg, plural, sentences


def with_tables_that_fit(
    error: WrongWidth, lines: list[str], choice: TableChoice, at_shell: bool
) -> BadInput:
    """The error with advice on how to name the table, if the board is whole on another."""
    readings = ([*_boards(lines, choice, width)] for width in error.widths)
    if not (boards := next(filter(None, readings), None)):
        return error
    width = len(boards[0].columns)
    named = [board.variant for board in boards if board.variant is not choice.table.variant]
    offers = [_offer(play_it_as(variant), variant, width) for variant in named]
    advice = [how_to_name(variant, at_shell) for variant in named[:1]]
    if any(board.variant is choice.table.variant for board in boards):
        label = plural("Play it with {count} column", "Play it with {count} columns", width)
        offers.append(_offer(label, choice.table.variant, width))
        advice.append(_how_to_set_columns(width, at_shell))
    # Unless it is a new deal of that table, a lost line end or empty column is more likely.
    is_a_deal = any([*map(len, board.columns)] == board.table.dealt_lengths for board in boards)
    cause = error.cause if is_a_deal else error.message
    return OtherTable(sentences(cause, *advice), error.line, offers)


def variant_opened_by(position: Position) -> Variant | None:
    """The variant whose deal fills just these cells, if no card has moved since."""
    parked = tuple(index for index, card in enumerate(position.cells) if card)
    lengths = [len(column) for column in position.columns]
    for variant in VARIANTS:
        opening = (variant.dealt_cells, TableChoice(variant).table.dealt_lengths)
        if parked and (parked, lengths) == opening:
            return variant
    return None


def play_it_as(variant: Variant) -> Message:
    return msg("Play it as {game}", game=variant.title)


def how_to_name(variant: Variant, at_shell: bool) -> Message:
    by_label = msg(
        "If the game is {game}, say so in a line such as “Variant: {name}”.",
        game=variant.title,
        name=variant.name,
    )
    # not translated: the command line's own advice
    by_option = f"The option --variant {variant.name} does the same."
    return sentences(by_label, by_option if at_shell else None)


def _offer(label: Message, variant: Variant, width: int) -> TableOffer:
    return {"label": label, "variant": variant.name, "columns": width}


def _how_to_set_columns(width: int, at_shell: bool) -> Message:
    by_label = plural(
        "If the game has {count} column, say so in a line such as “Columns: {count}”.",
        "If the game has {count} columns, say so in a line such as “Columns: {count}”.",
        width,
    )
    # not translated: the command line's own advice
    by_option = f"The option --columns {width} does the same."
    return sentences(by_label, by_option if at_shell else None)


def _boards(lines: list[str], choice: TableChoice, width: int) -> Iterator[Position]:
    """The board in each variant that has that width, and in the one that was asked for."""
    if width == choice.table.columns or not MIN_COLUMNS <= width <= MAX_COLUMNS:
        return
    is_open = choice.variant is None and choice.columns is None
    usual = [variant for variant in VARIANTS if variant.columns == width and is_open]
    for variant in (*usual, choice.table.variant):
        with suppress(BadInput):
            if board := find_board(lines, TableChoice(variant, width)):
                yield board.position
