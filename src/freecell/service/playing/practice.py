"""A table for lessons and questions: the real rules, with nothing saved."""

from freecell.cards import Card
from freecell.rules import Autoplay, Move, Position, play_step
from freecell.service.views import PlayedMove, TableView, describe_steps, describe_table


class PracticeTable(TableView):
    played: list[PlayedMove]
    is_won: bool


def practise(position: Position, autoplay: Autoplay, move: tuple[str, str] | None) -> PracticeTable:
    """The table after that move, or as it stands if there is none."""
    steps = [play_step(position, Move(Card(move[0]), move[1]), autoplay)] if move else []
    after = steps[0].after if steps else position
    played = describe_steps(position, steps)
    return {**describe_table(after), "played": played, "is_won": after.is_won}
