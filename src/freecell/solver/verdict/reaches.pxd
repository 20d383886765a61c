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
# can. None of this holds under an autoplay that may take a card that is still needed.
# Holds for: every variant, but see the next rule.
#
# A run of unlimited length cannot always be moved one card at a time. So there a reach moves its
# card with the whole run that lies on it, and parks only what lies on that run.
#
# Pruning rule: no shorter part of the run need be moved. Cards that were parked off its end can
# ride along instead, and be parked from their new column.
# Holds for: unlimited runs.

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
    fitted_under,
    play,
)
from freecell.solver.verdict.twin_swaps cimport swap_twins, with_twins

cdef enum:
    MOST_REACHES = 624  # 8 home, 96 onto cards, 52 in place of each of 10 feet
    HOME_BY_SWAP = 67  # it trades places with its twin first: see twin_swaps.pxd
    INSTEAD_OF = 128  # added to a foot card: into its column, once that is emptied


cdef inline Cards cards_over(const Position* p, const Layout* layout, Cards card) noexcept nogil:
    """All the cards that lie on this one."""
    cdef Cards cards = 0
    while not card & p.exposed:
        card = card_over(p, layout, card)
        cards |= card
    return cards


cdef inline Cards with_their_runs(const Position* p, Cards ends) noexcept nogil:
    """These cards, and every card that heads a run which ends in one of them."""
    cdef Cards heads = 0
    while ends:
        heads |= ends
        ends = fitted_under(p, ends) & ~heads
    return heads


cdef inline int list_reaches(
    const Position* p, const Layout* layout, Cards swappable, Move* moves
) noexcept nogil:
    """Fill in the reaches that the free cells allow, and return how many there are."""
    cdef Cards within[MAX_CELLS + 1]  # the cards that so many parkings can expose
    cdef Cards run_heads[MAX_CELLS + 1]
    cdef Cards* movable = within  # the cards that can move after so many parkings
    cdef Cards layer = p.exposed, others, movers, targets, target, over, bottoms = feet(p)
    cdef Cards starters = layout.starters & ~bottoms
    cdef int depth, count, room = p.free_cells
    within[0] = layer
    for depth in range(room):
        layer = cards_under(p, layout, layer)
        within[depth + 1] = within[depth] | layer
    if layout.table.unlimited_runs:
        movable = run_heads
        for depth in range(room + 1):
            movable[depth] = with_their_runs(p, within[depth])

    count = add_moves(moves, 0, within[room] & next_home(p.home), TO_HOME)
    count = add_moves(
        moves, count, twins(within[room]) & next_home(p.home) & swappable, HOME_BY_SWAP
    )
    if p.free_columns:
        count = add_moves(moves, count, movable[room] & starters, TO_COLUMN)
    layer = column_ends(p)
    over = 0
    for depth in range(room + 1):
        if depth:
            over = within[depth - 1]
            layer = within[depth] ^ over
        # A card may come from another column, or be one of those parked off the target.
        others = movable[room - depth]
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
            movers = (movable[room - depth - 1] | cards_over(p, layout, target)) & starters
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
    cdef Cards end = bit_of(move.card)
    if to == HOME_BY_SWAP:
        swap_twins(p, with_twins(bit_of(move.card)))
        to = TO_HOME
    if layout.table.unlimited_runs and to != TO_HOME:
        while fitted_over(p, end):
            end = fitted_over(p, end)
    uncover(p, layout, first_bit(end), line)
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
