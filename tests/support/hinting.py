"""A hint, asked for as the service asks: with a search only if none is in hand."""

from freecell.coach import (
    History,
    KeptLines,
    ProvedHint,
    Searcher,
    UnprovedHint,
    hint_in_hand,
    search_for_hint,
)
from freecell.game import Aim


def give_hint(
    history: History, kept: KeptLines, aim: Aim | None, searcher: Searcher
) -> tuple[ProvedHint | UnprovedHint, KeptLines]:
    return hint_in_hand(history, kept, aim) or search_for_hint(history, kept, aim, searcher)
