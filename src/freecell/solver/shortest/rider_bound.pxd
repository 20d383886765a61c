# A tighter lower bound, which also counts riders: the cards of the run that a misfit heads.
# It follows lower_bound.pxd, with one more kind of move that an order of going home forces:
#
# - With single cards, a rider above a card that goes home before it must be moved away.
# - With runs, a card of the run that goes home before a rider above it needs some move of that
#   run's cards. It is charged to the misfit, so once at most.
#
# Riders come and go with every move, so this is worked out afresh for a position.
#
# Pruning rule: a position is dropped if this bound is more than the moves left.
# Holds for: every variant.

from libc.stdint cimport uint64_t

from freecell.solver.core.card_sets cimport (
    ALL_CARDS,
    BY_SUIT,
    Cards,
    bit_of,
    count_cards,
    first_bit,
    mix_bits,
    next_home,
)
from freecell.solver.core.position cimport Position, fitted_over, fitted_under
from freecell.solver.shortest.lower_bound cimport (
    LowerBound,
    blockers_in,
    certain_moves,
    extra_moves,
)

cdef enum:
    DEAD_ENDS = 1024

# A state of the foundations from which no order fits the limit. Within one position, the cards that
# are home decide which others have been moved away, so they are all the key that it needs.
cdef struct DeadEnd:
    Cards home
    uint64_t generation
    int limit

cdef struct Riders:
    Cards covered  # the cards for which the next two are filled in
    Cards above[64]  # the riders above a card
    Cards head[64]  # the misfit that heads its run
    uint64_t generation  # counts the positions, so that dead ends need no clearing
    DeadEnd dead_ends[DEAD_ENDS]


cdef inline bint riders_count(const LowerBound* bound) noexcept nogil:
    """False where they would add nothing: runs whose cards wait for their riders anyway."""
    return bound.single_cards or not (BY_SUIT or bound.counts_home_moves)


cdef inline bint riders_allow(
    Riders* riders, LowerBound* bound, const Position* p, int moves
) noexcept nogil:
    """False only if no win has so few moves."""
    cdef Cards blockers = blockers_in(bound, p), loose = 0, run
    cdef Cards heads = fitted_under(p, ALL_CARDS) & p.misfits
    cdef int head
    moves -= certain_moves(bound, blockers)
    riders.covered = 0
    riders.generation += 1
    if not bound.single_cards:
        heads &= ~bound.must_move
    while heads:
        head = first_bit(heads)
        heads &= heads - 1
        if not bound.single_cards:
            _note_run(riders, p, head)
            loose |= bit_of(head)
        elif not bound.above[head] & p.misfits:  # buried riders are blockers already
            run = _note_run(riders, p, head)
            _note_riders_above(riders, bound.below[head], run)
            while run:
                if bound.below[head] & bound.lower_in_suit[first_bit(run)]:
                    moves -= 1
                else:
                    loose |= bit_of(first_bit(run))
                run &= run - 1
    return moves >= 0 and _some_order_fits(
        riders, bound, blockers & ~bound.must_move, loose, p.home, moves
    )


cdef inline Cards _note_run(Riders* riders, const Position* p, int head) noexcept nogil:
    """Fill in the cards of a misfit's run, and return its riders."""
    cdef Cards bit = bit_of(head), run = 0
    while bit:
        run |= bit
        bit = fitted_over(p, bit)
    riders.covered |= run
    bit = bit_of(head)
    while bit:
        run ^= bit
        riders.above[first_bit(bit)] = run
        riders.head[first_bit(bit)] = bit_of(head)
        bit = fitted_over(p, bit)
    return riders.above[head]


cdef inline void _note_riders_above(Riders* riders, Cards cards, Cards run) noexcept nogil:
    riders.covered |= cards
    while cards:
        riders.above[first_bit(cards)] = run
        cards &= cards - 1


cdef inline Cards _in_the_way(
    const Riders* riders, const LowerBound* bound, int card, Cards blockers, Cards loose, Cards home
) noexcept nogil:
    cdef Cards cards = bound.above[card] & blockers
    if not riders.covered >> card & 1:
        return cards
    if bound.single_cards:
        return cards | riders.above[card] & loose
    return cards | riders.head[card] & loose if riders.above[card] & ~home else cards


cdef inline bint _some_order_fits(
    Riders* riders, LowerBound* bound, Cards blockers, Cards loose, Cards home, int limit
) noexcept nogil:
    """`loose` are the cards that riders may yet add to the count, at one move each."""
    cdef Cards bit, cards, gone, unhindered = ALL_CARDS
    cdef int extra, left
    while unhindered and loose:
        unhindered = 0
        cards = next_home(home) & ALL_CARDS
        while cards:
            if not _in_the_way(riders, bound, first_bit(cards), blockers, loose, home):
                unhindered |= bit_of(first_bit(cards))
            cards &= cards - 1
        home |= unhindered
        blockers &= ~unhindered
        loose &= ~unhindered
    extra = extra_moves(bound, blockers, home, limit)
    if extra > limit or extra + count_cards(loose) <= limit:
        return extra <= limit
    cdef DeadEnd* dead_end = &riders.dead_ends[(mix_bits(home) >> 32) % DEAD_ENDS]
    if (
        dead_end.generation == riders.generation
        and dead_end.home == home
        and dead_end.limit >= limit
    ):
        return False
    cards = next_home(home) & ALL_CARDS
    while cards:
        bit = bit_of(first_bit(cards))
        gone = _in_the_way(riders, bound, first_bit(cards), blockers, loose, home)
        cards ^= bit
        left = limit - count_cards(gone)
        gone |= bit
        if left >= 0 and _some_order_fits(
            riders, bound, blockers & ~gone, loose & ~gone, home | bit, left
        ):
            return True
    dead_end.home = home
    dead_end.generation = riders.generation
    dead_end.limit = limit
    return False
