# A score estimates how far a position is from the win. It decides only the order of a search, never
# a verdict. It is a sum of table look-ups: how badly each misfit blocks, how deep the next cards
# for home lie, what is parked, and how much room is left. weights.pxd lists the tables.

from libc.stdint cimport uint8_t

from freecell.solver.core.card_sets cimport (
    BY_SUIT,
    DECK_SIZE,
    Cards,
    bit_of,
    children,
    first_bit,
    next_home,
    next_in_suit,
    parents,
    rank_of,
    suit_of,
)
from freecell.solver.core.plain_position cimport MAX_COLUMNS, PlainPosition
from freecell.solver.core.position cimport (
    PILE_BITS,
    Layout,
    Position,
    column_ends,
    feet,
    fitted_under,
)
from freecell.solver.scoring.weights cimport PositionWeights, RunWeights, Weights

cdef enum:
    USUAL_COLUMNS = 8

# The weights, worked out for the cards of one start.
cdef struct Scorer:
    const Weights* weights
    const Layout* layout
    int pile_cost[MAX_COLUMNS][64]  # by how many misfits are left in it
    Cards buried[MAX_COLUMNS][64]  # likewise, the cards beneath them
    int dig_cost[64]
    uint8_t blocks[64]
    uint8_t column[64]
    const uint8_t* depths[64]  # the misfits on it, by those left in its column: a view of `ramp`
    uint8_t ramp[2 * DECK_SIZE]  # a deck of zeros, then 0, 1, 2, 3, 4, 5, 5, 5 and so on

# What is left of the start's columns in one position.
cdef struct Piles:
    uint8_t levels[MAX_COLUMNS]
    Cards buried  # the cards that have a misfit somewhere on them
    int cost


cdef inline int at_most(int value, int limit) noexcept nogil:
    return value if value < limit else limit


cdef inline void prepare_scorer(
    Scorer* scorer, const Weights* weights, const PlainPosition* plain, const Layout* layout,
    Cards misfits,
) noexcept nogil:
    cdef const PositionWeights* w = &weights.position
    cdef int column, index, card, rank, suit, cost, own, level, lowest, run, blocks, other_colour
    cdef int lowest_of[4]
    cdef Cards beneath, buried
    scorer.weights = weights
    scorer.layout = layout
    for index in range(2 * DECK_SIZE):
        scorer.ramp[index] = at_most(max(index - DECK_SIZE, 0), 5)
    for card in range(64):
        scorer.column[card] = 0
        scorer.depths[card] = scorer.ramp
    for column in range(MAX_COLUMNS):
        scorer.pile_cost[column][0] = scorer.buried[column][0] = 0
    for column in range(plain.table.columns):
        cost = level = run = 0
        beneath = 0
        lowest = lowest_of[0] = lowest_of[1] = lowest_of[2] = lowest_of[3] = 14
        for index in range(plain.heights[column]):
            card = plain.columns[column][index]
            rank = rank_of(card)
            suit = suit_of(card)
            if misfits >> card & 1:
                other_colour = at_most(lowest_of[suit ^ 1], lowest_of[suit ^ 3])
                blocks = (rank > 2) & (other_colour < rank) | (rank > 3) & (lowest < rank - 1)
                blocks = lowest < rank if BY_SUIT else blocks
                blocks = 2 if lowest_of[suit] < rank else blocks
                buried = parents(bit_of(card)) & beneath
                own = (
                    w.misfit_rank[rank]
                    + w.misfit_blocks[blocks]
                    + w.misfit_outranks[(rank - lowest + 13) >> 1]
                    + w.misfit_level[at_most(level, 7)]
                    + w.misfit_on_parents[(buried != 0) + (buried & (buried - 1) != 0)]
                    + w.buried_run[at_most(run - 1, 3)]
                )
                cost += own
                level += 1
                scorer.dig_cost[card] = weights.dig.level[at_most(level, 4) - 1] - own
                run = 0
                scorer.pile_cost[column][level] = cost
                scorer.buried[column][level] = beneath
                scorer.blocks[card] = blocks
            scorer.column[card] = column
            scorer.depths[card] = scorer.ramp + DECK_SIZE - level
            run += 1
            beneath |= bit_of(card)
            lowest = at_most(lowest, rank)
            lowest_of[suit] = at_most(lowest_of[suit], rank)


cdef inline void measure_piles(
    const Position* p, const Scorer* scorer, Piles* piles
) noexcept nogil:
    piles.buried = piles.cost = 0
    # Loops of a fixed length are unrolled, and a column that the table lacks adds nothing.
    _add_piles(p, scorer, piles, 0, USUAL_COLUMNS)
    if scorer.layout.table.columns > USUAL_COLUMNS:
        _add_piles(p, scorer, piles, USUAL_COLUMNS, MAX_COLUMNS)


cdef inline void _add_piles(
    const Position* p, const Scorer* scorer, Piles* piles, int first, int end
) noexcept nogil:
    cdef int column, level
    for column in range(first, end):
        level = p.piles >> PILE_BITS * column & (1 << PILE_BITS) - 1
        piles.levels[column] = level
        piles.buried |= scorer.buried[column][level]
        piles.cost += scorer.pile_cost[column][level]


cdef inline int depth_of(int card, const Piles* piles, const Scorer* scorer) noexcept nogil:
    """How many misfits lie on a card, counting to five."""
    return scorer.depths[card][piles.levels[scorer.column[card]]]


cdef inline int parent_depth(int card, const Piles* piles, const Scorer* scorer) noexcept nogil:
    cdef int parent = (card - 1) & 63
    if BY_SUIT:
        return depth_of(parent, piles, scorer)
    return at_most(depth_of(parent, piles, scorer), depth_of(parent ^ 32, piles, scorer))


cdef inline int quick_score(
    const Position* p, const Piles* piles, const Scorer* scorer
) noexcept nogil:
    cdef const PositionWeights* w = &scorer.weights.position
    cdef int card, rank
    cdef int score = piles.cost + w.room[at_most(p.free_columns, 3)][at_most(p.free_cells, 5)]
    cdef Cards cards = next_home(p.home)
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        rank = rank_of(card)
        score += (
            w.next_rank[rank]
            + w.next_depth[at_most(rank, 4) - 1][depth_of(card, piles, scorer)]
            + w.second_depth[depth_of(next_in_suit(card), piles, scorer)]
        )
    cards = p.parked
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        score += w.parked_rank[rank_of(card)] + w.parked_wait[parent_depth(card, piles, scorer)]
    cards = feet(p) & ~piles.buried
    while cards:
        score += w.foot_rank[rank_of(first_bit(cards))]
        cards &= cards - 1
    return score


cdef inline int fine_score(const Position* p, const Scorer* scorer) noexcept nogil:
    cdef const RunWeights* w = &scorer.weights.run
    cdef Cards layer = column_ends(p), taken = children(layer), heads
    cdef int card, kind, length = 0
    cdef Piles piles
    measure_piles(p, scorer, &piles)
    cdef int score = quick_score(p, &piles, scorer)
    score += w.parked_can_move * (p.parked & taken != 0)
    while layer:
        heads = layer & ~(p.straight | p.crossed)
        while heads:
            card = first_bit(heads)
            heads &= heads - 1
            kind = scorer.blocks[card] if p.misfits >> card & 1 else 3
            score += w.length[kind][length] + w.can_move[kind] * <int>(taken >> card & 1)
            score += w.wait[kind][parent_depth(card, &piles, scorer)]
        layer = fitted_under(p, layer)
        length += length < 5
    return score
