"""The search that tries everything, most promising first. Only it can say `unwinnable`."""

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport free

from freecell.solver.autoplay cimport Homing, send_home, settle
from freecell.solver.line cimport Move
from freecell.solver.moves cimport list_moves
from freecell.solver.position cimport Layout, hash_position, is_won, play
from freecell.solver.queue cimport NO_POSITION, bucket_of, empty_queue, pop, push
from freecell.solver.reaches cimport MOST_REACHES, list_reaches, reach
from freecell.solver.score cimport quick_score
from freecell.solver.table cimport (
    FIRST_SLOTS,
    TABLE_BYTES_PER_POSITION,
    add_if_new,
    expect,
    index_table,
    resize,
)

cdef enum:
    MOST_POSITIONS = 1 << 30


cdef inline bint advance(
    Position* p, const Layout* layout, Move move, bint under_all, Line* line
) noexcept nogil:
    if under_all:
        play(p, layout, move.card, move.to, line)
        send_home(p, layout, Homing.EVERYTHING, line)
    elif reach(p, layout, move, line):
        settle(p, layout, Homing.HARMLESS, line)
    else:
        return False
    return True


@cython.final
cdef class Exhaust:
    def __dealloc__(self):
        self.release()

    cdef void release(self) noexcept nogil:
        free(self.table.positions)
        free(self.table.slots)
        free(self.queue.links)
        self.table.positions = NULL
        self.table.slots = NULL
        self.queue.links = NULL
        self.allocated = self.slots_allocated = 0

    cdef bint begin(
        self, const Position* start, const Scorer* scorer, bint under_all, size_t memory
    ) noexcept nogil:
        """Set out from a position, on which autoplay has not run. False if memory is short."""
        self.scorer = scorer
        self.under_all = under_all
        self.start_score = quick_score(start, scorer)
        self.most = min(memory // (TABLE_BYTES_PER_POSITION + sizeof(int)), <size_t>MOST_POSITIONS)
        self.table.count = self.table.mask = 0
        if not self.make_room():
            return False
        add_if_new(&self.table, start, hash_position(start))
        empty_queue(&self.queue)
        push(&self.queue, 0, 0)
        return True

    cdef Outcome resume(self, uint32_t more, Budget budget, Line* line) except Outcome.FAILED nogil:
        """Go on until about `more` new positions are met."""
        cdef const Layout* layout = self.scorer.layout
        cdef Move moves[MOST_REACHES]
        cdef Position born[MOST_REACHES]
        cdef uint64_t codes[MOST_REACHES]
        cdef Position parent, child
        cdef uint32_t before, until = self.table.count + more
        cdef int number, index, count, births, score
        while self.table.count < until:
            number = pop(&self.queue)
            if number == NO_POSITION:
                return Outcome.EXHAUSTED
            if not self.make_room():
                return Outcome.STOPPED
            parent = self.table.positions[number]
            if self.under_all:
                count = list_moves(&parent, moves)
            else:
                count = list_reaches(&parent, layout, moves)
            # All children are made before any is looked up, so that their slots are in the cache.
            births = 0
            for index in range(count):
                child = parent
                if advance(&child, layout, moves[index], self.under_all, NULL):
                    child.came_from = number
                    child.last_move = moves[index]
                    codes[births] = hash_position(&child)
                    expect(&self.table, codes[births])
                    born[births] = child
                    births += 1
            before = self.table.count
            for index in range(births):
                if add_if_new(&self.table, &born[index], codes[index]):
                    if is_won(&born[index]):
                        self.retrace(self.table.count - 1, line)
                        return Outcome.WON
                    score = quick_score(&born[index], self.scorer)
                    push(&self.queue, self.table.count - 1, bucket_of(score, self.start_score))
            if not budget.spend(self.table.count - before):
                return Outcome.STOPPED
        return Outcome.PAUSED

    cdef bint make_room(self) noexcept nogil:
        """Have room for one position's children, within the memory allowed."""
        cdef uint32_t size, needed = self.table.count + MOST_REACHES
        if needed > self.most:
            return False
        if needed > self.allocated:
            size = min(max(2 * self.allocated, <uint32_t>FIRST_SLOTS), self.most)
            if not (
                resize(&self.table.positions, size * sizeof(Position))
                and resize(&self.queue.links, size * sizeof(int))
            ):
                return False
            self.allocated = size
        if 2 * needed > self.table.mask:
            size = max(2 * (self.table.mask + 1), <uint32_t>FIRST_SLOTS)
            if size > self.slots_allocated:
                if not resize(&self.table.slots, size * sizeof(uint32_t)):
                    return False
                self.slots_allocated = size
            index_table(&self.table, size)
        return True

    cdef void retrace(self, int number, Line* line) noexcept nogil:
        """Write down the way to that position. The queue's links are used to turn it round."""
        cdef Position* positions = self.table.positions
        cdef Position p = positions[0]
        cdef int following = NO_POSITION
        while number:
            self.queue.links[number] = following
            following = number
            number = positions[number].came_from
        line.length = 0
        while following != NO_POSITION:
            advance(&p, self.scorer.layout, positions[following].last_move, self.under_all, line)
            following = self.queue.links[following]
