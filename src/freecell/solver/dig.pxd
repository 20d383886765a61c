cimport cython

from freecell.solver.budget cimport Budget, Outcome
from freecell.solver.line cimport Line
from freecell.solver.position cimport Layout, Position
from freecell.solver.queue cimport Queue
from freecell.solver.score cimport Scorer
from freecell.solver.table cimport Sketch

cdef enum:
    DIG_POSITIONS = 16384
    DIG_SLOTS = 16384


@cython.final
cdef class Dig:
    cdef Position positions[DIG_POSITIONS]
    cdef int links[DIG_POSITIONS]
    cdef unsigned long long slots[DIG_SLOTS]
    cdef Queue queue
    cdef Sketch met

    cdef Outcome search(
        self, const Position* start, const Scorer* scorer, int most, int attempt, Budget budget,
        Line* line,
    ) except Outcome.FAILED nogil
