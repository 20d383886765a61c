"""Takes turns among the searches, and is the border between them and Python."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memcpy

from freecell.solver.autoplay cimport Homing
from freecell.solver.beam cimport Beam
from freecell.solver.bits cimport DECK_SIZE
from freecell.solver.board cimport Board, card_from_deck, deal
from freecell.solver.budget cimport Budget, Outcome
from freecell.solver.dig cimport Dig
from freecell.solver.exhaust cimport Exhaust
from freecell.solver.line cimport LONGEST_LINE, TO_CELL, TO_COLUMN, TO_HOME, Line
from freecell.solver.position cimport Layout, Position, is_won, lay_out
from freecell.solver.replay cimport line_wins
from freecell.solver.score cimport Scorer, Weights, prepare_scorer

from freecell.cards import DECK, SUITS

cdef enum Verdict:
    FAILED = -1
    WINNABLE
    UNWINNABLE
    UNKNOWN

VERDICTS = ("winnable", "unwinnable", "unknown")

cdef dict NUMBERS = {card: card_from_deck(index) for index, card in enumerate(DECK)}
cdef dict NAMES = {number: card for card, number in NUMBERS.items()} | {
    TO_COLUMN: "column", TO_CELL: "cell", TO_HOME: "home"
}

cdef int[8] K = [1000, 3, 2000, 1, 0, 0, 0, 0]
def knobs(values):
    for i, v in enumerate(values):
        K[i] = v


@cython.final
cdef class Score:
    """A set of weights, from a dictionary with the fields of `Weights`."""

    cdef Weights weights

    def __init__(self, weights):
        self.weights = weights


@cython.final
cdef class Engine:
    """Searches one position at a time, without the GIL. Each thread needs its own."""

    cdef Budget budget
    cdef Score quick, fine
    cdef Dig dig
    cdef Exhaust exhaust
    cdef Beam beam
    cdef Board board
    cdef Layout layout
    cdef Position start
    cdef Scorer quick_scorer, fine_scorer
    cdef Homing homing
    cdef Line line

    def __init__(self, Budget budget, Score quick, Score fine):
        self.budget = budget
        self.quick = quick
        self.fine = fine
        self.dig = Dig()
        self.exhaust = Exhaust()
        self.beam = Beam()

    def set_up(self, position, autoplay):
        """Take a position of the Python rules."""
        for index, column in enumerate(position.columns):
            self.board.heights[index] = len(column)
            for height, card in enumerate(column):
                self.board.columns[index][height] = NUMBERS[card]
        parked = [card for card in position.cells if card]
        for index, card in enumerate(parked):
            self.board.parked[index] = NUMBERS[card]
        self.board.parked_count = len(parked)
        self.board.cells = len(position.cells)
        self.board.home_ranks = [position.home_rank(suit) for suit in "CDSH"]
        self.homing = {"off": Homing.HARMLESS, "safe": Homing.SAFE, "all": Homing.EVERYTHING}[autoplay]
        self.lay_out()

    def judge(self):
        """The verdict. If it is `winnable`, `moves()` has the line."""
        cdef Verdict verdict
        with nogil:
            verdict = self.find_verdict()
        return VERDICTS[verdict]

    def judge_deals(self, const uint64_t[::1] numbers, int cells):
        """A byte for each deal, which indexes VERDICTS, and the positions searched in all."""
        verdicts = bytearray(len(numbers))
        cdef uint8_t* written = verdicts
        cdef int64_t positions = 0
        cdef Py_ssize_t index
        self.homing = Homing.SAFE
        with nogil:
            for index in range(numbers.shape[0]):
                deal(&self.board, numbers[index], cells)
                self.lay_out()
                self.budget.restart()
                written[index] = self.find_verdict()
                positions += self.budget.positions
        return bytes(verdicts), positions

    def begin_shortening(self, int shortest):
        self.exhaust.release()
        self.begin_beam(shortest)
        return self.beam.widest(self.budget.memory)

    def shorten(self, int width):
        cdef Outcome outcome
        with nogil:
            outcome = self.beam.search(width, self.budget, &self.line)
        return outcome in (Outcome.WON, Outcome.PAUSED)

    @property
    def shortest(self):
        return self.beam.shortest

    def moves(self):
        """The line: each card with the card that it goes on, or "column", "cell" or "home"."""
        return [(NAMES[move.card], NAMES[move.to]) for move in self.line.moves[:self.line.length]]

    cdef void lay_out(self) noexcept nogil:
        lay_out(&self.board, &self.layout, &self.start)
        prepare_scorer(
            &self.quick_scorer, &self.quick.weights, &self.board, &self.layout, self.start.misfits
        )

    cdef void begin_beam(self, int shortest) noexcept nogil:
        prepare_scorer(
            &self.fine_scorer, &self.fine.weights, &self.board, &self.layout, self.start.misfits
        )
        self.beam.begin(
            &self.start, &self.fine_scorer, self.homing, self.homing == Homing.HARMLESS, shortest
        )

    cdef Verdict find_verdict(self) except Verdict.FAILED nogil:
        cdef Outcome outcome = self.take_turns()
        if outcome == Outcome.EXHAUSTED:
            return Verdict.UNWINNABLE
        if outcome == Outcome.STOPPED or self.line.length > LONGEST_LINE:
            return Verdict.UNKNOWN
        if not line_wins(&self.board, &self.line):
            raise AssertionError("The solver found a line that does not win.")
        return Verdict.WINNABLE

    cdef Outcome take_turns(self) except Outcome.FAILED nogil:
        cdef bint under_all = self.homing == Homing.EVERYTHING
        cdef Outcome quick = Outcome.PAUSED, thorough
        cdef int turn = 0, share = K[0]
        self.line.length = 0
        if is_won(&self.start):
            return Outcome.WON
        if under_all:
            self.begin_beam(LONGEST_LINE)
        while True:
            if quick == Outcome.PAUSED:
                if under_all:
                    quick = self.beam.search(min(share // 100, self.beam.widest(self.budget.memory // 8)), self.budget, &self.line)
                else:
                    quick = self.dig.search(
                        &self.start, &self.quick_scorer, share, turn, self.budget, &self.line
                    )
                if quick == Outcome.WON or quick == Outcome.STOPPED:
                    return quick
            if turn == K[1] and not self.exhaust.begin(
                &self.start, &self.quick_scorer, under_all, self.budget.memory
            ):
                return Outcome.STOPPED
            if turn >= K[1]:
                thorough = self.exhaust.resume(share * K[3], self.budget, &self.line)
                if thorough != Outcome.PAUSED:
                    return thorough
            turn += 1
            share = min(share + share // 3, 1 << 20)
