# Moves that need not be tried, because they failed a step earlier (also known as a sleep set).
#
# Call a move simple if it is onto a card, needs no parking and sets off no autoplay.
#
# Pruning rule: say that no win within the moves left begins with some simple move. Take another
# step instead, which leaves the ends of that move's two piles alone. The simple move then still
# fails. It takes up no room, so it could have been made before that step, and the two lead to the
# same position in either order.
# Holds for: every variant.

from freecell.solver.core.card_sets cimport Cards, bit_of, children
from freecell.solver.core.move_log cimport TO_COLUMN, Move
from freecell.solver.core.position cimport Position, fitted_over, fitted_under

# The cards whose move has failed, by which of their two parents it was onto.
cdef struct Refuted:
    Cards straight
    Cards crossed


cdef inline bint is_refuted(Refuted refuted, Move move) noexcept nogil:
    cdef Cards cards = refuted.straight if move.to + 1 == move.card else refuted.crossed
    return (move.to < TO_COLUMN) & cards >> move.card


cdef inline bint is_simple(const Position* after, Cards home, Move move, int cost) noexcept nogil:
    """Whether a step is a simple move, given the cards that were home before it."""
    return (move.to < TO_COLUMN) & (cost == 1) & (after.home == home)


cdef inline void refute(Refuted* refuted, Move move, bint simple) noexcept nogil:
    cdef Cards card = <Cards>simple << move.card
    cdef Cards straight = card if move.to + 1 == move.card else 0
    refuted.straight |= straight
    refuted.crossed |= card ^ straight


cdef inline Refuted still_refuted(
    Refuted refuted, const Position* before, const Position* after, Move move
) noexcept nogil:
    cdef Cards moved = bit_of(move.card), layer = fitted_over(after, moved)
    while layer:
        moved |= layer
        layer = fitted_over(after, layer)
    layer = before.exposed & (~after.exposed | after.parked ^ before.parked | moved)
    cdef Cards disturbed = children(layer)
    while layer:
        disturbed |= layer
        layer = fitted_under(before, layer)
    return Refuted(refuted.straight & ~disturbed, refuted.crossed & ~disturbed)
