# What the threads of one proof share, by the method known as ABDADA.
#
# Each thread searches the whole tree, and all of them use one transposition table. A thread marks
# the position that it is in as busy. The others leave that position until last, by when it is
# usually in the table. The marks only change the order of the search, so they may be lost or wrong.

from libc.stdint cimport uint32_t, uint64_t

from freecell.solver.core.atomics cimport load_32, store_32

cdef enum:
    BUSY_SLOTS = 1 << 14

cdef struct Teamwork:
    uint32_t is_over  # some thread has an answer, or cannot go on
    uint32_t padding[15]  # keeps the marks, which change all the time, off its cache line
    uint32_t busy[BUSY_SLOTS]


cdef inline bint claim(Teamwork* team, uint64_t code) noexcept nogil:
    """Mark a position as busy, by its hash. False if another thread seems to have done so."""
    cdef uint32_t* mark = &team.busy[(code >> 32) % BUSY_SLOTS]
    if load_32(mark) == <uint32_t>code:
        return False
    store_32(mark, <uint32_t>code)
    return True
