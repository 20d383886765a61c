"""The quick search for a win. It can miss one, so it never proves a loss.

Its every step clears a whole run out of the way, so that it does not drown in positions that
differ only in how sorted cards are shuffled.
"""

cimport cython
from libc.stdint cimport uint64_t

from freecell.solver.autoplay cimport Homing, settle
from freecell.solver.bits cimport (
    Cards,
    children,
    first_bit,
    next_home,
    one_of,
    only,
    parents,
    scramble,
)
from freecell.solver.line cimport TO_CELL, TO_COLUMN, TO_HOME, Move, move_of
from freecell.solver.moves cimport add_moves
from freecell.solver.position cimport (
    column_ends,
    feet,
    fitted_over,
    fitted_under,
    is_won,
    longest_run,
    play,
)
from freecell.solver.queue cimport NO_POSITION, bucket_of, empty_queue, pop, push
from freecell.solver.score cimport quick_score
from freecell.solver.table cimport seems_new

cdef enum:
    MOST_DIGS = 48
    TO_PARENT = 0


cdef inline int list_digs(const Position* p, Move* digs) noexcept nogil:
    cdef Cards layer = column_ends(p), taken = children(layer), loose = 0, heads
    cdef Cards stacked = p.straight | p.crossed
    cdef int count
    while layer:
        loose |= layer
        layer = fitted_under(p, layer)
    heads = loose & ~stacked
    count = add_moves(digs, 0, heads & taken, TO_PARENT)
    count = add_moves(digs, count, heads & ~taken | loose & next_home(p.home), TO_CELL)
    if p.free_columns:
        count = add_moves(digs, count, heads & ~taken & p.misfits | p.parked, TO_COLUMN)
    return count


cdef inline bint dig(Position* p, const Layout* layout, Move move, Line* line) noexcept nogil:
    cdef int run[14]
    cdef int length = 0, index, to = move.to, room
    cdef Cards card = only(move.card), takers, ends = column_ends(p)
    while card:
        run[length] = first_bit(card)
        length += 1
        card = fitted_over(p, card)
    room = longest_run(p, to == TO_COLUMN)
    if length > 1 and (to == TO_CELL or length > room):
        for index in range(max(1, length - longest_run(p, False)), length):
            takers = parents(only(run[index])) & ends
            if takers:
                play(p, layout, run[index], first_bit(takers), line)
                length = index
                break
    if to == TO_CELL:
        if only(move.card) & next_home(p.home):
            to = TO_HOME
        if length - (to == TO_HOME) > p.free_cells:
            if not p.free_columns or length == 1:
                return False
            index = max(1, length - longest_run(p, True))
            if index - (to == TO_HOME) > p.free_cells:
                return False
            play(p, layout, run[index], TO_COLUMN, line)
            length = index
        for index in range(length - 1, 0, -1):
            play(p, layout, run[index], TO_CELL, line)
    elif length > room:
        return False
    elif to == TO_PARENT:
        to = first_bit(parents(only(move.card)) & ends)
    play(p, layout, move.card, to, line)
    settle(p, layout, Homing.EVERYTHING, line)
    return True


cdef inline uint64_t outline(const Position* p) noexcept nogil:
    return scramble(scramble(p.home | p.parked) + (p.straight | p.crossed) * 0xC2B2AE3D27D4EB4FULL + p.piles * 0xD6E8FEB86659FD93ULL)


cdef void retrace(
    const Position* positions, int number, const Layout* layout, Line* line
) noexcept nogil:
    cdef Position p
    if number:
        retrace(positions, positions[number].came_from, layout, line)
        p = positions[positions[number].came_from]
        dig(&p, layout, positions[number].last_move, line)


@cython.final
cdef class Dig:
    def __cinit__(self):
        self.queue.links = self.links
        self.met.slots = <uint64_t*>self.slots

    cdef Outcome search(
        self, const Position* start, const Scorer* scorer, int most, int attempt, Budget budget,
        Line* line,
    ) except Outcome.FAILED nogil:
        cdef const Layout* layout = scorer.layout
        cdef Move digs[MOST_DIGS]
        cdef Position child
        cdef int number = 0, count = 1, index, before, score
        cdef int start_score = quick_score(start, scorer)
        cdef uint64_t code
        most = min(most, DIG_POSITIONS - MOST_DIGS)
        self.met.mask = 2047 if most < 2048 else DIG_SLOTS - 1
        self.met.salt += 1
        empty_queue(&self.queue)
        line.length = 0
        self.positions[0] = start[0]
        settle(&self.positions[0], layout, Homing.EVERYTHING, line)
        if is_won(&self.positions[0]):
            return Outcome.WON
        while number != NO_POSITION:
            before = count
            for index in range(list_digs(&self.positions[number], digs)):
                child = self.positions[number]
                if not dig(&child, layout, digs[index], NULL):
                    continue
                code = outline(&child)
                if not seems_new(&self.met, code):
                    continue
                child.came_from = number
                child.last_move = digs[index]
                self.positions[count] = child
                if is_won(&child):
                    retrace(self.positions, count, layout, line)
                    return Outcome.WON
                score = quick_score(&child, scorer)
                if attempt:
                    score += scramble(code + attempt) & 127
                push(&self.queue, count, bucket_of(score, start_score))
                count += 1
            if not budget.spend(count - before):
                return Outcome.STOPPED
            if count >= most:
                return Outcome.PAUSED
            number = pop(&self.queue)
        return Outcome.EXHAUSTED
