"""The beam search for a short line.

It advances one move at a time, and at each level keeps only the best `width` positions.
"""

cimport cython
from libc.stdint cimport int16_t, uint32_t, uint64_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from freecell.solver.core.autoplay cimport Autoplay, send_home
from freecell.solver.core.bucket_queue cimport BUCKETS, bucket_of
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport (
    DECK_SIZE,
    Cards,
    bit_of,
    count_cards,
    first_bit,
    mix_bits,
)
from freecell.solver.core.legal_moves cimport MOST_MOVES, list_moves
from freecell.solver.core.lossy_set cimport LossySet, seems_new
from freecell.solver.core.memory cimport resize
from freecell.solver.core.move_log cimport LONGEST_LINE, TO_HOME, Move, MoveLog
from freecell.solver.core.position cimport Position, hash_position, is_won, play
from freecell.solver.scoring.score cimport Scorer, fine_score
from freecell.solver.shortest.best_line cimport BestLine, load_best_line, step_of
from freecell.solver.shortest.late_parking cimport Rules
from freecell.solver.shortest.lower_bound cimport LowerBound, moves_needed
from freecell.solver.shortest.room_lookahead cimport runs_out_of_room

cdef enum:
    CROWDS = 16384
    DEEPEST = 400
    SLOTS_PER_WIDTH = 32
    BRANCHES_PER_WIDTH = 3
    COST_OF_A_MOVE = 100  # in the score's units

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

    def __dealloc__(self):
        free(self.level)
        free(self.next_level)
        free(self.branches)
        free(self.history)
        free(self.visited.slots)

    cdef void begin(
        self, const Position* start, const Scorer* scorer, Autoplay autoplay
    ) noexcept nogil:
        cdef Cards cards = start.misfits
        cdef int card, least_block = 1 if autoplay == Autoplay.SAFE else 2
        self.start = start[0]
        self.start.came_from = 0
        self.scorer = scorer
        self.autoplay = autoplay
        self.best_length = LONGEST_LINE
        self.start_score = fine_score(start, scorer)
        # Pruning rule: a misfit on a card that must go home before it needs a move of its own,
        # since no run carries it. A line with too many of them left cannot beat the best one.
        # Holds for: every variant. Only by colour is autoplay ever `SAFE`.
        self.must_move = 0
        while cards:
            card = first_bit(cards)
            cards &= cards - 1
            if scorer.blocks[card] >= least_block:
                self.must_move |= bit_of(card)

    cdef void use_lower_bound(self, const Rules* rules, LowerBound* bound) noexcept nogil:
        """Count moves as that bound does, and prune by it, which pays off in a wide beam."""
        self.rules = rules
        self.bound = bound
        self.single_cards = bound.single_cards

    cdef int cost_of(self, const MoveLog* line) noexcept nogil:
        """The player's moves. With autoplay off (`HARMLESS`) those home are free, because every
        line has the same ones."""
        cdef int index, cost = 0
        if self.autoplay != Autoplay.HARMLESS:
            return load_best_line(
                &self.best_line, &self.start, self.scorer.layout, self.autoplay, line
            )
        for index in range(line.length):
            cost += line.moves[index].to != TO_HOME
        return cost

    cdef int deepest(self) noexcept nogil:
        """The most levels that a shorter line can have."""
        cdef int free_moves = DECK_SIZE * (self.autoplay == Autoplay.HARMLESS)
        return min(self.best_length + free_moves + 1, <int>DEEPEST)

    cdef int widest(self, size_t memory) noexcept nogil:
        cdef size_t per_width = (
            2 * sizeof(Position)
            + (self.deepest() + BRANCHES_PER_WIDTH) * sizeof(Branch)
            + 2 * SLOTS_PER_WIDTH * sizeof(uint64_t)
        )
        return min(memory // per_width, <size_t>1 << 23)

    cdef Outcome search(self, int width, Budget budget, MoveLog* line) except Outcome.FAILED nogil:
        """Replace the line by a shorter one: WON if it did, PAUSED if it found none.

        Afterwards `tried_all` says that no wider beam would differ.
        """
        cdef Branch branch
        cdef const Position* parent
        cdef int depth, place, size = 1, to_beat = self.best_length
        self.width = width
        if width < 1 or not self.allocate():
            return Outcome.STOPPED
        load_best_line(&self.best_line, &self.start, self.scorer.layout, self.autoplay, line)
        self.best_line_step = 0
        self.tried_all = True
        self.level[0] = self.start
        for depth in range(self.deepest()):
            if not self.expand_level(depth, size, budget, line):
                return Outcome.STOPPED
            size = self.branch_count
            if not size:
                break
            for place in range(size):
                branch = self.branches[place]
                self.history[<size_t>depth * width + place] = branch
                parent = &self.level[branch.came_from]
                self.next_level[place] = self.after(parent, branch.move, NULL)
            self.level, self.next_level = self.next_level, self.level
        return Outcome.WON if self.best_length < to_beat else Outcome.PAUSED

    cdef int expand_level(self, int depth, int size, Budget budget, MoveLog* line) except -1 nogil:
        """Choose the next level's branches, and log any win. False if a limit was reached."""
        cdef Move moves[MOST_MOVES]
        cdef Position child
        cdef Branch branch, on_best_line
        cdef uint64_t code
        cdef int place, index, count, cost, score, step, reached = self.best_line_step
        memset(&on_best_line, 0, sizeof(on_best_line))
        if self.bound != NULL:
            memset(self.crowds, 0, CROWDS)
        self.branch_count = 0
        self.cutoff = BUCKETS
        for place in range(size):
            count = list_moves(&self.level[place], self.scorer.layout, moves)
            branch.came_from = place
            for index in range(count):
                branch.move = moves[index]
                if self.single_cards and not self.level[place].exposed >> branch.move.card & 1:
                    continue
                child = self.after(&self.level[place], branch.move, NULL)
                cost = child.came_from
                if cost + count_cards(child.misfits & self.must_move) >= self.best_length:
                    continue
                if is_won(&child):
                    self.best_length = cost
                    self.retrace(depth, branch, line)
                    continue
                code = hash_position(&child)
                step = step_of(&self.best_line, code, reached)
                if step > self.best_line_step:
                    self.best_line_step = step
                    on_best_line = branch
                if seems_new(&self.visited, code):
                    score = fine_score(&child, self.scorer) + COST_OF_A_MOVE * (cost - depth)
                    # The score takes a run for one move, but single cards each need their own.
                    if self.single_cards:
                        score += COST_OF_A_MOVE * count_cards(child.straight | child.crossed)
                    branch.bucket = bucket_of(score, self.start_score)
                    if self.bound == NULL:
                        self.offer(branch)
                    elif branch.bucket < self.cutoff:
                        self.offer_if_in_bound(branch, &child)
            if not budget.spend(count):
                return False
        if self.best_line_step > reached:
            on_best_line.bucket = 0
            self.offer(on_best_line)
        self.drop_worst()
        return True

    cdef inline void offer_if_in_bound(self, Branch branch, const Position* p) noexcept nogil:
        """Offer a branch unless the lower bound rules it out.

        It is penalised for each earlier one that has the same misfits left. A wide beam would
        otherwise fill up with rearrangements of a few promising positions.
        """
        cdef int left = self.best_length - 1 - <int>p.came_from
        cdef int needed = moves_needed(self.bound, p, left)
        if needed > left or needed == left and runs_out_of_room(p, self.rules, self.bound, left):
            return
        cdef uint8_t* crowd = &self.crowds[(mix_bits(mix_bits(p.misfits)) >> 32) % CROWDS]
        branch.bucket = min(branch.bucket + crowd[0] // 2, BUCKETS - 1)
        crowd[0] += crowd[0] < 255 and branch.bucket < self.cutoff
        self.offer(branch)

    cdef inline Position after(
        self, const Position* parent, Move move, MoveLog* line
    ) noexcept nogil:
        cdef Position p = parent[0]
        play(&p, self.scorer.layout, move.card, move.to, line)
        send_home(&p, self.scorer.layout, self.autoplay, line)
        p.came_from += move.to != TO_HOME or self.autoplay != Autoplay.HARMLESS
        return p

    cdef bint allocate(self) noexcept nogil:
        cdef size_t width = self.width, slots = 1024
        while slots < SLOTS_PER_WIDTH * width:
            slots *= 2
        if not (
            resize(&self.level, width * sizeof(Position))
            and resize(&self.next_level, width * sizeof(Position))
            and resize(&self.branches, width * BRANCHES_PER_WIDTH * sizeof(Branch))
            and resize(&self.history, width * self.deepest() * sizeof(Branch))
            and resize(&self.visited.slots, slots * sizeof(uint64_t))
        ):
            return False
        memset(self.visited.slots, 0, slots * sizeof(uint64_t))
        self.visited.mask = slots - 1
        return True

    cdef inline void offer(self, Branch branch) noexcept nogil:
        """Keep a branch unless a full level of better ones is known."""
        if branch.bucket >= self.cutoff:
            return
        if self.branch_count == BRANCHES_PER_WIDTH * self.width:
            self.drop_worst()
        self.branches[self.branch_count] = branch
        self.branch_count += 1

    cdef void drop_worst(self) noexcept nogil:
        cdef int index, bucket, best = BUCKETS, room = self.width, count = 0
        if self.branch_count <= room:
            return
        self.tried_all = False
        for index in range(self.branch_count):
            self.bucket_sizes[self.branches[index].bucket] += 1
            best = min(best, self.branches[index].bucket)
        self.cutoff = best
        while self.bucket_sizes[self.cutoff] < room:
            room -= self.bucket_sizes[self.cutoff]
            self.cutoff += 1
        for index in range(self.branch_count):
            bucket = self.branches[index].bucket
            self.bucket_sizes[bucket] = 0
            room -= bucket == self.cutoff
            self.branches[count] = self.branches[index]
            count += bucket < self.cutoff or bucket == self.cutoff and room >= 0
        self.branch_count = count

    cdef void retrace(self, int depth, Branch last, MoveLog* line) noexcept nogil:
        cdef Move way[DEEPEST]
        cdef Position p = self.start
        cdef int index
        way[depth] = last.move
        for index in range(depth - 1, -1, -1):
            last = self.history[<size_t>index * self.width + last.came_from]
            way[index] = last.move
        line.length = 0
        for index in range(depth + 1):
            p = self.after(&p, way[index], line)
