"""The search that tries every position, and so the only one that can say `unwinnable`."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from freecell.solver.core.autoplay cimport Autoplay, send_home
from freecell.solver.core.bucket_queue cimport NO_POSITION, Queue, bucket_of, empty_queue, pop, push
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport BY_SUIT, Cards, bit_of, count_cards, mix_bits
from freecell.solver.core.legal_moves cimport list_moves
from freecell.solver.core.move_log cimport Move, MoveLog
from freecell.solver.core.plain_position cimport MAX_CELLS, MAX_COLUMNS
from freecell.solver.core.position cimport Position, hash_position, is_won, play
from freecell.solver.scoring.score cimport Piles, Scorer, fine_score, measure_piles
from freecell.solver.verdict.exact_set cimport (
    ExactSet,
    add_if_new,
    free_set,
    prefetch_slot,
    reserve_positions,
    truncate_set,
)
from freecell.solver.verdict.proof_steps cimport list_proof_steps, take_proof_step
from freecell.solver.verdict.reaches cimport HOME_BY_SWAP, MOST_REACHES
from freecell.solver.verdict.twin_swaps cimport (
    canonical_swaps,
    rename_twins,
    swap_twins,
    whole_pairs,
    with_twins,
)

cdef enum:
    CROWD_SLOTS = 1 << 14
    BEST_FIRST_FROM = 200_000
    BEST_FIRST_FROM_IF_NARROW = 400  # with under seven columns, the quick search misses many wins
    DOUBLING_PENALTY = 150
    RECENT = 512
    NO_PAUSE = 1 << 30
    # Children wait in a batch to be looked up, so that their slots are in the cache by then.
    BATCH = 48
    BATCH_ROOM = BATCH + MOST_REACHES

# The positions queued with the same misfits left.
cdef struct Crowd:
    uint32_t size
    int penalty


cdef inline int work_left(const Position* p) noexcept nogil:
    """The cards that are not home, the misfits, and the cells and columns that are in use."""
    cdef int room = p.free_cells + p.free_columns
    return count_cards(~p.home) + count_cards(p.misfits) + MAX_CELLS + MAX_COLUMNS - room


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
    cdef size_t best_first_from
    cdef bint is_scoring
    cdef bint autoplay_all

    def __dealloc__(self):
        self.release()

    cdef void release(self) noexcept nogil:
        self.forget()
        free_set(&self.visited)

    cdef void forget(self) noexcept nogil:
        """Needed before a position of another game, whose misfits lie on other cards."""
        self.lost = self.unswappable = 0

    cdef bint begin(
        self, const Position* start, const Scorer* scorer, bint autoplay_all, size_t memory
    ) noexcept nogil:
        """Set out from a position, on which autoplay has not run. False if memory is short."""
        if self.lost > self.visited.most // 4:
            self.lost = 0
        self.scorer = scorer
        self.start_score = fine_score(start, scorer)
        self.autoplay_all = autoplay_all
        self.first = self.queued = self.lost
        self.is_scoring = False
        self.best_first_from = (
            BEST_FIRST_FROM if scorer.layout.table.columns >= 7 else BEST_FIRST_FROM_IF_NARROW
        )
        empty_queue(&self.queue)
        truncate_set(&self.visited, self.lost, memory)
        if not reserve_positions(&self.visited, 1):
            return False
        add_if_new(&self.visited, start, hash_position(start))
        return True

    cdef Outcome resume(self, size_t more, Budget budget) except Outcome.FAILED nogil:
        """Go on until about `more` new positions are visited."""
        cdef ExactSet* visited = &self.visited
        cdef Move moves[MOST_REACHES]
        cdef Position batch[BATCH_ROOM]
        cdef uint64_t codes[BATCH_ROOM]
        cdef const Position* parent
        cdef Position child
        cdef Cards swappable
        cdef size_t before, until = visited.count + more
        cdef int number, index, count, size
        while visited.count < until:
            size = 0
            while size < BATCH:
                number = self.next_to_expand()
                if number == NO_POSITION:
                    break
                parent = &visited.positions[number]
                swappable = self.swappable(parent)
                if self.autoplay_all:
                    count = list_moves(parent, self.scorer.layout, moves)
                else:
                    count = list_proof_steps(parent, self.scorer.layout, swappable, moves)
                for index in range(count):
                    child = parent[0]
                    if self.step(&child, swappable, moves[index], NULL):
                        swap_twins(&child, canonical_swaps(&child, self.swappable(&child)))
                        child.came_from = number
                        child.last_move = moves[index]
                        codes[size] = hash_position(&child)
                        prefetch_slot(visited, codes[size])
                        batch[size] = child
                        size += 1
            if not size:
                # A position that is lost under autoplay `all` may still be won without it.
                if not self.autoplay_all:
                    self.lost = visited.count
                return Outcome.EXHAUSTED
            if not reserve_positions(visited, size):
                return Outcome.STOPPED
            before = visited.count
            for index in range(size):
                if add_if_new(visited, &batch[index], codes[index]) and is_won(&batch[index]):
                    return Outcome.WON
            if not budget.spend(visited.count - before):
                return Outcome.STOPPED
        return Outcome.PAUSED

    cdef inline Cards swappable(self, const Position* p) noexcept nogil:
        cdef Piles piles
        if BY_SUIT or self.autoplay_all:
            return 0
        measure_piles(p, self.scorer, &piles)
        return whole_pairs(~(p.home | p.misfits | piles.buried | self.unswappable))

    cdef inline bint step(
        self, Position* p, Cards swappable, Move move, MoveLog* line
    ) noexcept nogil:
        if not self.autoplay_all:
            return take_proof_step(p, self.scorer.layout, swappable, move, line)
        play(p, self.scorer.layout, move.card, move.to, line)
        send_home(p, self.scorer.layout, Autoplay.EVERYTHING, line)
        return True

    cdef inline int next_to_expand(self) noexcept nogil:
        """The next position to expand, if any is left. Each is given once.

        Most proofs are small, and for them any order will do. A search that grows large may well
        have a win in it, and then it pays to score positions and try the best first. By suit that
        pays from the start, since a plain count is score enough.
        """
        if not BY_SUIT and self.visited.count - self.first < self.best_first_from:
            if self.queued == self.visited.count:
                return NO_POSITION
            self.queued += 1
            return self.queued - 1
        if not (BY_SUIT or self.is_scoring):
            self.is_scoring = True
            memset(self.crowds, 0, sizeof(self.crowds))
        self.queue.links = self.visited.links
        while self.queued < self.visited.count:
            if BY_SUIT:
                push(&self.queue, self.queued, work_left(&self.visited.positions[self.queued]))
            else:
                self.enqueue(self.queued)
            self.queued += 1
        return pop(&self.queue)

    cdef inline void enqueue(self, int number) noexcept nogil:
        """Positions that have the same misfits left are a crowd, which is penalised each time that
        it doubles. Otherwise the search would only rearrange the same sorted cards."""
        cdef const Position* p = &self.visited.positions[number]
        cdef Crowd* crowd = &self.crowds[mix_bits(mix_bits(p.misfits)) % CROWD_SLOTS]
        crowd.size += 1
        if crowd.size & (crowd.size - 1) == 0:
            crowd.penalty += DOUBLING_PENALTY
        cdef int score = fine_score(p, self.scorer) + crowd.penalty
        push(&self.queue, number, bucket_of(score, self.start_score + 20 * DOUBLING_PENALTY))

    cdef uint32_t most_promising(self, int attempt) noexcept nogil:
        """Of the positions visited last, the one with the most room and the fewest misfits."""
        cdef size_t number, best = 0, count = self.visited.count
        cdef const Position* p
        cdef int merit, best_merit = -100
        for number in range(count - min(count - self.first, <size_t>RECENT), count):
            p = &self.visited.positions[number]
            merit = 3 * p.free_cells + 5 * p.free_columns - count_cards(p.misfits)
            # Noise grows with each attempt, or they would all start into the same dead end.
            merit += (mix_bits(mix_bits(number) + attempt) & 255) * min(attempt, 64) >> 9
            if merit >= best_merit:
                best, best_merit = number, merit
        return best

    cdef Cards cards_ever_home(
        self, bint autoplay_all, Budget budget, MoveLog* scratch
    ) except? 0 nogil:
        """After a first search has proved a loss, the cards that some real play sends home.

        If a card went home only because twins were swapped, those twins are made unswappable and
        the proof is made again. Returns no cards if a limit comes first.
        """
        cdef Position start = self.visited.positions[0]
        cdef Cards home, suspects
        while True:
            if autoplay_all == self.autoplay_all:
                suspects = self.suspect_pairs(&home, scratch)
                if not suspects:
                    return home
                self.unswappable |= suspects
            self.lost = 0
            if not self.begin(&start, self.scorer, autoplay_all, budget.memory):
                return 0
            if self.resume(NO_PAUSE, budget) != Outcome.EXHAUSTED:
                return 0

    cdef Cards suspect_pairs(self, Cards* home, MoveLog* scratch) noexcept nogil:
        """Gather the cards that were ever home. Returns the pairs swapped to get one there."""
        cdef Cards suspects = 0, reached
        cdef size_t number
        home[0] = 0
        for number in range(self.visited.count):
            reached = self.visited.positions[number].home
            if reached & ~home[0]:
                home[0] |= reached
                scratch.length = 0
                suspects |= self.retrace(number, scratch) & with_twins(reached)
        return suspects

    cdef Cards retrace_win(self, MoveLog* line) noexcept nogil:
        return self.retrace(self.visited.count - 1, line)

    cdef Cards retrace(self, uint32_t number, MoveLog* line) noexcept nogil:
        """Add the moves that lead to that position, under the cards' real names.

        Returns the pairs whose names are swapped in it.
        """
        cdef const Position* reached = &self.visited.positions[number]
        if number == self.first:
            return 0
        cdef Cards renamed = self.retrace(reached.came_from, line)
        cdef Position p = self.visited.positions[reached.came_from]
        cdef int first = line.length
        if reached.last_move.to == HOME_BY_SWAP:
            renamed ^= with_twins(bit_of(reached.last_move.card))
        self.step(&p, self.swappable(&p), reached.last_move, line)
        rename_twins(line, first, renamed)
        return renamed ^ canonical_swaps(&p, self.swappable(&p))
