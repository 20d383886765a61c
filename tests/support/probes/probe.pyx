"""Shows the solver's rules to Python, so that tests can hold them to the plain ones."""

from freecell.solver.core.autoplay cimport Autoplay, play_automatic_moves, send_home
from freecell.solver.core.budget cimport Budget
from freecell.solver.core.card_sets cimport Cards, bit_of
from freecell.solver.core.conversion cimport (
    autoplay_named,
    copy_position,
    intents_in,
    log_intents,
    name_of,
    number_of,
    table_of,
)
from freecell.solver.core.legal_moves cimport MOST_MOVES, list_moves
from freecell.solver.core.move_log cimport Move, MoveLog
from freecell.solver.core.plain_position cimport PlainPosition, deal
from freecell.solver.core.position cimport Layout, Position, lay_out, play, same_position
from freecell.solver.verdict.check_line cimport line_wins
from freecell.solver.verdict.proof_steps cimport list_proof_steps, take_proof_step
from freecell.solver.verdict.reaches cimport HOME_BY_SWAP, MOST_REACHES, list_reaches, reach
from freecell.solver.verdict.twin_swaps cimport canonical_swaps, swap_twins, with_twins


def dealt(number, table):
    """The columns, and the cards in the cells."""
    cdef PlainPosition plain
    plain.table = table_of(table.variant, table.columns, table.cells)
    deal(&plain, number)
    columns = [
        [name_of(plain.columns[column][index]) for index in range(plain.heights[column])]
        for column in range(plain.table.columns)
    ]
    return columns, {name_of(plain.parked[index]) for index in range(plain.parked_count)}


def let_time_pass(Budget budget, double seconds):
    budget.last_reading -= seconds


cdef class Probe:
    """Each answer is made of lines, written as `Engine.moves` writes them."""

    cdef PlainPosition plain
    cdef Layout layout
    cdef Position position
    cdef MoveLog line

    def __init__(self, position):
        copy_position(position, &self.plain)
        lay_out(&self.plain, &self.layout, &self.position)

    def play(self, card, target):
        """Move on, keeping the layout of the start as a search does."""
        log_intents([(card, target)], &self.line)
        cdef Move move = self.line.moves[0]
        play(&self.position, &self.layout, move.card, move.to, NULL)

    def steps(self, autoplay):
        """Each of the player's moves, with the autoplay that follows it."""
        cdef Move moves[MOST_MOVES]
        cdef Position p
        lines = []
        for index in range(list_moves(&self.position, &self.layout, moves)):
            p = self._begin()
            play(&p, &self.layout, moves[index].card, moves[index].to, &self.line)
            if autoplay != "off":
                send_home(&p, &self.layout, autoplay_named(autoplay), &self.line)
            lines.append(intents_in(&self.line))
        return lines

    def reaches(self):
        cdef Move moves[MOST_REACHES]
        cdef Position p
        lines = []
        for index in range(list_reaches(&self.position, &self.layout, 0, moves)):
            p = self._begin()
            if reach(&p, &self.layout, moves[index], &self.line):
                lines.append(intents_in(&self.line))
        return lines

    def proof_steps(self, swappable):
        """Each step as the cards swapped before it, and its line."""
        cdef Move moves[MOST_REACHES]
        cdef Position p
        cdef Cards pairs = _pairs(swappable)
        steps = []
        for index in range(list_proof_steps(&self.position, &self.layout, pairs, moves)):
            p = self._begin()
            if take_proof_step(&p, &self.layout, pairs, moves[index], &self.line):
                swaps = [name_of(moves[index].card)] if moves[index].to == HOME_BY_SWAP else []
                steps.append((swaps, intents_in(&self.line)))
        return steps

    def automatic_moves(self):
        cdef Position p = self._begin()
        play_automatic_moves(&p, &self.layout, Autoplay.HARMLESS, &self.line)
        return intents_in(&self.line)

    def holds(self, position):
        """Whether the search's position is that one."""
        cdef Probe other = Probe(position)
        return same_position(&self.position, &other.position) and (
            self.position.exposed == other.position.exposed
        )

    def swap_twins(self, cards):
        """Have these cards trade places with their twins."""
        swap_twins(&self.position, _pairs(cards))

    def canonical_swaps(self, cards):
        cdef Cards swaps = canonical_swaps(&self.position, _pairs(cards))
        return [card for card in cards if swaps & _pairs([card])]

    def wins(self, moves):
        """What the compiled replay says of a line from the start."""
        log_intents(moves, &self.line)
        return line_wins(&self.plain, &self.line)

    cdef Position _begin(self):
        self.line.length = 0
        return self.position


cdef Cards _pairs(cards):
    return with_twins(sum({bit_of(number_of(card)) for card in cards}))
