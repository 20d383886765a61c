# How far a position looks from the win. A score only orders a search; it never prunes.
# Each weight is a cost, looked up by what the comments name. `tuning/` finds their values.

from libc.stdint cimport uint8_t

from freecell.solver.bits cimport (
    Cards,
    children,
    first_bit,
    next_home,
    only,
    parents,
    rank_of,
    suit_of,
)
from freecell.solver.board cimport COLUMNS, Board
from freecell.solver.position cimport Layout, Position, column_ends, feet, fitted_under

# The two-way tables have one shape, because Cython 3 mixes up their sizes when reading others.
cdef struct Weights:
    # For each misfit:
    int misfit_rank[14]
    int misfit_blocks[3]  # nothing; a card that `safe` sends home before it; its own suit
    int misfit_outranks[13]  # by how much it outranks the lowest card beneath it, in halves
    int misfit_level[8]  # the misfits beneath it
    int misfit_on_parents[3]  # how many of the cards that it fits on are beneath it
    int buried_run[4]  # how many cards are in the run that it lies on
    # For each suit:
    int next_rank[14]  # the rank that its foundation needs
    int next_depth[7]  # the misfits on that card
    int low_next_depth[7]  # more, by those on the lowest ranks
    int second_depth[7]  # the misfits on the card after that
    # For each card in a cell, and at the foot of a column:
    int parked_rank[14]
    int parked_wait[8]  # the misfits on the nearer of its parents
    int foot_rank[14]
    # Once:
    int room[4][6]  # the empty columns and the free cells
    # Only in `fine_score`, for the run at the end of each column:
    int run_length[4][6]  # what it starts with (`misfit_blocks`, or a foot) and its length
    int run_can_move[4]  # likewise, if a column takes it
    int run_waits[4][6]  # likewise, and the misfits on the nearer of its parents
    int parked_can_move

# The weights, worked out for the cards of one start.
cdef struct Scorer:
    const Weights* weights
    const Layout* layout
    int pile_cost[COLUMNS][64]  # by how many misfits are left in it
    uint8_t blocks[64]


cdef inline int at_most(int value, int limit) noexcept nogil:
    return value if value < limit else limit


cdef inline void prepare_scorer(
    Scorer* scorer, const Weights* w, const Board* board, const Layout* layout, Cards misfits
) noexcept nogil:
    cdef int column, index, card, rank, suit, cost, level, lowest, run, blocks, other_colour
    cdef int lowest_of[4]
    cdef Cards beneath, buried
    scorer.weights = w
    scorer.layout = layout
    for column in range(COLUMNS):
        cost = level = run = 0
        beneath = 0
        lowest = lowest_of[0] = lowest_of[1] = lowest_of[2] = lowest_of[3] = 14
        scorer.pile_cost[column][0] = 0
        for index in range(board.heights[column]):
            card = board.columns[column][index]
            rank = rank_of(card)
            suit = suit_of(card)
            if misfits >> card & 1:
                other_colour = at_most(lowest_of[suit ^ 1], lowest_of[suit ^ 3])
                blocks = (rank > 2) & (other_colour < rank) | (rank > 3) & (lowest < rank - 1)
                blocks = 2 if lowest_of[suit] < rank else blocks
                buried = parents(only(card)) & beneath
                cost += (
                    w.misfit_rank[rank]
                    + w.misfit_blocks[blocks]
                    + w.misfit_outranks[(rank - lowest + 13) >> 1]
                    + w.misfit_level[at_most(level, 7)]
                    + w.misfit_on_parents[(buried != 0) + (buried & (buried - 1) != 0)]
                    + w.buried_run[at_most(run - 1, 3)]
                )
                level += 1
                run = 0
                scorer.pile_cost[column][level] = cost
                scorer.blocks[card] = blocks
            run += 1
            beneath |= only(card)
            lowest = at_most(lowest, rank)
            lowest_of[suit] = at_most(lowest_of[suit], rank)


cdef inline int depth_of(const Position* p, const Layout* layout, int card) noexcept nogil:
    """How many misfits lie on a card."""
    cdef int depth = <int>(p.piles >> layout.pile_shift[card] & 255) - layout.pile_level[card]
    return depth if depth > 0 else 0


cdef inline int parent_depth(const Position* p, const Layout* layout, int card) noexcept nogil:
    cdef int parent = (card - 1) & 63
    return at_most(depth_of(p, layout, parent), depth_of(p, layout, parent ^ 32))


cdef inline int quick_score(const Position* p, const Scorer* scorer) noexcept nogil:
    cdef const Weights* w = scorer.weights
    cdef const Layout* layout = scorer.layout
    cdef int column, card, depth, rank
    cdef int score = w.room[at_most(p.free_columns, 3)][at_most(p.free_cells, 5)]
    cdef Cards cards = next_home(p.home)
    for column in range(COLUMNS):
        score += scorer.pile_cost[column][p.piles >> 8 * column & 255]
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        rank = rank_of(card)
        depth = at_most(depth_of(p, layout, card), 6)
        score += w.next_rank[rank] + w.next_depth[depth] + w.low_next_depth[depth] * (rank < 3)
        score += w.second_depth[at_most(depth_of(p, layout, (card + 15) & 63), 6)]
    cards = p.parked
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        score += w.parked_rank[rank_of(card)]
        score += w.parked_wait[at_most(parent_depth(p, layout, card), 7)]
    cards = feet(p)
    while cards:
        score += w.foot_rank[rank_of(first_bit(cards))]
        cards &= cards - 1
    return score


cdef inline int fine_score(const Position* p, const Scorer* scorer) noexcept nogil:
    cdef const Weights* w = scorer.weights
    cdef Cards layer = column_ends(p), taken = children(layer), heads
    cdef int card, kind, length = 0, score = quick_score(p, scorer)
    score += w.parked_can_move * (p.parked & taken != 0)
    while layer:
        heads = layer & ~(p.straight | p.crossed)
        while heads:
            card = first_bit(heads)
            heads &= heads - 1
            kind = scorer.blocks[card] if p.misfits >> card & 1 else 3
            score += w.run_length[kind][length] + w.run_can_move[kind] * <int>(taken >> card & 1)
            score += w.run_waits[kind][at_most(parent_depth(p, scorer.layout, card), 5)]
        layer = fitted_under(p, layer)
        length += length < 5
    return score
