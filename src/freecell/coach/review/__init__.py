"""A game looked back on: the moves still needed after each move, and what went well and badly."""

from freecell.coach.review.choices import COUNTING, Choices, count_choices
from freecell.coach.review.lengths import Progress
from freecell.coach.review.points import Point, Review, review_game
from freecell.coach.review.summary import state_par

__all__ = [
    "COUNTING",
    "Choices",
    "Point",
    "Progress",
    "Review",
    "count_choices",
    "review_game",
    "state_par",
]
