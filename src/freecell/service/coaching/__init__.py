"""Asking the coach about a saved game. Each call loads, searches, and only then writes."""

from freecell.service.coaching.analyses import AnalysisView, analysis
from freecell.service.coaching.hints import HintView, hint
from freecell.service.coaching.pars import par
from freecell.service.coaching.ratings import (
    RatingView,
    deal_difficulty,
    game_difficulty,
    keep_ratings,
)
from freecell.service.coaching.reviews import (
    ReviewProgress,
    review,
    review_with_progress,
)
from freecell.service.coaching.verdicts import VerdictView, verdict

__all__ = [
    "AnalysisView",
    "HintView",
    "RatingView",
    "ReviewProgress",
    "VerdictView",
    "analysis",
    "deal_difficulty",
    "game_difficulty",
    "hint",
    "keep_ratings",
    "par",
    "review",
    "review_with_progress",
    "verdict",
]
