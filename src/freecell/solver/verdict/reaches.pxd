# Reaches: the moves of the exhaustive search.
#
# A reach is a move of one card, to anywhere but a cell, after parking just the cards that lie
# on it and on its destination.
#
# Pruning rule: no other moves are needed. A run can be moved one card at a time, so take a win
# in single moves, and its first move that is not to a cell. A parking before it that uncovers
# neither its card nor its destination can as well be made after it: the same position results,
# and no more cells are in use on the way. So some reach leaves a win with one move fewer that is
# not a parking. The automatic moves add none to that count, so reaches alone arrive at the win. The
# same goes for a line that ends by sending some card home, so each foundation gets as high as it
# can. None of this holds under autoplay `all`, which may take a card as soon as it is uncovered.

from freecell.solver.core.card_sets cimport (
    Cards,
    bit_of,
    children,
    first_bit,
    next_home,
    one_of,
    twins,
)
from freecell.solver.core.legal_moves cimport add_moves
from freecell.solver.core.move_log cimport TO_CELL, TO_COLUMN, TO_HOME, Move, MoveLog
from freecell.solver.core.plain_position cimport MAX_CELLS
from freecell.solver.core.position cimport (
    Layout,
    Position,
    card_over,
    cards_under,
    column_ends,
    feet,
    fitted_over,
    play,
)
from freecell.solver.verdict.twin_swaps cimport swap_twins, with_twins

cdef enum:
    MOST_REACHES = 548  # 8 home, 96 onto cards, 52 in place of each of 8 feet
    HOME_BY_SWAP = 67  # it trades places with its twin first: see twin_swaps.pxd
    INSTEAD_OF = 128  # added to a foot card: into its column, once that is emptied


cdef inline Cards cards_over(const Position* p, const Layout* layout, Cards card) noexcept nogil:
    """All the cards that lie on this one."""
    cdef Cards cards = 0
    while not card & p.exposed:
        card = card_over(p, layout, card)
        cards |= card
    return cards


cdef inline int list_reaches(
    const Position* p, const Layout* layout, Cards swappable, Move* moves
) noexcept nogil:
    """Fill in the reaches that the free cells allow, and return how many there are."""
    cdef Cards within[MAX_CELLS + 1]  # the cards that so many parkings can expose
    cdef Cards layer = p.exposed, others, movers, targets, target, over, bottoms = feet(p)
    cdef int depth, count, room = p.free_cells
    within[0] = layer
    for depth in range(room):
        layer = cards_under(p, layout, layer)
        within[depth + 1] = within[depth] | layer

    count = add_moves(moves, 0, within[room] & next_home(p.home), TO_HOME)
    count = add_moves(
        moves, count, twins(within[room]) & next_home(p.home) & swappable, HOME_BY_SWAP
    )
    if p.free_columns:
        count = add_moves(moves, count, within[room] & ~bottoms, TO_COLUMN)
    layer = column_ends(p)
    over = 0
    for depth in range(room + 1):
        if depth:
            over = within[depth - 1]
            layer = within[depth] ^ over
        # A card may come from another column, or be one of those parked off the target.
        others = within[room - depth]
        movers = others | over
        targets = layer & (movers & ~p.straight | twins(movers & ~p.crossed)) >> 1
        while targets:
            target = one_of(targets)
            targets ^= target
            movers = children(target) & (others | cards_over(p, layout, target))
            movers &= ~fitted_over(p, target)
            count = add_moves(moves, count, movers, first_bit(target))
        targets = layer & bottoms if depth < room and not p.free_columns else 0
        while targets:
            target = one_of(targets)
            targets ^= target
            movers = (within[room - depth - 1] | cards_over(p, layout, target)) & ~bottoms
            count = add_moves(moves, count, movers, INSTEAD_OF + first_bit(target))
    return count


cdef inline void uncover(Position* p, const Layout* layout, int card, MoveLog* line) noexcept nogil:
    cdef Cards last
    while not bit_of(card) & p.exposed:
        last = card_over(p, layout, bit_of(card))
        while not last & p.exposed:
            last = card_over(p, layout, last)
        play(p, layout, first_bit(last), TO_CELL, line)


cdef inline bint reach(Position* p, const Layout* layout, Move move, MoveLog* line) noexcept nogil:
    """Play one. False if its card lay beneath its own destination, which is then parked."""
    cdef int to = move.to
    if to == HOME_BY_SWAP:
        swap_twins(p, with_twins(bit_of(move.card)))
        to = TO_HOME
    uncover(p, layout, move.card, line)
    if to < TO_COLUMN:
        if p.parked >> to & 1:
            return False
        uncover(p, layout, to, line)
    elif to >= INSTEAD_OF:
        uncover(p, layout, to - INSTEAD_OF, line)
        play(p, layout, to - INSTEAD_OF, TO_CELL, line)
        to = TO_COLUMN
    play(p, layout, move.card, to, line)
    return True
