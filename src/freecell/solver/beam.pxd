cimport cython
from libc.stdint cimport int16_t, uint32_t

from freecell.solver.autoplay cimport Homing
from freecell.solver.bits cimport Cards
from freecell.solver.budget cimport Budget, Outcome
from freecell.solver.guide cimport Guide
from freecell.solver.line cimport Line, Move
from freecell.solver.position cimport Position
from freecell.solver.queue cimport BUCKETS
from freecell.solver.score cimport Scorer
from freecell.solver.sketch cimport Sketch

# A move from one of a level's positions.
cdef struct Branch:
    uint32_t came_from
    Move move
    int16_t bucket


@cython.final
cdef class Beam:
    cdef const Scorer* scorer
    cdef Position start
    cdef Homing homing
    cdef Cards must_move
    cdef int shortest, width, start_score
    cdef bint tried_all

    cdef Position* level  # each keeps in `came_from` the moves paid to get there
    cdef Position* next_level
    cdef Branch* history  # for each level, how its positions were reached
    cdef Branch* branches  # the candidates for the next level
    cdef int branch_count, cutoff
    cdef int tally[BUCKETS]
    cdef Sketch met
    cdef Guide guide
    cdef int guide_step

    cdef void begin(self, const Position* start, const Scorer* scorer, Homing homing) noexcept nogil
    cdef int cost_of(self, const Line* line) noexcept nogil
    cdef int deepest(self) noexcept nogil
    cdef int widest(self, size_t memory) noexcept nogil
    cdef Outcome search(self, int width, Budget budget, Line* line) except Outcome.FAILED nogil
    cdef bint make_room(self) noexcept nogil
    cdef int branch_out(self, int depth, int size, Budget budget, Line* line) except -1 nogil
    cdef Position after(self, const Position* parent, Move move, Line* line) noexcept nogil
    cdef void offer(self, Branch branch) noexcept nogil
    cdef void drop_worst(self) noexcept nogil
    cdef void retrace(self, int depth, Branch last, Line* line) noexcept nogil
