"""Finds a verdict by running the quick and the exhaustive search in turn, and checks each win."""

from array import array

cimport cython
from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

from freecell.solver.core.autoplay cimport Autoplay, may_lose_a_win
from freecell.solver.core.budget cimport Budget, Outcome
from freecell.solver.core.card_sets cimport ALL_CARDS, BY_SUIT, KING, Cards, card_of
from freecell.solver.core.conversion cimport autoplay_named, copy_position, intents_in, table_of
from freecell.solver.core.move_log cimport LONGEST_LINE, MoveLog
from freecell.solver.core.plain_position cimport PlainPosition, deal
from freecell.solver.core.position cimport Layout, Position, is_won, lay_out
from freecell.solver.scoring.score cimport Scorer, prepare_scorer
from freecell.solver.scoring.weights cimport Weights
from freecell.solver.verdict.check_line cimport line_wins
from freecell.solver.verdict.twin_swaps cimport follow_real_moves, rename_twins

# In the order of `VERDICTS`.
cdef enum Verdict:
    FAILED = -1
    WINNABLE
    UNWINNABLE
    UNKNOWN

# How many positions each search gets in a turn.
cdef enum:
    FIRST_QUICK_TURN = 1000
    FIRST_TURN = 400
    LATER_QUICK_TURN = 300
    QUICK_TURN_BY_SUIT = 150  # more deals are lost there, and their proofs are small
    LONGEST_TURN = 4000
    POSITIONS_PER_WIDTH = 1000  # a beam visits about 400 positions for each unit of its width

# With so few columns, nearly every deal is lost, and its proof is smaller than a quick search.
cdef enum:
    FEW_COLUMNS = 5


@cython.final
cdef class Score:
    """A set of weights, from a dictionary with the fields of `Weights`."""

    cdef Weights weights

    def __init__(self, weights):
        self.weights = weights


@cython.final
cdef class Engine:
    """Searches one position at a time, without the GIL. Each thread needs its own."""

    cdef readonly Budget budget
    cdef Score quick, fine
    cdef QuickSearch quick_search
    cdef ExhaustiveSearch exhaustive
    cdef BeamSearch beam
    cdef PlainPosition plain
    cdef Layout layout
    cdef Position start
    cdef Scorer quick_scorer, fine_scorer
    cdef Autoplay autoplay
    cdef MoveLog line
    cdef bint shortcuts
    cdef int64_t give_up_at

    def __init__(self, Budget budget not None, Score quick not None, Score fine not None):
        self.budget = budget
        self.quick = quick
        self.fine = fine
        self.quick_search = QuickSearch()
        self.exhaustive = ExhaustiveSearch()
        self.beam = BeamSearch()

    def set_up(self, position, autoplay):
        """Take a position of the Python rules."""
        copy_position(position, &self.plain)
        self.autoplay = autoplay_named(autoplay)
        self.prepare()

    def advance_to(self, position):
        """Take a position that play leads to from the one set up, and keep what has been proved."""
        copy_position(position, &self.plain)
        self.lay_out_start()

    def set_cells(self, int cells):
        """Keep the position, but with this many cells: no fewer than are in use."""
        self.plain.table.cells = cells
        self.prepare()

    def judge(self, bint shortcuts=True, give_up_after=None):
        """The verdict, as an index of VERDICTS. Without shortcuts, by exhaustive search alone.

        After about `give_up_after` positions it is `unknown`, even if the budget is not spent.
        """
        cdef Verdict verdict
        self.shortcuts = shortcuts
        self.give_up_at = INT64_MAX
        if give_up_after is not None:
            self.give_up_at = self.budget.positions + give_up_after
        with nogil:
            verdict = self.find_verdict()
        return verdict

    def highest_foundations(self):
        """By suit, the highest rank that some play sends home. None if a limit came first."""
        cdef Verdict verdict
        cdef Cards home = ALL_CARDS
        self.prepare()
        with nogil:
            verdict = self.find_verdict()
            if verdict == Verdict.UNWINNABLE:
                home = self.exhaustive.cards_ever_home(
                    may_lose_a_win(self.autoplay), self.budget, &self.line
                )
        if verdict == Verdict.UNKNOWN or not home:
            return None
        return {
            suit: sum([home >> card_of(rank + 1, index) & 1 for rank in range(KING)])
            for index, suit in enumerate("CDSH")
        }

    def judge_deals(self, numbers, table):
        """A byte for each deal, which indexes VERDICTS, and the positions searched in all."""
        verdicts = bytearray(len(numbers))
        cdef uint8_t* written = verdicts
        cdef int64_t positions = 0
        cdef Py_ssize_t index, count = len(numbers)
        # A typed memoryview would add more to the app's download than the searches do.
        cdef bytes packed = array("Q", numbers).tobytes()
        cdef const char* unread = packed
        cdef uint64_t number
        self.plain.table = table_of(table.variant, table.columns, table.cells)
        self.autoplay = autoplay_named("safe")
        with nogil:
            for index in range(count):
                memcpy(&number, unread + index * sizeof(number), sizeof(number))
                deal(&self.plain, number)
                self.prepare()
                self.budget.restart()
                written[index] = self.find_verdict()
                positions += self.budget.positions
        return bytes(verdicts), positions

    def begin_shortening(self, moves=None):
        """Have `shorten` look for lines with fewer moves than this, or than the line so far."""
        self.exhaustive.release()
        self.begin_beam()
        self.beam.best_length = self.beam.cost_of(&self.line) if moves is None else moves

    def shorten(self, int64_t width):
        """One beam search. False if a limit was reached, or no other beam can do better."""
        cdef int widest = self.beam.widest(self.budget.memory)
        cdef Outcome outcome
        with nogil:
            outcome = self.beam.search(min(width, widest), self.budget, &self.line)
        return not (outcome == Outcome.STOPPED or self.beam.tried_all or width >= widest)

    @property
    def best_length(self):
        """The moves in the best line since `begin_shortening`."""
        return self.beam.best_length

    def moves(self):
        """The winning line as intents, with autoplay's moves among them."""
        return intents_in(&self.line)

    cdef void prepare(self) noexcept nogil:
        self.shortcuts = True
        self.give_up_at = INT64_MAX
        self.exhaustive.forget()
        self.lay_out_start()

    cdef void lay_out_start(self) noexcept nogil:
        lay_out(&self.plain, &self.layout, &self.start)
        prepare_scorer(
            &self.quick_scorer, &self.quick.weights, &self.plain, &self.layout, self.start.misfits
        )

    cdef void begin_beam(self) noexcept nogil:
        prepare_scorer(
            &self.fine_scorer, &self.fine.weights, &self.plain, &self.layout, self.start.misfits
        )
        self.beam.begin(&self.start, &self.fine_scorer, self.autoplay)

    cdef Verdict find_verdict(self) except Verdict.FAILED nogil:
        self.line.length = 0
        if is_won(&self.start):
            return Verdict.WINNABLE
        cdef Outcome outcome = Outcome.PAUSED
        if self.plain.table.columns > FEW_COLUMNS:
            outcome = self.search_quickly(&self.start)
        if outcome == Outcome.PAUSED:
            outcome = self.search_by_turns()
        # Autoplay `all` only takes choices away, so what is lost without it is lost with it, and
        # that is far quicker to prove. A win must be found again, since autoplay could take a card
        # that a dig or a reach relies on.
        if may_lose_a_win(self.autoplay) and outcome != Outcome.EXHAUSTED:
            outcome = self.search_with_autoplay_all()
        if outcome == Outcome.EXHAUSTED:
            return Verdict.UNWINNABLE
        if outcome != Outcome.WON or self.line.length > LONGEST_LINE:
            return Verdict.UNKNOWN
        if not line_wins(&self.plain, &self.line):
            raise AssertionError("The solver found a line that does not win.")
        return Verdict.WINNABLE

    cdef Outcome search_quickly(self, const Position* start) except Outcome.FAILED nogil:
        """Add a win from there to the line. PAUSED if none is found, which proves nothing."""
        if not self.shortcuts:
            return Outcome.PAUSED
        cdef int most = QUICK_TURN_BY_SUIT if BY_SUIT else FIRST_QUICK_TURN
        cdef Outcome outcome = self.quick_search.search(
            start, &self.quick_scorer, most, 0, self.budget
        )
        if outcome == Outcome.WON:
            self.quick_search.write_win(&self.line)
        return Outcome.PAUSED if outcome == Outcome.EXHAUSTED else outcome

    cdef Outcome search_by_turns(self) except Outcome.FAILED nogil:
        """Search the easier game of twin_swaps.pxd.

        If a win there is not real, a quick search goes on from its last real position. If that
        fails, the twins at fault may no longer be swapped, and the search begins again.
        """
        cdef Position real
        cdef Cards renamed, suspects
        cdef Outcome outcome
        self.begin_beam()
        while True:
            outcome = self.search_with_swaps(&renamed)
            if outcome != Outcome.WON:
                return outcome
            real = self.start
            suspects = follow_real_moves(&real, &self.layout, &self.line, renamed)
            if not suspects:
                return Outcome.WON
            outcome = self.search_quickly(&real)
            if outcome != Outcome.PAUSED:
                return outcome
            self.exhaustive.unswappable |= suspects

    cdef Outcome search_with_swaps(self, Cards* renamed) except Outcome.FAILED nogil:
        """Alternate ever longer turns of the exhaustive search with short quick searches.

        What makes a deal hard is usually a narrow opening, so each quick search starts beyond it,
        from a promising position that the exhaustive search has just reached.
        """
        cdef size_t turn = FIRST_TURN
        cdef uint32_t number
        cdef int first, attempt = 1
        cdef Outcome outcome
        self.line.length = 0
        if not self.exhaustive.begin(&self.start, &self.fine_scorer, False, self.budget.memory):
            return Outcome.STOPPED
        while self.budget.positions < self.give_up_at:
            outcome = self.exhaustive.resume(turn, self.budget)
            if outcome == Outcome.WON:
                renamed[0] = self.exhaustive.retrace_win(&self.line)
            if outcome != Outcome.PAUSED:
                return outcome
            if not self.shortcuts:
                continue
            number = self.exhaustive.most_promising(attempt)
            outcome = self.quick_search.search(
                &self.exhaustive.visited.positions[number], &self.quick_scorer,
                QUICK_TURN_BY_SUIT if BY_SUIT else LATER_QUICK_TURN, attempt, self.budget,
            )
            if outcome == Outcome.WON:
                renamed[0] = self.exhaustive.retrace(number, &self.line)
                first = self.line.length
                self.quick_search.write_win(&self.line)
                rename_twins(&self.line, first, renamed[0])
            if outcome == Outcome.WON or outcome == Outcome.STOPPED:
                return outcome
            turn = min(turn + FIRST_TURN, <size_t>LONGEST_TURN)
            attempt += 1
        return Outcome.STOPPED

    cdef Outcome search_with_autoplay_all(self) except Outcome.FAILED nogil:
        """Alternate the exhaustive search, on the player's own moves, with ever wider beams."""
        cdef size_t turn = FIRST_TURN, beam_memory = self.budget.memory // 16
        cdef Outcome outcome = Outcome.PAUSED
        self.line.length = 0
        self.begin_beam()
        if not self.exhaustive.begin(
            &self.start, &self.fine_scorer, True, self.budget.memory - beam_memory
        ):
            return Outcome.STOPPED
        while outcome == Outcome.PAUSED and self.budget.positions < self.give_up_at:
            outcome = self.exhaustive.resume(turn, self.budget)
            if outcome == Outcome.WON:
                self.exhaustive.retrace_win(&self.line)
            elif outcome == Outcome.PAUSED and self.shortcuts:
                outcome = self.try_a_beam(beam_memory)
                turn *= 3
        return outcome

    cdef Outcome try_a_beam(self, size_t memory) except Outcome.FAILED nogil:
        cdef size_t visited = self.exhaustive.visited.count - self.exhaustive.first
        cdef int width = visited // POSITIONS_PER_WIDTH + 4
        if width > self.beam.widest(memory):
            return Outcome.PAUSED
        cdef Outcome outcome = self.beam.search(width, self.budget, &self.line)
        return Outcome.WON if self.beam.best_length < LONGEST_LINE else outcome
