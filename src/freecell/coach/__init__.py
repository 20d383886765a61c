"""The coach: hints with their aims, verdicts with their causes, reviews, par and puzzles."""

from freecell.coach.aims import aim_heading, aim_progress, justify_aim, name_aim
from freecell.coach.analysis import Analysis, analyse_moves
from freecell.coach.causes import explain_cause, find_cause
from freecell.coach.difficulty import FEWEST_CELLS, Difficulty, Rating, rate
from freecell.coach.hints import ProvedHint, UnprovedHint, hint, hint_in_hand, search_for_hint
from freecell.coach.kept_lines import KeptLines
from freecell.coach.lines import History, Line, column_at
from freecell.coach.par import Par, ParLine, find_par
from freecell.coach.planning import next_leg
from freecell.coach.proofs import Proofs
from freecell.coach.random_deals import LAST_CHOSEN, find_deal
from freecell.coach.review import (
    COUNTING,
    Choices,
    Point,
    Progress,
    Review,
    count_choices,
    review_game,
    state_par,
)
from freecell.coach.searcher import (
    BRIEF,
    BROWSING,
    LONGER,
    PROVING,
    QUICK,
    THOROUGH,
    Effort,
    Searcher,
)
from freecell.coach.verdicts import NOT_KNOWN, Standing, assess

__all__ = [
    "BRIEF",
    "BROWSING",
    "COUNTING",
    "FEWEST_CELLS",
    "LAST_CHOSEN",
    "LONGER",
    "NOT_KNOWN",
    "PROVING",
    "QUICK",
    "THOROUGH",
    "Analysis",
    "Choices",
    "Difficulty",
    "Effort",
    "History",
    "KeptLines",
    "Line",
    "Par",
    "ParLine",
    "Point",
    "Progress",
    "Proofs",
    "ProvedHint",
    "Rating",
    "Review",
    "Searcher",
    "Standing",
    "UnprovedHint",
    "aim_heading",
    "aim_progress",
    "analyse_moves",
    "assess",
    "column_at",
    "count_choices",
    "explain_cause",
    "find_cause",
    "find_deal",
    "find_par",
    "hint",
    "hint_in_hand",
    "justify_aim",
    "name_aim",
    "next_leg",
    "rate",
    "review_game",
    "search_for_hint",
    "state_par",
]
