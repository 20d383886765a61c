# Checks a line on plain piles, with none of the searches' bit tricks.

from libc.stdint cimport uint8_t

from freecell.solver.bits cimport KING, rank_of, suit_of
from freecell.solver.board cimport COLUMNS, Board
from freecell.solver.line cimport LONGEST_LINE, TO_CELL, TO_COLUMN, TO_HOME, Line

# What a card lies on, where that is no card.
cdef enum:
    NOTHING = 67

cdef struct Piles:
    uint8_t under[NOTHING + 1]  # a card, TO_COLUMN, TO_CELL, or TO_HOME
    uint8_t over[NOTHING + 1]  # a card, or NOTHING
    int room[NOTHING + 1]  # at TO_COLUMN and TO_CELL: how many are empty
    int home_ranks[4]


cdef inline bint fits(int card, int other) noexcept nogil:
    return rank_of(card) + 1 == rank_of(other) and (suit_of(card) ^ suit_of(other)) & 1


cdef inline void pile_up(Piles* piles, const Board* board) noexcept nogil:
    cdef int column, index, card, under
    for card in range(NOTHING + 1):
        piles.under[card] = TO_HOME
        piles.over[card] = NOTHING
        piles.room[card] = 0
    for column in range(COLUMNS):
        under = TO_COLUMN
        for index in range(board.heights[column]):
            card = board.columns[column][index]
            piles.under[card] = under
            piles.over[under] = card
            under = card
        piles.room[TO_COLUMN] += under == TO_COLUMN
    for index in range(board.parked_count):
        piles.under[board.parked[index]] = TO_CELL
    piles.room[TO_CELL] = board.cells - board.parked_count
    for index in range(4):
        piles.home_ranks[index] = board.home_ranks[index]


cdef inline bint is_legal(const Piles* piles, int card, int to) noexcept nogil:
    cdef int length = 1, last = card
    if piles.under[card] == TO_HOME:
        return False
    while piles.over[last] != NOTHING:
        if not fits(piles.over[last], last):
            return False
        last = piles.over[last]
        length += 1
    if to == TO_HOME:
        return length == 1 and piles.home_ranks[suit_of(card)] + 1 == rank_of(card)
    if to == TO_CELL:
        return length == 1 and piles.room[TO_CELL] > 0
    if to == TO_COLUMN:
        return piles.room[to] > 0 and length <= (piles.room[TO_CELL] + 1) << (piles.room[to] - 1)
    return (
        fits(card, to)
        and piles.under[to] <= TO_COLUMN
        and piles.over[to] == NOTHING
        and length <= (piles.room[TO_CELL] + 1) << piles.room[TO_COLUMN]
    )


cdef inline bint line_wins(const Board* board, const Line* line) noexcept nogil:
    cdef Piles piles
    cdef int index, card, to
    if line.length > LONGEST_LINE:
        return False
    pile_up(&piles, board)
    for index in range(line.length):
        card = line.moves[index].card
        to = line.moves[index].to
        if not is_legal(&piles, card, to):
            return False
        piles.over[piles.under[card]] = NOTHING
        piles.room[piles.under[card]] += 1
        piles.under[card] = to
        piles.over[to] = card
        piles.room[to] -= 1
        piles.home_ranks[suit_of(card)] += to == TO_HOME
    for index in range(4):
        if piles.home_ranks[index] != KING:
            return False
    return True
