"""Questions about many games at once, on this machine's cores or on a cluster."""

from freecell.surveys.cluster import cluster_workers
from freecell.surveys.deal_list import DealList
from freecell.surveys.games import GameList
from freecell.surveys.list_files import MAX_LIST_BYTES, ListFile
from freecell.surveys.measures import Measure, Question
from freecell.surveys.running import Survey
from freecell.surveys.tally import Tally
from freecell.surveys.workers import local_workers

__all__ = [
    "MAX_LIST_BYTES",
    "DealList",
    "GameList",
    "ListFile",
    "Measure",
    "Question",
    "Survey",
    "Tally",
    "cluster_workers",
    "local_workers",
]
