# The table as plain piles: what a search starts from, and what its line is checked on.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from freecell.solver.core.card_sets cimport DECK_SIZE, card_of

cdef enum:
    MAX_COLUMNS = 10
    MAX_CELLS = 8

# The numbers and rules of a table. The way of building is not here, since it is compiled in.
cdef struct Table:
    int columns
    int cells
    int dealt_cells  # how many cards a deal puts into the cells
    bint kings_only
    bint unlimited_runs

cdef struct PlainPosition:
    Table table
    uint8_t columns[MAX_COLUMNS][DECK_SIZE]
    int heights[MAX_COLUMNS]
    uint8_t parked[MAX_CELLS]
    int parked_count
    int home_ranks[4]


cdef inline int card_from_deck(int index) noexcept nogil:
    """The card at that index of AC AD AH AS 2C and so on."""
    return card_of((index >> 2) + 1, (index & 3) ^ (index >> 1 & 1))


cdef inline void deal(PlainPosition* plain, uint64_t number) noexcept nogil:
    """Lay out a numbered deal on the table that `plain` has."""
    cdef uint8_t deck[DECK_SIZE]
    cdef uint32_t seed = <uint32_t>number, draw, left
    cdef uint32_t kept = 0x7FFF if number >> 31 == 0 else 0xFFFF
    cdef uint32_t forced = 0x8000 if number >> 31 == 1 else 0
    cdef uint32_t added = number >> 32 != 0
    cdef int index, column = 0
    for index in range(DECK_SIZE):
        deck[index] = card_from_deck(index)
    memset(plain.heights, 0, sizeof(plain.heights))
    memset(plain.home_ranks, 0, sizeof(plain.home_ranks))
    plain.parked_count = plain.table.dealt_cells
    for index in range(DECK_SIZE):
        left = DECK_SIZE - index
        seed = 214013U * seed + 2531011U
        draw = ((seed >> 16 & kept | forced) + added) % left
        if <int>left > plain.parked_count:
            plain.columns[column][plain.heights[column]] = deck[draw]
            plain.heights[column] += 1
            column = column + 1 if column + 1 < plain.table.columns else 0
        else:
            plain.parked[left - 1] = deck[draw]
        deck[draw] = deck[left - 1]
