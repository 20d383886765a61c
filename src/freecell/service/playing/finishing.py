"""The line that Finish plays."""

from collections.abc import Sequence
from typing import Final

from freecell.coach import KeptLines
from freecell.game import Game
from freecell.rules import Step
from freecell.service.kept_lines import history_of
from freecell.solver import prove_shortest

_MOST_POSITIONS: Final = 200_000
"""So few that the search is part of the move, on every host, and needs no scheduler."""


def shortest_finish(game: Game, kept: KeptLines) -> Sequence[Step]:
    """The shortest of the moves home, the line that hints had proved, and what a search finds."""
    routes: list[Sequence[Step]] = [game.finishing_route()]
    if hinted := kept.line_for(history_of(game)):
        routes.append(hinted.steps)
    # Under any other setting, nothing beats sending each card home.
    if game.autoplay == "safe":
        known = min(routes, key=len)
        found = prove_shortest(game.position, known, game.autoplay, max_positions=_MOST_POSITIONS)
        routes.append(found.steps)
    return min(filter(None, routes), key=len)
