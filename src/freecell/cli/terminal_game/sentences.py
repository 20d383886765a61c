"""The table and its moves as sentences, for the terminal game."""

import re
from collections.abc import Iterable
from typing import Final

from freecell.cards import SUIT_SYMBOLS, SUITS, Card
from freecell.cli.plurals import counted
from freecell.coach import column_at
from freecell.errors import BadInput
from freecell.game import Game
from freecell.narration import name_move
from freecell.rules import CELL_NAMES, COLUMN_NAMES, DEFAULT_CELLS, HOME, Position, write_move
from freecell.service.coaching import Par

_RANK_NAMES: Final = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES: Final = {"♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades"}
_LABEL: Final = re.compile("(10|[2-9AJQK])([♣♦♥♠])")


def spell_out(text: str) -> str:
    """Cards by name. A screen reader calls ♥ a "black heart", which is no help at cards."""
    return _LABEL.sub(lambda m: f"{_RANK_NAMES.get(m[1], m[1])} of {_SUIT_NAMES[m[2]]}", text)


def read_card(text: str) -> Card:
    """The card in `7H`, `10♠` or `queen of hearts`."""
    name = text.lower().replace(" of ", "").replace(" ", "").replace("10", "t")
    for letter, rank in _RANK_NAMES.items():
        name = name.replace(rank, letter)
    for letter, symbol in SUIT_SYMBOLS.items():
        name = name.replace(_SUIT_NAMES[symbol], letter).replace(symbol, letter)
    try:
        return Card(name.upper())
    except BadInput:
        raise BadInput(f"{text!r:.40} is not a card: write one like 7H or 7 of hearts.") from None


def game_name(kind: str, deal: int | None, cells: int) -> str:
    """Such as `deal 617`. It tells a retry, a puzzle and a challenge from the plain deal."""
    board = f"deal {deal}" if deal else "a pasted board"
    if kind == "puzzle":
        return "a puzzle"
    challenge = f" with {counted(cells, 'cell')}" * (cells != DEFAULT_CELLS)
    return f"{'a retry of ' * (kind == 'retry')}{board}{challenge}"


def heading(game: Game) -> str:
    title = game_name(game.kind, game.deal, len(game.start.cells)).capitalize()
    return f"{title}, {counted(game.cursor, 'move')}, {duration(game.clock.seconds)}"


def about_par(par: Par) -> str:
    if not par["comparable"]:
        return "Autoplay was changed on the way, so par does not measure this game."
    return f"Par is {par['par']}{', and no win is shorter' * par['shortest']}."


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{counted(minutes, 'minute')} " * bool(minutes) + counted(rest, "second")


def whole_table(position: Position) -> str:
    columns = [column(position, name) for name in position.column_names]
    return "\n".join([cells(position), foundations(position), *columns])


def column(position: Position, name: str) -> str:
    """Its cards from the buried end to the exposed one."""
    return f"Column {name}: {_labels(column_at(position, name)) or 'empty'}."


def cells(position: Position) -> str:
    named = zip(CELL_NAMES, position.cells, strict=False)
    contents = [f"{name} {card.label if card else 'empty'}" for name, card in named]
    return f"Free cells: {', '.join(contents) or 'this game has none'}."


def foundations(position: Position) -> str:
    ranks = zip(position.foundations, SUITS, strict=True)
    return f"Home: {_labels(Card.of(rank, suit) for rank, suit in ranks if rank) or 'nothing yet'}."


def place(name: str) -> str:
    if name == HOME:
        return "home"
    return f"cell {name}" if name in CELL_NAMES else f"column {name}"


def whereabouts(position: Position, card: Card) -> str:
    name = position.place_of(card)
    if name == HOME:
        return f"{card.label} is home."
    if covers := position.cards_from(card)[1:]:
        return f"{card.label} is in {place(name)}, under {_labels(covers)}."
    return f"{card.label} is in {place(name)}{', exposed' if name in COLUMN_NAMES else ''}."


def legal_moves(position: Position) -> str:
    """Each legal move but those to a cell, of which there would be dozens."""
    lines = [
        f"{write_move(position, move)}: {name_move(position, move)}."
        for move in position.legal_moves()
        if move.to not in CELL_NAMES
    ]
    if free := [name for name, card in zip(CELL_NAMES, position.cells, strict=False) if not card]:
        lines.append(f"Any exposed card can go to cell {' or '.join(free)}.")
    return "\n".join(lines) or "No move is left."


def what_was_played(game: Game) -> str:
    """The steps of the last action, each with its autoplay and the card that it uncovered."""
    lines = []
    for index in range(game.cursor - game.just_played, game.cursor):
        before, step = game.position_after(index), game.steps[index]
        line = f"Move {index + 1}: {name_move(before, step.move)}."
        if step.automatic:
            line += f" Autoplay sent home {_labels(move.card for move in step.automatic)}."
        source = before.place_of(step.move.card)
        if source in COLUMN_NAMES and not step.after.is_won:
            left = column_at(step.after, source)
            line += f" Column {source} {f'ends in {left[-1].label}' if left else 'is empty'}."
        lines.append(line)
    return "\n".join(lines)


def _labels(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in cards)
