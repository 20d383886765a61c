"""Every move at one point of a game, with what it leaves."""

from typing_extensions import TypedDict

from freecell.cards import Card
from freecell.coach import QUICK, Analysis, analyse_moves
from freecell.coach.views import MoveView, describe_move
from freecell.game import Game
from freecell.service import games
from freecell.service.core import Service
from freecell.service.searches import Slow, Urgency, job, search
from freecell.solver import Verdict


class AnalysedMove(MoveView):
    verdict: Verdict
    moves_needed: int | None
    shortest: bool
    wasted: int | None
    """How many moves more than the best move it needs."""
    played: bool
    """Whether the game went on with this move."""


class AnalysisView(TypedDict):
    revision: int
    verdict: Verdict
    moves: list[AnalysedMove]
    legal: dict[str, dict[str, Verdict]]
    """The verdict after every legal move, by card and place, for a page that knows no rules."""


def analysis(
    service: Service,
    game_id: int,
    step: int | None = None,
    card: str | None = None,
    lengths: bool = True,
) -> Slow[AnalysisView]:
    """The distinct moves after that many of the game's, or now; or those of one card."""
    game, only = games.load(service, game_id), None if card is None else Card(card)
    step = game.cursor if step is None else step
    game.check_step(step)
    analysing = job(QUICK, analyse_moves, game.position_after(step), game.autoplay, only, lengths)
    found = yield from search(analysing, Urgency.AWAITED)
    legal: dict[str, dict[str, Verdict]] = {}
    for move, verdict in found.legal.items():
        legal.setdefault(move.card, {})[move.to] = verdict
    return {
        "revision": game.revision,
        "verdict": found.verdict,
        "moves": _describe_moves(game, step, found, are_all=only is None),
        "legal": legal,
    }


def _describe_moves(game: Game, step: int, found: Analysis, are_all: bool) -> list[AnalysedMove]:
    position = game.position_after(step)
    fewest = found.moves[0].moves_needed if found.moves and are_all else None
    played = position.play(game.steps[step].move).key if step < len(game.steps) else None
    return [
        {
            **describe_move(position, each.move),
            "verdict": each.verdict,
            "moves_needed": each.moves_needed,
            "shortest": each.shortest,
            "wasted": each.moves_needed - fewest if each.moves_needed and fewest else None,
            "played": position.play(each.move).key == played,
        }
        for each in found.moves
    ]
