# A step of the exhaustive search: a reach, and then the moves that need no choice.
# The position stands for all that differ from it by swaps of the `swappable` pairs of twins.

from freecell.solver.core.autoplay cimport Autoplay, due_home, unpark
from freecell.solver.core.card_sets cimport Cards, first_bit, twins
from freecell.solver.core.move_log cimport TO_HOME, Move, MoveLog, move_of
from freecell.solver.core.position cimport Layout, Position, play
from freecell.solver.verdict.reaches cimport HOME_BY_SWAP, list_reaches, reach
from freecell.solver.verdict.twin_swaps cimport whole_pairs


cdef inline int list_proof_steps(
    const Position* p, const Layout* layout, Cards swappable, Move* moves
) noexcept nogil:
    # A harmless card that the last step held back goes home now, from either twin's place.
    cdef Cards due = due_home(p.home, Autoplay.HARMLESS) & swappable & whole_pairs(p.exposed)
    if due:
        moves[0] = move_of(first_bit(due), TO_HOME)
        moves[1] = move_of(first_bit(due), HOME_BY_SWAP)
        return 2
    return list_reaches(p, layout, swappable, moves)


cdef inline bint take_proof_step(
    Position* p, const Layout* layout, Cards swappable, Move move, MoveLog* line
) noexcept nogil:
    """False if the reach cannot be made."""
    cdef Cards due
    if not reach(p, layout, move, line):
        return False
    while True:
        # Which of two swappable twins goes home is a choice, and is left to the next step.
        due = p.exposed & due_home(p.home, Autoplay.HARMLESS) & (~swappable | twins(p.home))
        if not due:
            break
        play(p, layout, first_bit(due), TO_HOME, line)
    unpark(p, layout, line)
    return True
