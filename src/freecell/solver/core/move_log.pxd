# Moves, and the log in which a search writes down those that it plays.

from libc.stdint cimport uint8_t

# A move goes onto a card (0 to 63) or to one of these.
cdef enum:
    TO_COLUMN = 64
    TO_CELL = 65
    TO_HOME = 66

cdef enum:
    LONGEST_LINE = 8192

cdef struct Move:
    uint8_t card
    uint8_t to

cdef struct MoveLog:
    int length  # past LONGEST_LINE, the line was cut short and is of no use
    Move moves[LONGEST_LINE]


cdef inline Move move_of(int card, int to) noexcept nogil:
    cdef Move move
    move.card = card
    move.to = to
    return move


cdef inline void log_move(MoveLog* line, int card, int to) noexcept nogil:
    """The line is NULL during a search, which replays its winning path afterwards to log it."""
    if line != NULL:
        if line.length < LONGEST_LINE:
            line.moves[line.length] = move_of(card, to)
        line.length += 1
