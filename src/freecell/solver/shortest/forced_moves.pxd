# The only moves that a win can have if its length equals the lower bound.
#
# Pruning rule: the order in which such a win sends the cards home is one of the best orders of
# lower_bound.pxd, and the win has the moves that this order forces and no other. So a card is moved
# away, or sent home by hand, only if some best order has that move, and it is moved away only once.
# Holds for: every variant.

from freecell.solver.core.card_sets cimport (
    ALL_CARDS,
    Cards,
    count_cards,
    first_bit,
    mix_bits,
    next_home,
    one_of,
)
from freecell.solver.core.position cimport Position
from freecell.solver.shortest.lower_bound cimport (
    BEST_ORDERS,
    Allowed,
    BestOrders,
    LowerBound,
    blockers_in,
    certain_moves,
    extra_moves,
    free_to_go,
    unhindered_cards,
)


cdef inline Allowed forced_moves(LowerBound* bound, const Position* p, int moves) noexcept nogil:
    """`moves` must be the position's lower bound."""
    cdef Cards blockers = blockers_in(bound, p)
    cdef Allowed extra = _in_best_orders(
        bound, blockers & ~bound.must_move, p.home, moves - certain_moves(bound, blockers)
    )
    return Allowed(
        extra.away | blockers & (bound.must_move | bound.must_touch),
        extra.home | blockers & bound.must_touch if bound.counts_home_moves else ALL_CARDS,
    )


cdef inline Allowed _in_best_orders(
    LowerBound* bound, Cards blockers, Cards home, int extra
) noexcept nogil:
    """The moves that `extra_moves` counts in any of the best orders, which cost `extra`."""
    cdef size_t slot = (mix_bits(mix_bits(blockers) + home) >> 32) % BEST_ORDERS
    cdef BestOrders* known = bound.best_orders + slot
    if known.blockers ^ blockers | known.home ^ home:
        known[0] = BestOrders(blockers, home, _collect_moves(bound, blockers, home, extra))
    return known.allowed


cdef inline Allowed _collect_moves(
    LowerBound* bound, Cards blockers, Cards home, int extra
) noexcept nogil:
    cdef Allowed later, allowed = Allowed(0, 0)
    if extra == 0:
        return allowed
    cdef Cards bit, moved, rest, cards = unhindered_cards(bound, blockers, home)
    cdef Cards free = free_to_go(bound, blockers, home)
    cdef int left
    # Putting these first adds no move to an order, so it takes none from a best one.
    if cards:
        return _in_best_orders(bound, blockers & ~cards, home | cards, extra)
    cards = next_home(home) & ALL_CARDS
    while cards:
        bit = one_of(cards)
        cards ^= bit
        moved = bound.above[first_bit(bit)] & blockers
        rest = blockers & ~moved & ~bit
        left = extra - count_cards(moved & ~bound.must_touch) - (free & bit == 0)
        if left >= 0 and extra_moves(bound, rest, home | bit, left) <= left:
            later = _in_best_orders(bound, rest, home | bit, left)
            allowed.away |= later.away | moved
            allowed.home |= later.home | bit & ~free
    return allowed
