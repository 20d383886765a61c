"""A review in lines of text, for `freecell review` and the terminal game."""

from collections.abc import Iterator, Sequence

from freecell.cards import Card
from freecell.cli.plurals import counted
from freecell.coach.review.report import PointView, ReviewedMove, ReviewView
from freecell.narration import name_move
from freecell.rules import Move, Position


def review_in_words(review: ReviewView) -> Iterator[str]:
    """The summary, a line for each move that passed a danger, lost or was slow, and advice."""
    yield str(review["summary"])
    if review["accuracy"] is not None:
        yield f"Accuracy: {review['accuracy']} of 100. {review['praise'] or ''}".rstrip()
    points: Sequence[PointView] = [review["start"], *review["moves"]]
    for number, move in enumerate(review["moves"], 1):
        before = Position.from_json(points[number - 1]["position"])
        played = name_move(before, Move(Card(move["card"]), move["to"]))
        if move["better"] or move["mark"]:
            better = f" Better: {move['better']['reason']}" if move["better"] else ""
            yield f"Move {number}, {played}, {_effect(move)}.{better}"
        elif move["danger"]:
            yield f"Move {number}, {played}: {move['danger']}"
    if review["advice"]:
        yield f"Advice: {review['advice']['message']}"


def _effect(move: ReviewedMove) -> str:
    if move["mark"] == "losing":
        return "lost the game"
    cost = f"cost {counted(move['wasted'] or 0, 'move')}"
    return cost if move["exact"] else f"{cost} by the shortest wins found"
