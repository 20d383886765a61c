"""The terminal game's own sentences. Those about the table come from `freecell.narration`."""

import re
from typing import Final

from freecell.cards import SUIT_SYMBOLS, Card
from freecell.cli.plurals import counted
from freecell.cli.table_names import on_table
from freecell.coach import Par, state_par
from freecell.errors import BadInput
from freecell.game import Game
from freecell.narration import narrate_step
from freecell.rules import CELL_NAMES, Table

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


def game_name(kind: str, deal: int | None, table: Table) -> str:
    """Such as `deal 617`. It tells a retry, a puzzle and another table from the plain deal."""
    board = f"deal {deal}" if deal else "a pasted board"
    if kind == "puzzle":
        return "a puzzle"
    return f"{'a retry of ' * (kind == 'retry')}{board}{on_table(table)}"


def heading(game: Game) -> str:
    name = game_name(game.kind, game.deal, game.start.table)
    title = name[0].upper() + name[1:]
    return f"{title}, {counted(game.cursor, 'move')}, {duration(game.clock.seconds)}"


def about_par(par: Par) -> str:
    return str(state_par(par["par"], par["shortest"], par["comparable"]))


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{counted(minutes, 'minute')} " * bool(minutes) + counted(rest, "second")


def place(name: str) -> str:
    return f"cell {name}" if name in CELL_NAMES else f"column {name}"


def what_was_played(game: Game) -> str:
    """A numbered line for each step of the last action."""
    return "\n".join(
        f"Move {index + 1}: {narrate_step(game.position_after(index), game.steps[index])}"
        for index in range(game.cursor - game.just_played, game.cursor)
    )
