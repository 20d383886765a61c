# The lower bound: how many moves every win still needs.
#
# Take any win, and the order in which it sends the cards home. Two kinds of move follow from that
# order alone, whatever room there is:
#
# - A misfit that lies above a card which goes home before it must be moved away. No run carries a
#   misfit, so that move is its own. With single cards the same holds of every card.
# - Under autoplay `safe`, a card that goes home before it is safe is sent by hand.
#
# So the fewest such moves, over all orders, is a lower bound. Under the other settings moves home
# are left out: with autoplay off every win has the same ones, and under `all` they are free.
#
# Pruning rule: a position is dropped if its bound is more than the moves left.
# Holds for: every variant, but the second kind of move only for building by colour. By suit every
# card is safe, so `autoplay_named` takes `safe` for `all`.
#
# The cards that the first rule counts are called blockers. Some of them cost a move in every
# order: those are the certain moves. The extra moves of the best order are a shortest path through
# the 14^4 states of the foundations. They depend only on the blockers left and the cards home, so
# the answers are stored, and many positions share one.

from freecell.solver.core.autoplay cimport Autoplay, due_home
from freecell.solver.core.card_sets cimport (
    ALL_CARDS,
    Cards,
    bit_of,
    count_cards,
    first_bit,
    next_home,
    rank_of,
    suit_of,
)
from freecell.solver.core.plain_position cimport PlainPosition
from freecell.solver.core.position cimport Position
from freecell.solver.shortest.bound_cache cimport (
    BoundCache,
    bound_key,
    cache_answer,
    cached_answer,
    prefetch_answer,
)

cdef enum:
    BEST_ORDERS = 1 << 14

# The cards that may move.
cdef struct Allowed:
    Cards away  # to anywhere but home
    Cards home  # before autoplay would take them

# A cached answer of forced_moves.pxd. An empty one is all zero, which no `home` is.
cdef struct BestOrders:
    Cards blockers
    Cards home
    Allowed allowed

cdef struct LowerBound:
    # By card, at the start. Whatever is beneath a misfit is still as it was then.
    Cards above[64]
    Cards below[64]
    Cards lower_in_suit[64]
    # Above a lower card of its suit, so it must be moved away.
    Cards must_move
    # Under `safe`, above a lower card of the other colour, so it is never safe where it lies: it is
    # either moved away or sent home by hand. Whichever comes first is a certain move.
    Cards must_touch
    Cards fitted  # with single cards, those that start on a card that they fit, under a misfit
    bint counts_home_moves
    bint single_cards
    BoundCache known  # twice a bound on `extra_moves`, and one more if it is exact
    BestOrders* best_orders  # a cache, in which each answer overwrites the last in its slot


cdef inline void prepare_bound(
    LowerBound* bound, const PlainPosition* plain, Cards misfits, Autoplay autoplay,
    bint single_cards,
) noexcept nogil:
    cdef int column, index, other, card, under
    cdef Cards bit
    bound.counts_home_moves = autoplay == Autoplay.SAFE
    bound.single_cards = single_cards
    for card in range(64):
        for other in range(64):
            if suit_of(other) == suit_of(card) and rank_of(other) < rank_of(card):
                bound.lower_in_suit[card] |= bit_of(other) & ALL_CARDS
    for column in range(plain.table.columns):
        for index in range(plain.heights[column]):
            card = plain.columns[column][index]
            bit = bit_of(card)
            for other in range(index):
                under = plain.columns[column][other]
                bound.above[under] |= bit
                bound.below[card] |= bit_of(under)
                if single_cards and other and bit & misfits:
                    bound.fitted |= bit_of(under) & ~misfits
                if bound.counts_home_moves and _waits_for(card, under):
                    bound.must_touch |= bit
            if bound.below[card] & bound.lower_in_suit[card]:
                bound.must_move |= bit
    bound.must_touch &= ~bound.must_move


cdef inline bint _waits_for(int card, int other) noexcept nogil:
    """Whether autoplay `safe` takes a card only once the other one is home."""
    return (suit_of(card) ^ suit_of(other)) & 1 and rank_of(card) > max(rank_of(other), 2)


cdef inline Cards blockers_in(const LowerBound* bound, const Position* p) noexcept nogil:
    cdef Cards blockers = p.misfits, cards = bound.fitted
    while cards:
        if bound.above[first_bit(cards)] & p.misfits:
            blockers |= bit_of(first_bit(cards))
        cards &= cards - 1
    return blockers


cdef inline int certain_moves(const LowerBound* bound, Cards blockers) noexcept nogil:
    return count_cards(blockers & (bound.must_move | bound.must_touch))


cdef inline Cards free_to_go(const LowerBound* bound, Cards blockers, Cards home) noexcept nogil:
    """The next cards for home whose move there costs nothing more."""
    if not bound.counts_home_moves:
        return next_home(home) & ALL_CARDS
    cdef Cards already_counted = next_home(home) & blockers & bound.must_touch
    return (due_home(home, Autoplay.SAFE) | already_counted) & ALL_CARDS


cdef inline Cards unhindered_cards(
    const LowerBound* bound, Cards blockers, Cards home
) noexcept nogil:
    """These may as well go first: they move nothing away, and only make others safe sooner."""
    cdef Cards unhindered = 0, cards = free_to_go(bound, blockers, home)
    while cards:
        if not bound.above[first_bit(cards)] & blockers:
            unhindered |= bit_of(first_bit(cards))
        cards &= cards - 1
    return unhindered


cdef inline int extra_moves(
    LowerBound* bound, Cards blockers, Cards home, int limit
) noexcept nogil:
    """What the best order costs besides `certain_moves`, if that is within the limit.

    Otherwise a lower bound on it, which is over the limit. `must_move` makes no difference here, so
    callers leave it out of `blockers`, and many positions share an answer.
    """
    cdef int known = cached_answer(&bound.known, bound_key(blockers, home))
    if known & 1 | (known >> 1 > limit):
        return known >> 1
    return _compute_extra_moves(bound, blockers, home, known >> 1, limit)


cdef inline int _compute_extra_moves(
    LowerBound* bound, Cards blockers, Cards home, int extra, int limit
) noexcept nogil:
    """Raise `extra`, which is known to be a lower bound, to what `extra_moves` gives."""
    if not blockers & ~bound.must_touch:
        return 0
    cdef Cards unhindered = unhindered_cards(bound, blockers, home)
    if unhindered:
        extra = extra_moves(bound, blockers & ~unhindered, home | unhindered, limit)
    else:
        while extra <= limit and not _some_order_costs(bound, blockers, home, extra):
            extra += 1
    cache_answer(&bound.known, bound_key(blockers, home), 2 * extra + (extra <= limit))
    return extra


cdef inline bint _some_order_costs(
    LowerBound* bound, Cards blockers, Cards home, int limit
) noexcept nogil:
    cdef Cards bit, moved, free = free_to_go(bound, blockers, home)
    cdef Cards cards = next_home(home) & ALL_CARDS
    cdef int left
    while cards:
        bit = bit_of(first_bit(cards))
        moved = bound.above[first_bit(cards)] & blockers
        cards ^= bit
        left = limit - count_cards(moved & ~bound.must_touch) - (free & bit == 0)
        if left >= 0 and extra_moves(bound, blockers & ~moved & ~bit, home | bit, left) <= left:
            return True
    return False


cdef inline void prefetch_bound(const LowerBound* bound, const Position* p) noexcept nogil:
    """Start loading the entry that `moves_needed` will look up."""
    prefetch_answer(&bound.known, bound_key(blockers_in(bound, p) & ~bound.must_move, p.home))


cdef inline int moves_needed(LowerBound* bound, const Position* p, int limit) noexcept nogil:
    """The lower bound. Once it is known to be over the limit, it is not worked out further."""
    cdef Cards blockers = blockers_in(bound, p)
    cdef int certain = certain_moves(bound, blockers)
    if certain > limit:
        return certain
    return certain + extra_moves(bound, blockers & ~bound.must_move, p.home, limit - certain)
