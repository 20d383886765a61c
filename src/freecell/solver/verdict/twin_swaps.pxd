# Most positions of a large proof differ only in which of two twins lies where. So the exhaustive
# search plays an easier game, in which those positions count as one.
#
# Twins have the same rank and colour. A card is loose when it is not home, is no misfit, and has
# no misfit anywhere on it. In the easier game two loose twins may trade places at any time, each
# leaving behind what lies on it. That only adds moves, so what is lost there is lost, and no
# foundation gets higher in the real game than it does there.
#
# Pruning rule: one position stands for all that differ from it by swaps. Twins fit on the same
# cards and take the same, so a move of the one is a move of the other, with results that differ
# by the same swaps. Only a move home tells them apart, so there both are tried.
# Holds for: building by colour. By suit `twins` finds none, so no pair is ever swappable.
#
# A line of the easier game is real once its cards are renamed, up to the first renamed card that
# goes home. See `follow_real_moves`.

from freecell.solver.core.card_sets cimport Cards, bit_of, twins
from freecell.solver.core.move_log cimport LONGEST_LINE, TO_COLUMN, TO_HOME, Move, MoveLog
from freecell.solver.core.position cimport Layout, Position, play

cdef extern from *:
    """
    #define FIRST_TWINS 0xFFFFFFFFULL
    """
    const Cards FIRST_TWINS  # one card of each pair


cdef inline Cards with_twins(Cards cards) noexcept nogil:
    return cards | twins(cards)


cdef inline Cards whole_pairs(Cards cards) noexcept nogil:
    return cards & twins(cards)


cdef inline Cards swapped(Cards cards, Cards pairs) noexcept nogil:
    return cards ^ (cards ^ twins(cards)) & pairs


cdef inline void swap_twins(Position* p, Cards pairs) noexcept nogil:
    """The twins of these loose pairs trade places."""
    cdef Cards straight = swapped(p.straight, pairs), crossed = swapped(p.crossed, pairs)
    # A card is on its other parent if either it or its parent was swapped, but not both.
    cdef Cards turned = (pairs ^ pairs << 1) & (straight | crossed)
    p.straight = straight ^ turned
    p.crossed = crossed ^ turned
    p.parked = swapped(p.parked, pairs)
    p.exposed = swapped(p.exposed, pairs)


cdef inline Cards canonical_swaps(const Position* p, Cards pairs) noexcept nogil:
    """Which of these pairs to swap so that none lies crossed, and a foot is the first of its pair.

    Any choice would be sound. This one is nearly always the same for positions that differ by
    swaps.
    """
    cdef Cards stacked = with_twins(p.straight | p.crossed) & pairs
    cdef Cards parked_first = with_twins(p.parked & ~twins(p.parked) & FIRST_TWINS)
    cdef Cards swaps = (with_twins(p.crossed) | parked_first & ~stacked) & pairs
    # A swap crosses the pair that lies on it, so it is passed down the run, in doubling strides.
    swaps ^= swaps << 1 & stacked
    stacked &= stacked << 1
    swaps ^= swaps << 2 & stacked
    stacked &= stacked << 2
    swaps ^= swaps << 4 & stacked
    stacked &= stacked << 4
    return swaps ^ swaps << 8 & stacked


cdef inline void rename_twins(MoveLog* line, int first, Cards pairs) noexcept nogil:
    """From that move on, have each card of these pairs stand for its twin, 32 bits away."""
    cdef Move* move
    cdef int index
    for index in range(first, min(line.length, <int>LONGEST_LINE)):
        move = &line.moves[index]
        move.card ^= 32 * (pairs >> move.card & 1)
        if move.to < TO_COLUMN:
            move.to ^= 32 * (pairs >> move.to & 1)


cdef inline Cards follow_real_moves(
    Position* p, const Layout* layout, MoveLog* line, Cards renamed
) noexcept nogil:
    """Play a renamed line until one of those cards is to go home, and cut it there.

    Returns that card's pair, or nothing if the whole line is real.
    """
    cdef Move move
    cdef int index
    for index in range(min(line.length, <int>LONGEST_LINE)):
        move = line.moves[index]
        if move.to == TO_HOME and renamed & bit_of(move.card):
            line.length = index
            return with_twins(bit_of(move.card))
        play(p, layout, move.card, move.to, NULL)
    return 0
