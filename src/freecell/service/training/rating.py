"""The player's rating, worked out from the first tries, and the level that goes with it."""

from typing import Final

from typing_extensions import TypedDict

from freecell.coach.player_rating import ratings_after, suitable_puzzle
from freecell.coach.puzzles import level_near
from freecell.service.core import Service

_CHARTED: Final = 100


class RatedTry(TypedDict):
    date: str
    solved: bool
    rating: int
    """The player's, after it."""
    change: int


class RatingHistory:
    def __init__(self, service: Service) -> None:
        self._tries = service.store.tries.in_order()
        self._ratings = ratings_after((each.rating, each.solved) for each in self._tries)
        self.rating = self._ratings[-1]
        self.puzzle_rating = suitable_puzzle(self.rating)
        self.level = level_near(self.puzzle_rating)

    def latest_tries(self) -> list[RatedTry]:
        """The oldest first."""
        return [*map(self._describe, range(len(self._tries))[-_CHARTED:])]

    def try_at(self, game_id: int) -> RatedTry | None:
        indexes = (index for index, each in enumerate(self._tries) if each.game == game_id)
        return next(map(self._describe, indexes), None)

    def _describe(self, index: int) -> RatedTry:
        before, after = self._ratings[index : index + 2]
        _, _, solved, date = self._tries[index]
        return {"date": date, "solved": solved, "rating": after, "change": after - before}
