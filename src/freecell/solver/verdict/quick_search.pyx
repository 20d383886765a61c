"""The quick search for a win. It can miss one, so it never proves a loss.

It is a best-first search in which each step is a dig: it clears a whole run out of the way. With
single moves, most of the positions would differ only in how sorted cards are arranged. A dig is
queued by a cheap forecast of its score, and made only when it leaves the queue.
"""

cimport cython
from libc.stdint cimport uint16_t, uint64_t, uint8_t
from libc.string cimport memset

from freecell.solver.core.autoplay cimport Autoplay, play_automatic_moves
from freecell.solver.core.bucket_queue cimport NO_POSITION, Queue, bucket_of, empty_queue, pop, push
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport BY_SUIT, Cards, mix_bits, rotate
from freecell.solver.core.lossy_set cimport LossySet, seems_new
from freecell.solver.core.move_log cimport Move, MoveLog
from freecell.solver.core.position cimport Layout, Position, is_won
from freecell.solver.scoring.score cimport Piles, Scorer, measure_piles, quick_score
from freecell.solver.verdict.digs cimport MOST_DIGS, Forecast, dig, list_digs
from freecell.solver.verdict.twin_swaps cimport FIRST_TWINS, whole_pairs, with_twins

cdef enum:
    DIG_POSITIONS = 1024
    QUEUED_DIGS = 8192
    DIG_SLOTS = 2048
    NOISE = 511  # the most that is added to a score, so that each attempt goes another way
    DIG_CROWDS = 256
    CROWD_PENALTY = 80  # added for each earlier position that has the same misfits left

# A dig that has yet to be tried.
cdef struct QueuedDig:
    uint16_t came_from
    Move dig


cdef inline Cards ignoring_twins(Cards cards) noexcept nogil:
    """The same set for either of two twins."""
    return cards if BY_SUIT else whole_pairs(cards) | with_twins(cards) & FIRST_TWINS


cdef inline uint64_t hash_ignoring_twins(const Position* p) noexcept nogil:
    """A hash that leaves out which of two twins lies where."""
    return mix_bits(
        mix_bits(mix_bits(p.misfits) + p.home)
        + ignoring_twins(p.parked) * 0xC2B2AE3D27D4EB4FULL
        + rotate(ignoring_twins(p.straight | p.crossed) * 0xD6E8FEB86659FD93ULL, 32)
    )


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

    def __cinit__(self):
        self.queue.links = self.links
        self.visited.slots = self.slots
        self.visited.mask = DIG_SLOTS - 1

    cdef Outcome search(
        self, const Position* start, const Scorer* scorer, int most, int attempt, Budget budget
    ) except Outcome.FAILED nogil:
        """Give up after `most` positions."""
        # Sending home all that can go is quickest, and wins all but a few deals.
        cdef Autoplay autoplay = Autoplay.HARMLESS if attempt & 1 else Autoplay.EVERYTHING
        cdef Forecast forecasts[MOST_DIGS]
        cdef Position p = start[0]
        cdef QueuedDig queued
        cdef int count = 0, dig_count = 0, index, score, forecast
        cdef Piles piles
        measure_piles(start, scorer, &piles)
        cdef int start_score = quick_score(start, &piles, scorer)
        cdef uint64_t code = 0, noise = NOISE if attempt else 0
        cdef uint8_t crowds[DIG_CROWDS]
        cdef uint8_t* crowd
        memset(crowds, 0, sizeof(crowds))
        most = min(most, <int>DIG_POSITIONS)
        self.visited.salt += 1
        empty_queue(&self.queue)
        self.start = p
        self.layout = scorer.layout
        self.autoplay = autoplay
        play_automatic_moves(&p, scorer.layout, autoplay, NULL)
        while count < most and dig_count + MOST_DIGS <= QUEUED_DIGS:
            self.positions[count] = p
            if is_won(&p):
                self.won = count
                return Outcome.WON
            measure_piles(&p, scorer, &piles)
            score = quick_score(&p, &piles, scorer) + <int>(mix_bits(code + attempt) & noise)
            crowd = &crowds[mix_bits(mix_bits(p.misfits)) % DIG_CROWDS]
            score += CROWD_PENALTY * crowd[0]
            crowd[0] += 1
            for index in range(list_digs(&p, &piles, scorer, forecasts)):
                self.digs[dig_count].came_from = count
                self.digs[dig_count].dig = forecasts[index].dig
                forecast = score + forecasts[index].change
                push(&self.queue, dig_count, bucket_of(forecast, start_score))
                dig_count += 1
            count += 1
            while True:
                index = pop(&self.queue)
                if index == NO_POSITION:
                    return Outcome.EXHAUSTED
                queued = self.digs[index]
                p = self.positions[queued.came_from]
                if dig(&p, scorer.layout, queued.dig, autoplay, NULL):
                    code = hash_ignoring_twins(&p)
                    if seems_new(&self.visited, code):
                        break
            p.came_from = queued.came_from
            p.last_move = queued.dig
            if not budget.spend(1):
                return Outcome.STOPPED
        return Outcome.PAUSED

    cdef void write_win(self, MoveLog* line) noexcept nogil:
        """Add the moves of the win just found."""
        self.retrace(self.won, line)

    cdef void retrace(self, int number, MoveLog* line) noexcept nogil:
        cdef const Position* reached = &self.positions[number]
        cdef Position p = self.positions[reached.came_from] if number else self.start
        if number:
            self.retrace(reached.came_from, line)
            dig(&p, self.layout, reached.last_move, self.autoplay, line)
        else:
            play_automatic_moves(&p, self.layout, self.autoplay, line)
