cimport cython
from libc.stdint cimport int16_t, uint8_t, uint32_t

from freecell.solver.core.autoplay cimport Autoplay
from freecell.solver.core.bucket_queue cimport BUCKETS
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport Cards
from freecell.solver.core.lossy_set cimport LossySet
from freecell.solver.core.move_log cimport Move, MoveLog
from freecell.solver.core.position cimport Position
from freecell.solver.scoring.score cimport Scorer
from freecell.solver.shortest.best_line cimport BestLine
from freecell.solver.shortest.late_parking cimport Rules
from freecell.solver.shortest.lower_bound cimport LowerBound

cdef enum:
    CROWDS = 16384

# A move from one of a level's positions.
cdef struct Branch:
    uint32_t came_from
    Move move
    int16_t bucket


@cython.final
cdef class BeamSearch:
    cdef const Scorer* scorer
    cdef Position start
    cdef Autoplay autoplay
    cdef Cards must_move
    cdef const Rules* rules
    cdef LowerBound* bound
    cdef bint single_cards
    cdef int best_length, width, start_score
    cdef bint tried_all

    cdef Position* level  # each keeps in `came_from` the moves that it took to get there
    cdef Position* next_level
    cdef Branch* history  # for each level, how its positions were reached
    cdef Branch* branches  # the candidates for the next level
    cdef int branch_count, cutoff
    cdef int bucket_sizes[BUCKETS]
    cdef uint8_t crowds[CROWDS]  # the branches offered, by a hash of the misfits that they leave
    cdef LossySet visited
    cdef BestLine best_line
    cdef int best_line_step

    cdef void begin(
        self, const Position* start, const Scorer* scorer, Autoplay autoplay
    ) noexcept nogil
    cdef void use_lower_bound(self, const Rules* rules, LowerBound* bound) noexcept nogil
    cdef int cost_of(self, const MoveLog* line) noexcept nogil
    cdef int deepest(self) noexcept nogil
    cdef int widest(self, size_t memory) noexcept nogil
    cdef Outcome search(self, int width, Budget budget, MoveLog* line) except Outcome.FAILED nogil
    cdef bint allocate(self) noexcept nogil
    cdef int expand_level(self, int depth, int size, Budget budget, MoveLog* line) except -1 nogil
    cdef void offer_if_in_bound(self, Branch branch, const Position* p) noexcept nogil
    cdef Position after(self, const Position* parent, Move move, MoveLog* line) noexcept nogil
    cdef void offer(self, Branch branch) noexcept nogil
    cdef void drop_worst(self) noexcept nogil
    cdef void retrace(self, int depth, Branch last, MoveLog* line) noexcept nogil
