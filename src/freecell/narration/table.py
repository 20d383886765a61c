"""The table in words, for a player who does not see it."""

from freecell.cards import SUITS, Card
from freecell.narration.moves import name_move
from freecell.rules import CELL_NAMES, COLUMN_NAMES, HOME, Position, write_move
from freecell.words import Message, and_list, msg, msg_in, or_list, plural, sentences


def describe_whole_table(position: Position) -> list[Message]:
    """A line each for the cells, for home and for every column."""
    places = (describe_place(position, place) for place in (HOME, *position.column_names))
    return [describe_cells(position), *places]


def describe_cells(position: Position) -> Message:
    if not position.cells:
        return msg("This game has no free cells.")
    return sentences(*(_cell(position, name) for name in position.cell_names))


def describe_place(position: Position, place: str) -> Message:
    """What a column, a cell or home holds."""
    if place == HOME:
        return _home(position)
    return _cell(position, place) if place in CELL_NAMES else _column(position, place)


def describe_card(position: Position, card: Card) -> Message:
    """Where it is, and what lies on it."""
    place = position.place_of(card)
    if place == HOME:
        return msg("{card} is home.", card=card)
    if place in CELL_NAMES:
        return msg("{card} is in cell {cell}.", card=card, cell=place)
    if covers := position.cards_from(card)[1:]:
        return msg(
            "{card} is in column {column}, under {cards}.",
            card=card,
            column=place,
            cards=and_list(covers),
        )
    return msg("{card} is in column {column}, exposed.", card=card, column=place)


def describe_legal_moves(position: Position) -> list[Message]:
    """A line for each, with what to type. Moves to a cell share one, as there would be dozens."""
    moves = position.legal_moves()
    lines = [
        msg_in(
            "what to type for a move",
            "{notation}: {move}.",
            notation=write_move(position, move),
            move=name_move(position, move),
        )
        for move in moves
        if move.to not in CELL_NAMES
    ]
    if free := sorted({move.to for move in moves if move.to in CELL_NAMES}):
        lines.append(msg("Any exposed card can go to cell {cells}.", cells=or_list(free)))
    return lines or [msg("No move is left.")]


def _home(position: Position) -> Message:
    ranks = zip(position.foundations, SUITS, strict=True)
    if tops := [Card.of(rank, suit) for rank, suit in ranks if rank]:
        return msg("Home is built up to {cards}.", cards=and_list(tops))
    return msg("No card is home yet.")


def _cell(position: Position, name: str) -> Message:
    if name not in position.cell_names:
        return msg("This game has no cell {cell}.", cell=name)
    if card := position.cells[CELL_NAMES.index(name)]:
        return msg("Cell {cell}: {card}.", cell=name, card=card)
    return msg("Cell {cell} is empty.", cell=name)


def _column(position: Position, name: str) -> Message:
    if name not in position.column_names:
        return msg("This game has no column {column}.", column=name)
    cards = position.columns[COLUMN_NAMES.index(name)]
    if not cards:
        return msg("Column {column} is empty.", column=name)
    if len(cards) == 1:
        return msg("Column {column}: {card}.", column=name, card=cards[0])
    return plural(
        "Column {column} has {count} card, from the exposed one: {cards}.",
        "Column {column} has {count} cards, from the exposed one: {cards}.",
        len(cards),
        column=name,
        cards=and_list(reversed(cards)),
    )
