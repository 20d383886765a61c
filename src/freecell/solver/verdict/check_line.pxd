# Checks that a line is legal and wins. It replays the line on plain piles, and shares none of the
# searches' bit tricks, so that a fault in those cannot give a false `winnable`.

from libc.stdint cimport uint8_t

from freecell.solver.core.card_sets cimport BY_SUIT, KING, rank_of, suit_of
from freecell.solver.core.move_log cimport LONGEST_LINE, TO_CELL, TO_COLUMN, TO_HOME, MoveLog
from freecell.solver.core.plain_position cimport PlainPosition, Table

# What a card lies on, where that is no card.
cdef enum:
    NOTHING = 67

cdef struct Neighbours:
    Table table
    uint8_t under[NOTHING + 1]  # a card, TO_COLUMN, TO_CELL, or TO_HOME
    uint8_t over[NOTHING + 1]  # a card, or NOTHING
    int room[NOTHING + 1]  # at TO_COLUMN and TO_CELL: how many are empty
    int home_ranks[4]


cdef inline bint fits(int card, int other) noexcept nogil:
    cdef int suits = suit_of(card) ^ suit_of(other)
    return rank_of(card) + 1 == rank_of(other) and (suits == 0 if BY_SUIT else suits & 1 != 0)


cdef inline bint has_room(const Neighbours* near, int length, int spare_columns) noexcept nogil:
    if near.table.kings_only:
        spare_columns = 0
    return near.table.unlimited_runs or length <= (near.room[TO_CELL] + 1) << spare_columns


cdef inline void find_neighbours(Neighbours* near, const PlainPosition* plain) noexcept nogil:
    cdef int column, index, card, under
    near.table = plain.table
    for card in range(NOTHING + 1):
        near.under[card] = TO_HOME
        near.over[card] = NOTHING
        near.room[card] = 0
    for column in range(plain.table.columns):
        under = TO_COLUMN
        for index in range(plain.heights[column]):
            card = plain.columns[column][index]
            near.under[card] = under
            near.over[under] = card
            under = card
        near.room[TO_COLUMN] += under == TO_COLUMN
    for index in range(plain.parked_count):
        near.under[plain.parked[index]] = TO_CELL
    near.room[TO_CELL] = plain.table.cells - plain.parked_count
    for index in range(4):
        near.home_ranks[index] = plain.home_ranks[index]


cdef inline bint is_legal(const Neighbours* near, int card, int to) noexcept nogil:
    cdef int length = 1, last = card
    if near.under[card] == TO_HOME:
        return False
    while near.over[last] != NOTHING:
        if not fits(near.over[last], last):
            return False
        last = near.over[last]
        length += 1
    if to == TO_HOME:
        return length == 1 and near.home_ranks[suit_of(card)] + 1 == rank_of(card)
    if to == TO_CELL:
        return length == 1 and near.room[TO_CELL] > 0
    if to == TO_COLUMN:
        if near.table.kings_only and rank_of(card) != KING:
            return False
        return near.room[to] > 0 and has_room(near, length, near.room[to] - 1)
    return (
        fits(card, to)
        and near.under[to] <= TO_COLUMN
        and near.over[to] == NOTHING
        and has_room(near, length, near.room[TO_COLUMN])
    )


cdef inline bint line_wins(const PlainPosition* plain, const MoveLog* line) noexcept nogil:
    cdef Neighbours near
    cdef int index, card, to
    if line.length > LONGEST_LINE:
        return False
    find_neighbours(&near, plain)
    for index in range(line.length):
        card = line.moves[index].card
        to = line.moves[index].to
        if not is_legal(&near, card, to):
            return False
        near.over[near.under[card]] = NOTHING
        near.room[near.under[card]] += 1
        near.under[card] = to
        near.over[to] = card
        near.room[to] -= 1
        near.home_ranks[suit_of(card)] += to == TO_HOME
    for index in range(4):
        if near.home_ranks[index] != KING:
            return False
    return True
