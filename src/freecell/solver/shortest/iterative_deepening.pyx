"""The search that proves a win shortest, by iterative deepening (IDA*).

Each pass asks whether there is a win within some number of moves. It goes depth first, and drops a
position once the lower bound shows that the moves left are too few. A position that fails goes into
the transposition table with its better bound, which holds however the position is reached, and so
serves every later pass. Several searches can share a pass, each in a thread: see teamwork.pxd.
"""

cimport cython
from libc.stdint cimport int64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from freecell.solver.core.atomics cimport load_32, store_32
from freecell.solver.core.autoplay cimport Autoplay, send_home
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport ALL_CARDS, count_cards
from freecell.solver.core.conversion cimport autoplay_named, copy_position, intents_in, log_intents
from freecell.solver.core.memory cimport resize
from freecell.solver.core.move_log cimport LONGEST_LINE, Move, MoveLog, log_move
from freecell.solver.core.plain_position cimport PlainPosition
from freecell.solver.core.position cimport Layout, Position, is_won, lay_out, play
from freecell.solver.scoring.score cimport Scorer, prepare_scorer
from freecell.solver.scoring.weights cimport Weights
from freecell.solver.shortest.bound_cache cimport close_cache, open_cache
from freecell.solver.shortest.forced_moves cimport forced_moves
from freecell.solver.shortest.late_parking cimport (
    MOST_STEPS,
    NO_ROOM,
    Rules,
    list_parking_steps,
    take_parking_step,
)
from freecell.solver.shortest.lower_bound cimport (
    BEST_ORDERS,
    Allowed,
    BestOrders,
    LowerBound,
    moves_needed,
    prefetch_bound,
    prepare_bound,
)
from freecell.solver.shortest.refuted_moves cimport (
    Refuted,
    is_refuted,
    is_simple,
    refute,
    still_refuted,
)
from freecell.solver.shortest.rider_bound cimport Riders, riders_allow, riders_count
from freecell.solver.shortest.room_lookahead cimport runs_out_of_room
from freecell.solver.shortest.teamwork cimport Teamwork, claim
from freecell.solver.shortest.transposition_table cimport (
    Key,
    TranspositionTable,
    begin_doubling,
    capacity_of,
    close_table,
    look_up_bound,
    open_table,
    position_key,
    prefetch_entry,
    split_buckets,
    store_bound,
    store_shared,
)

cdef enum:
    TOO_CHEAP_TO_STORE = 8  # so few positions are quicker to search again than to store

# The order of a position's steps. A simple move that fails is skipped after the other steps too.
cdef enum:
    SIMPLE_FIRST
    OTHERS_NEXT
    BUSY_LAST
    NEVER

# A step from a position on the search's path.
cdef struct Child:
    Position position
    Key key
    Move move
    int turn  # when it is searched
    bint is_simple
    int moves  # how many the player has left
    int spare  # `moves` less the lower bound


@cython.final
cdef class Deepening:
    """Searches one start and the positions that follow it. Lengths count the player's moves.

    A line is a list of intents, with autoplay's moves among them.
    """

    cdef readonly Budget budget
    cdef PlainPosition plain
    cdef Layout layout
    cdef Rules rules
    cdef Position start, root
    cdef int uncounted  # the moves home that are left, which autoplay off counts separately
    cdef LowerBound bound
    cdef Riders riders
    cdef TranspositionTable table
    cdef Child* children
    cdef size_t children_allocated
    cdef Weights weights
    cdef Scorer scorer
    cdef BeamSearch beam
    cdef MoveLog line, steps_backwards
    cdef Teamwork own_team
    cdef Teamwork* team  # null while it searches alone
    cdef TranspositionTable shared  # its copy of the team's table, with the same entries
    cdef size_t allowance  # how many entries it may add to that before the table has to grow

    def __init__(
        self, position, autoplay, bint single_cards, Budget budget not None, weights, int jobs
    ):
        """`jobs` is how many searches share the memory, each with its own cache of lower bounds."""
        self.budget = budget
        copy_position(position, &self.plain)
        lay_out(&self.plain, &self.layout, &self.start)
        self.rules = Rules(&self.layout, autoplay_named(autoplay), single_cards)
        prepare_bound(
            &self.bound, &self.plain, self.start.misfits, self.rules.autoplay, single_cards
        )
        self.weights = weights
        prepare_scorer(&self.scorer, &self.weights, &self.plain, &self.layout, self.start.misfits)
        self.beam = BeamSearch()
        self.bound.best_orders = <BestOrders*>calloc(BEST_ORDERS, sizeof(BestOrders))
        if not (
            self.bound.best_orders
            and open_table(&self.table, budget.memory // 4 * 3)
            and open_cache(&self.bound.known, budget.memory // 8 // jobs)
        ):
            raise MemoryError

    def __dealloc__(self):
        close_table(&self.table)
        free(self.bound.best_orders)
        close_cache(&self.bound.known)
        free(self.children)

    def go_to(self, moves):
        """Make the position after these moves from the start the one that is searched next."""
        cdef int index
        log_intents(moves[:LONGEST_LINE], &self.line)
        self.root = self.start
        for index in range(self.line.length):
            play(
                &self.root, &self.layout, self.line.moves[index].card, self.line.moves[index].to,
                NULL,
            )
        if self.rules.autoplay == Autoplay.HARMLESS:
            self.uncounted = count_cards(~self.root.home)

    def gather(self, list helpers):
        """Make these searches of the same start a team with this one, until `disband`."""
        cdef Deepening member
        memset(&self.own_team, 0, sizeof(Teamwork))
        for member in [self, *helpers]:
            member.team = &self.own_team
            member.root, member.uncounted = self.root, self.uncounted
            member.shared = self.table
            member.shared.count = 0
            member.allowance = (capacity_of(&self.table) - self.table.count) // (len(helpers) + 1)

    def call_off(self):
        """Have the whole team stop, from any thread."""
        store_32(&self.team.is_over, True)

    def disband(self, list helpers):
        """Once all have stopped. True if the table was what stopped them."""
        cdef Deepening member
        cdef bint is_crowded = False
        for member in [self, *helpers]:
            member.team = NULL
            self.table.count += member.shared.count
            is_crowded |= member.shared.count > member.allowance
        return is_crowded

    def begin_growing(self):
        """True if the table is filling up, and is now to be split: every part of it."""
        return self.table.count > capacity_of(&self.table) // 4 * 3 and begin_doubling(&self.table)

    def split_table(self, int part, int parts):
        with nogil:
            split_buckets(&self.table, part, parts)

    def lower_bound(self):
        return self.uncounted + moves_needed(&self.bound, &self.root, LONGEST_LINE)

    def win_within(self, int moves):
        """A win of no more moves, or False if there is none, or None if a limit came first."""
        cdef Position p = self.root
        cdef Outcome outcome = Outcome.EXHAUSTED
        cdef int index, spare
        moves -= self.uncounted
        self.line.length = self.steps_backwards.length = 0
        # With autoplay off the harmless moves home are the player's, so they need not wait.
        if self.rules.autoplay == Autoplay.HARMLESS:
            send_home(&p, &self.layout, Autoplay.HARMLESS, &self.line)
        with nogil:
            spare = moves - moves_needed(&self.bound, &p, moves)
            if spare >= 0:
                outcome = self.descend(p, position_key(&p), moves, spare, Refuted(0, 0), 0)
        if outcome != Outcome.WON:
            return None if outcome == Outcome.STOPPED else False
        for index in range(self.steps_backwards.length - 1, -1, -1):
            take_parking_step(&p, &self.rules, self.steps_backwards.moves[index], &self.line)
        return intents_in(&self.line)

    def shorten(self, line, int moves, int64_t width):
        """One beam, from a line of so many moves.

        Gives the best line, its moves, and whether a wider beam might do better.
        """
        cdef Outcome outcome
        log_intents(line[:LONGEST_LINE], &self.line)
        self.beam.begin(&self.root, &self.scorer, self.rules.autoplay)
        self.beam.use_lower_bound(&self.rules, &self.bound)
        self.beam.best_length = moves - self.uncounted
        cdef int widest = self.beam.widest(self.budget.memory // 8)
        with nogil:
            outcome = self.beam.search(min(width, widest), self.budget, &self.line)
        return (
            intents_in(&self.line),
            self.beam.best_length + self.uncounted,
            not (outcome == Outcome.STOPPED or self.beam.tried_all or width >= widest),
        )

    cdef Outcome descend(
        self, Position p, Key key, int moves, int spare, Refuted refuted, size_t first
    ) except Outcome.FAILED nogil:
        """Look for a win within `moves`. It may use `self.children` from index `first` on."""
        cdef int64_t before = self.budget.positions
        cdef Outcome outcome = Outcome.EXHAUSTED
        if is_won(&p):
            return Outcome.WON
        if not riders_count(&self.bound) or riders_allow(&self.riders, &self.bound, &p, moves):
            outcome = self.try_children(&p, moves, spare, refuted, first)
        cdef int64_t work = self.budget.positions - before
        if outcome == Outcome.EXHAUSTED and (spare or work > TOO_CHEAP_TO_STORE):
            if not self.team:
                store_bound(&self.table, key, moves + 1, work)
                return outcome
            store_shared(&self.shared, key, moves + 1, work)
            if self.shared.count > self.allowance:
                return Outcome.STOPPED
        return outcome

    cdef inline Outcome try_children(
        self, const Position* p, int moves, int spare, Refuted refuted, size_t first
    ) except Outcome.FAILED nogil:
        cdef Move steps[MOST_STEPS]
        cdef Child* child
        cdef Outcome outcome
        cdef size_t index, last = first
        cdef int step, turn, made = 0
        cdef Allowed allowed = Allowed(ALL_CARDS, ALL_CARDS)
        if spare == 0:
            allowed = forced_moves(&self.bound, p, moves)
        cdef int count = list_parking_steps(p, &self.rules, allowed, steps)
        if not self.reserve_children(first + count):
            return Outcome.STOPPED
        # Each stage runs over all the children, so that the table entries which it prefetches have
        # arrived when the next stage reads them.
        for step in range(count):
            if not is_refuted(refuted, steps[step]):
                made += 1
                last += self.make_child(self.children + last, p, steps[step], moves)
        if self.team != NULL and load_32(&self.team.is_over):
            return Outcome.STOPPED
        if not self.budget.spend(made + 1):
            return Outcome.STOPPED
        for index in range(first, last):
            child = self.children + index
            if not self.may_win(child):
                refute(&refuted, child.move, child.is_simple)
        for turn in range(NEVER if self.team else BUSY_LAST):
            for index in range(first, last):
                child = self.children + index
                if child.turn != turn:
                    continue
                if self.known_bound(child.key) <= child.moves:
                    # With no move to spare there is too little beneath a step to be worth a mark.
                    if self.team != NULL and child.spare > 0 and turn != BUSY_LAST:
                        if not claim(self.team, child.key.hash):
                            child.turn = BUSY_LAST
                            continue
                    outcome = self.descend(
                        child.position, child.key, child.moves, child.spare,
                        still_refuted(refuted, p, &child.position, child.move), last,
                    )
                    child = self.children + index  # they may have been reallocated
                    if outcome == Outcome.WON:
                        log_move(&self.steps_backwards, child.move.card, child.move.to)
                    if outcome != Outcome.EXHAUSTED:
                        return outcome
                refute(&refuted, child.move, child.is_simple)
        return Outcome.EXHAUSTED

    cdef inline bint make_child(
        self, Child* child, const Position* p, Move move, int moves
    ) noexcept nogil:
        """False if the step lacks the room."""
        cdef Position* after = &child.position
        after[0] = p[0]
        cdef int cost = take_parking_step(after, &self.rules, move, NULL)
        child.move = move
        child.is_simple = is_simple(after, p.home, move, cost)
        child.turn = SIMPLE_FIRST if child.is_simple else OTHERS_NEXT
        child.moves = moves - cost
        prefetch_bound(&self.bound, after)
        return cost != NO_ROOM

    cdef inline bint may_win(self, Child* child) noexcept nogil:
        """Fill in the rest of a child. False if it cannot win in time."""
        cdef const Position* p = &child.position
        child.spare = child.moves - moves_needed(&self.bound, p, child.moves)
        if child.spare < 0 or (
            child.spare == 0 and runs_out_of_room(p, &self.rules, &self.bound, child.moves)
        ):
            child.turn = NEVER
            return False
        child.key = position_key(p)
        prefetch_entry(&self.table, child.key)
        return True

    cdef inline int known_bound(self, Key key) noexcept nogil:
        return look_up_bound(&self.shared if self.team else &self.table, key)

    cdef inline bint reserve_children(self, size_t needed) noexcept nogil:
        if needed > self.children_allocated:
            if not resize(&self.children, 2 * needed * sizeof(Child)):
                return False
            self.children_allocated = 2 * needed
        return True
