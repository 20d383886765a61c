"""A game looked back on: the moves still needed after each move, and where it went wrong."""

from freecell.coach.review.lengths import Progress
from freecell.coach.review.points import Point, Review, review_game
from freecell.coach.review.summary import state_par

__all__ = ["Point", "Progress", "Review", "review_game", "state_par"]
