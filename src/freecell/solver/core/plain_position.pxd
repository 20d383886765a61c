# The table as plain piles: what a search starts from, and what its line is checked on.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from freecell.solver.core.card_sets cimport DECK_SIZE, card_of

cdef enum:
    COLUMNS = 8
    MAX_CELLS = 7

cdef struct PlainPosition:
    uint8_t columns[COLUMNS][DECK_SIZE]
    int heights[COLUMNS]
    uint8_t parked[MAX_CELLS]
    int parked_count
    int cells
    int home_ranks[4]


cdef inline int card_from_deck(int index) noexcept nogil:
    """The card at that index of AC AD AH AS 2C and so on."""
    return card_of((index >> 2) + 1, (index & 3) ^ (index >> 1 & 1))


cdef inline void deal(PlainPosition* plain, uint64_t number, int cells) noexcept nogil:
    cdef uint8_t deck[DECK_SIZE]
    cdef uint32_t seed = <uint32_t>number, draw, left
    cdef uint32_t kept = 0x7FFF if number >> 31 == 0 else 0xFFFF
    cdef uint32_t forced = 0x8000 if number >> 31 == 1 else 0
    cdef uint32_t added = number >> 32 != 0
    cdef int index
    for index in range(DECK_SIZE):
        deck[index] = card_from_deck(index)
    for index in range(DECK_SIZE):
        left = DECK_SIZE - index
        seed = 214013U * seed + 2531011U
        draw = ((seed >> 16 & kept | forced) + added) % left
        plain.columns[index & 7][index >> 3] = deck[draw]
        deck[draw] = deck[left - 1]
    for index in range(COLUMNS):
        plain.heights[index] = 7 if index < 4 else 6
    for index in range(4):
        plain.home_ranks[index] = 0
    plain.parked_count = 0
    plain.cells = cells
