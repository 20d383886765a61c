cimport cython
from libc.stdint cimport uint32_t

from freecell.solver.core.bucket_queue cimport Queue
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport Cards
from freecell.solver.core.move_log cimport Move, MoveLog
from freecell.solver.core.position cimport Position
from freecell.solver.scoring.score cimport Scorer
from freecell.solver.verdict.exact_set cimport ExactSet

cdef enum:
    CROWD_SLOTS = 1 << 14

# The positions queued with the same misfits left.
cdef struct Crowd:
    uint32_t size
    int penalty


@cython.final
cdef class ExhaustiveSearch:
    cdef ExactSet visited
    cdef size_t first  # the position that this search set out from
    cdef size_t lost  # the positions visited before this one were proved lost by earlier searches
    cdef Cards unswappable  # the twins that may not be swapped
    cdef Queue queue
    cdef size_t queued  # the positions visited before this one are expanded, or in the queue
    cdef const Scorer* scorer
    cdef int start_score
    cdef Crowd crowds[CROWD_SLOTS]
    cdef bint is_scoring
    cdef bint autoplay_all

    cdef void forget(self) noexcept nogil
    cdef bint begin(
        self, const Position* start, const Scorer* scorer, bint autoplay_all, size_t memory
    ) noexcept nogil
    cdef Outcome resume(self, size_t more, Budget budget) except Outcome.FAILED nogil
    cdef Cards swappable(self, const Position* p) noexcept nogil
    cdef bint step(self, Position* p, Cards swappable, Move move, MoveLog* line) noexcept nogil
    cdef int next_to_expand(self) noexcept nogil
    cdef void enqueue(self, int number) noexcept nogil
    cdef uint32_t most_promising(self, int attempt) noexcept nogil
    cdef Cards cards_ever_home(
        self, bint autoplay_all, Budget budget, MoveLog* scratch
    ) except? 0 nogil
    cdef Cards suspect_pairs(self, Cards* home, MoveLog* scratch) noexcept nogil
    cdef void release(self) noexcept nogil
    cdef Cards retrace_win(self, MoveLog* line) noexcept nogil
    cdef Cards retrace(self, uint32_t number, MoveLog* line) noexcept nogil
