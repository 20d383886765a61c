# A position as the searches hold it: what each card lies on. That leaves out the order of the
# columns and of the cells, which makes no difference to the game.
#
# A misfit is a card that still lies where it started, on a card that it does not fit. No move
# makes a new one, so whatever is beneath a misfit is known from the start: see `Layout`.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from freecell.solver.core.card_sets cimport (
    ALL_CARDS,
    BY_SUIT,
    KING,
    KINGS,
    Cards,
    bit_of,
    card_of,
    first_bit,
    mix_bits,
    rotate,
    twins,
)
from freecell.solver.core.move_log cimport TO_CELL, TO_COLUMN, TO_HOME, Move, MoveLog, log_move
from freecell.solver.core.plain_position cimport PlainPosition, Table

cdef enum:
    PILE_BITS = 6

# It fills one cache line. A card in none of the first five sets is at the foot of a column.
cdef struct Position:
    Cards home
    Cards parked  # in a cell
    Cards misfits
    Cards straight  # on the parent in its own lane
    Cards crossed  # on that parent's twin, so never by suit
    Cards exposed  # nothing lies on it; parked cards too
    uint64_t piles  # `PILE_BITS` for each column of the start: the misfits left in it
    uint8_t free_cells
    uint8_t free_columns
    Move last_move  # the move by which the search came here
    uint32_t came_from  # the index of the position in which that move was made

# What no move changes: the rules of the table, and where each card lay at the start.
cdef struct Layout:
    Table table
    Cards starters  # the cards that an empty column takes
    int least_run  # the longest run when there is no room at all
    int doubling_mask  # all ones if each empty column doubles that, and otherwise zero
    Cards under[64]
    Cards over[64]
    uint64_t pile_unit[64]  # a one in its column's part of `piles`


cdef inline void lay_out(
    const PlainPosition* plain, Layout* layout, Position* start
) noexcept nogil:
    cdef int column, index, card, level, suit, rank
    cdef Cards bit, under, straight, crossed, misfit
    memset(start, 0, sizeof(Position))
    memset(layout, 0, sizeof(Layout))
    layout.table = plain.table
    layout.starters = KINGS if plain.table.kings_only else ALL_CARDS
    layout.least_run = KING if plain.table.unlimited_runs else 1
    layout.doubling_mask = 0 if plain.table.kings_only else -1
    start.home = ~ALL_CARDS
    for suit in range(4):
        for rank in range(plain.home_ranks[suit]):
            start.home |= bit_of(card_of(rank + 1, suit))
    for index in range(plain.parked_count):
        start.parked |= bit_of(plain.parked[index])
    start.exposed = start.parked
    start.free_cells = plain.table.cells - plain.parked_count
    for column in range(plain.table.columns):
        level = 0
        under = 0
        for index in range(plain.heights[column]):
            card = plain.columns[column][index]
            bit = bit_of(card)
            if under:
                straight = bit & under << 1
                crossed = bit & twins(under) << 1
                misfit = bit ^ straight ^ crossed
                start.straight |= straight
                start.crossed |= crossed
                start.misfits |= misfit
                level += misfit != 0
                layout.over[first_bit(under)] = bit
            layout.under[card] = under
            layout.pile_unit[card] = <uint64_t>1 << PILE_BITS * column
            under = bit
        start.exposed |= under
        start.free_columns += under == 0
        start.piles |= <uint64_t>level << PILE_BITS * column


cdef inline bint is_won(const Position* p) noexcept nogil:
    return p.exposed == 0


cdef inline Cards column_ends(const Position* p) noexcept nogil:
    return p.exposed ^ p.parked


cdef inline Cards feet(const Position* p) noexcept nogil:
    return ~(p.home | p.parked | p.misfits | p.straight | p.crossed)


cdef inline Cards fitted_under(const Position* p, Cards cards) noexcept nogil:
    """The cards that these lie on and fit."""
    return (cards & p.straight | twins(cards & p.crossed)) >> 1


cdef inline Cards fitted_over(const Position* p, Cards cards) noexcept nogil:
    """The cards that lie on these and fit."""
    return cards << 1 & p.straight | twins(cards) << 1 & p.crossed


cdef inline Cards cards_under(const Position* p, const Layout* layout, Cards cards) noexcept nogil:
    """The cards that these lie on directly."""
    cdef Cards under = fitted_under(p, cards)
    cards &= p.misfits
    while cards:
        under |= layout.under[first_bit(cards)]
        cards &= cards - 1
    return under


cdef inline Cards card_over(const Position* p, const Layout* layout, Cards card) noexcept nogil:
    """The card that lies directly on this one, if any."""
    return fitted_over(p, card) | layout.over[first_bit(card)] & p.misfits


cdef inline int run_limit(const Layout* layout, int cells, int columns) noexcept nogil:
    """How many cards move as one, with so many empty cells and spare empty columns."""
    return (cells + layout.least_run) << (columns & layout.doubling_mask)


cdef inline int longest_run(
    const Position* p, const Layout* layout, bint to_empty_column
) noexcept nogil:
    return run_limit(layout, p.free_cells, p.free_columns - to_empty_column)


cdef inline void lift(Position* p, const Layout* layout, int card) noexcept nogil:
    """Take a card off what it lies on. A run on it stays on it."""
    cdef Cards bit = bit_of(card)
    cdef uint64_t is_misfit = p.misfits >> card & 1
    cdef uint64_t is_parked = p.parked >> card & 1
    cdef Cards uncovered = fitted_under(p, bit) | layout.under[card] & (0 - is_misfit)
    p.exposed |= uncovered
    p.piles -= layout.pile_unit[card] & (0 - is_misfit)
    p.free_cells += is_parked
    p.free_columns += (uncovered | is_parked) == 0
    p.parked &= ~bit
    p.misfits &= ~bit
    p.straight &= ~bit
    p.crossed &= ~bit


cdef inline void play(
    Position* p, const Layout* layout, int card, int to, MoveLog* line
) noexcept nogil:
    """Make a move that is known to be legal."""
    cdef Cards bit = bit_of(card), straight
    log_move(line, card, to)
    lift(p, layout, card)
    if to == TO_HOME:
        p.home |= bit
        p.exposed ^= bit
    elif to == TO_CELL:
        p.parked |= bit
        p.free_cells -= 1
    elif to == TO_COLUMN:
        p.free_columns -= 1
    else:
        straight = bit if BY_SUIT else bit & bit_of(to) << 1
        p.straight |= straight
        p.crossed |= bit ^ straight
        p.exposed ^= bit_of(to)


cdef inline bint same_position(const Position* p, const Position* q) noexcept nogil:
    return not (
        p.home ^ q.home
        | p.parked ^ q.parked
        | p.misfits ^ q.misfits
        | p.straight ^ q.straight
        | p.crossed ^ q.crossed
    )


cdef inline uint64_t hash_position(const Position* p) noexcept nogil:
    # Two of the three bits that tell a card's six states apart go into each word.
    return mix_bits(
        mix_bits(p.home | p.misfits | p.crossed)
        + (p.parked | p.misfits) * 0xC2B2AE3D27D4EB4FULL
        + rotate((p.straight | p.crossed) * 0xD6E8FEB86659FD93ULL, 32)
    )
