cimport cython
from libc.stdint cimport uint16_t, uint64_t

from freecell.solver.core.autoplay cimport Autoplay
from freecell.solver.core.bucket_queue cimport Queue
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.lossy_set cimport LossySet
from freecell.solver.core.move_log cimport Move, MoveLog
from freecell.solver.core.position cimport Layout, Position
from freecell.solver.scoring.score cimport Scorer

cdef enum:
    DIG_POSITIONS = 1024
    QUEUED_DIGS = 8192
    DIG_SLOTS = 2048

# A dig that has yet to be tried.
cdef struct QueuedDig:
    uint16_t came_from
    Move dig


@cython.final
cdef class QuickSearch:
    cdef Position positions[DIG_POSITIONS]
    cdef QueuedDig digs[QUEUED_DIGS]
    cdef int links[QUEUED_DIGS]
    cdef uint64_t slots[DIG_SLOTS]
    cdef Queue queue
    cdef LossySet visited
    cdef Position start
    cdef const Layout* layout
    cdef Autoplay autoplay
    cdef int won  # the number of the winning position

    cdef Outcome search(
        self, const Position* start, const Scorer* scorer, int most, int attempt, Budget budget
    ) except Outcome.FAILED nogil
    cdef void write_win(self, MoveLog* line) noexcept nogil
    cdef void retrace(self, int number, MoveLog* line) noexcept nogil
