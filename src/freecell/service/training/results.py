"""What a puzzle has brought the player: a change of rating, achievements, and a line to share."""

from typing_extensions import TypedDict

from freecell.game import Game, IllegalAction, Puzzle
from freecell.service import games
from freecell.service.core import Service
from freecell.service.training.achievements import AchievementView, earned_by
from freecell.service.training.rating import RatedTry, RatingHistory
from freecell.words import Message, day_in_figures, msg, plural


class PuzzleResult(TypedDict):
    first_try: RatedTry | None
    """None for practice, and until a wrong move, help, a skip or the solution settles it."""
    achievements: list[AchievementView]
    share: Message | None
    """For a daily puzzle that is solved."""


def puzzle_result(service: Service, game_id: int) -> PuzzleResult:
    game = games.load(service, game_id)
    if not (puzzle := game.puzzle):
        raise IllegalAction(msg("This game is not a puzzle."))
    return {
        "first_try": RatingHistory(service).try_at(game.id),
        "achievements": earned_by(service, game.id) if puzzle.is_solved else [],
        "share": _share(game, puzzle) if game.date and puzzle.is_solved else None,
    }


def _share(game: Game, puzzle: Puzzle) -> Message:
    """It names no card, no move and no number of moves."""
    date = day_in_figures(str(game.date))
    if game.helped:
        return msg("FreeCell Coach daily puzzle {date}: I solved it with help.", date=date)
    if not puzzle.slips:
        return msg("FreeCell Coach daily puzzle {date}: I solved it at the first try.", date=date)
    return plural(
        "FreeCell Coach daily puzzle {date}: I solved it after {count} wrong move.",
        "FreeCell Coach daily puzzle {date}: I solved it after {count} wrong moves.",
        puzzle.slips,
        date=date,
    )
