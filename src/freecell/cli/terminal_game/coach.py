"""The coach in the terminal game."""

from freecell.cards import Card
from freecell.cli.plurals import counted
from freecell.cli.review_words import review_in_words
from freecell.cli.terminal_game import sentences
from freecell.cli.terminal_game.table import Table
from freecell.errors import BadInput
from freecell.narration import name_move
from freecell.rules import Move, write_move
from freecell.service import StaleRevision, coaching, games
from freecell.service.coaching import HintView, VerdictView
from freecell.service.playing import moves


class TextCoach:
    """Gives each hint in steps: the goal, then the card, then where it goes and why."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._service = table.service
        self._hinted_at: tuple[int, int] | None = None
        self._hint: HintView | None = None
        self._untold: list[str] = []

    def hint(self) -> None:
        self._fetch_hint()
        self._table.tell(self._untold.pop(0) if self._untold[1:] else self._untold[0])

    def longer(self) -> None:
        self._table.tell("Searching for up to 20 seconds.")
        self._fetch_hint(longer=True)
        self.hint()

    def play(self) -> None:
        """Play the hinted move."""
        hint, game = self._fetch_hint(), self._table.game
        unproved = " This move is unproved." if hint["card"] else ""
        reason = f"{_progress(hint)} {hint['reason']}"
        self._table.tell(reason if hint["proved"] else f"{hint['message']}{unproved}")
        if hint["card"] and hint["to"]:
            moving = moves.move(self._service, game.id, game.revision, hint["card"], hint["to"])
            self._table.update(self._service.wait_for(moving))

    def verdict(self) -> None:
        answer = self._ask_verdict()
        advice = " Type rewind to go back to just before it." * bool(answer["lost_at"])
        cause = f" {answer['cause']['message']}" if answer["cause"] else ""
        self._table.tell(
            f"{answer['message']}{cause}{advice * (self._table.game.status == 'playing')}"
        )

    def before_the_losing_move(self) -> int:
        answer = self._ask_verdict()
        if not answer["lost_at"]:
            raise BadInput(f"{answer['message']} To go back anyway, name a move: rewind 0.")
        return int(answer["lost_at"]) - 1

    def review(self) -> None:
        game = self._table.game
        self._table.tell("Reviewing the game.")
        review = self._service.wait_for(coaching.review(self._service, game.id))
        games.mark_helped(self._service, game.id)
        self._table.tell("\n".join(review_in_words(review)))

    def difficulty(self) -> None:
        rating = self._service.wait_for(
            coaching.game_difficulty(self._service, self._table.game.id)
        )
        if rating["difficulty"] is None:
            raise BadInput("Only plain FreeCell's deals have a difficulty.")
        cells = rating["fewest_cells"]
        needs = "" if cells is None else f" It can be won with {counted(cells, 'free cell')}."
        self._table.tell(f"Difficulty: {rating['difficulty']}.{needs}")

    def _ask_verdict(self) -> VerdictView:
        game = self._table.game
        answer = self._service.wait_for(coaching.verdict(self._service, game.id))
        if answer["revision"] != game.revision:
            raise StaleRevision
        if answer["verdict"] == "unwinnable":
            games.mark_helped(self._service, game.id)
        return answer

    def _fetch_hint(self, longer: bool = False) -> HintView:
        game = self._table.game
        if self._hint and self._hinted_at == (game.id, game.revision) and not longer:
            return self._hint
        self._hint = self._service.wait_for(
            coaching.hint(self._service, game.id, longer, game.revision)
        )
        self._hinted_at = game.id, game.revision
        self._untold = self._steps_of(self._hint)
        return self._hint

    def _steps_of(self, hint: HintView) -> list[str]:
        if not (hint["card"] and hint["to"]):
            return [str(hint["message"])]
        position, move = self._table.game.position, Move(Card(hint["card"]), hint["to"])
        how = f"Type {write_move(position, move)}, or play."
        if not ((plan := hint["plan"]) and hint["moves_left"]):
            longer = " Type longer for a longer search." * (hint["verdict"] == "unknown")
            suggestion = f"An unproved move: {name_move(position, move)}."
            return [f"{hint['message']}{longer} {suggestion} {how}"]
        source = sentences.place(position.place_of(move.card))
        return [
            f"{_progress(hint)} {plan['task']} Type hint again for the card.",
            f"Move {move.card.label}, from {source}. Type hint again for where.",
            f"{hint['reason']} This wins in {counted(hint['moves_left'], 'move')}. {how}",
        ]


def _progress(hint: HintView) -> str:
    """Such as `Dig out A♥: step 2 of 4.`"""
    plan = hint["plan"]
    return f"{plan['heading']}." if plan else ""
