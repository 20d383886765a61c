# What the threads of one proof share, by the method known as ABDADA.
#
# Each thread searches the whole tree, and all of them use one transposition table. A thread marks
# the position that it is in as busy. The others leave that position until last, by when it is
# usually in the table. The marks only change the order of the search, so they may be lost or wrong.

from libc.stdint cimport uint32_t, uint64_t

from freecell.solver.core.atomics cimport load_relaxed, store_relaxed, try_lock, unlock
from freecell.solver.shortest.transposition_table cimport (
    Entry,
    Key,
    TranspositionTable,
    bound_in,
    bucket_for,
    hash_key,
    store_in,
)

cdef enum:
    BUSY_SLOTS = 1 << 14

cdef struct Teamwork:
    uint32_t is_over  # some thread has an answer, or cannot go on
    uint32_t padding[15]  # keeps the marks, which change all the time, off its cache line
    uint32_t busy[BUSY_SLOTS]


cdef inline bint claim(Teamwork* team, Key key) noexcept nogil:
    """Mark a position as busy. False if it seems that another thread has done so."""
    cdef uint64_t code = hash_key(key)
    cdef uint32_t* mark = &team.busy[(code >> 32) % BUSY_SLOTS]
    if load_relaxed(mark) == <uint32_t>code:
        return False
    store_relaxed(mark, <uint32_t>code)
    return True


# Half of one entry and half of another could make a false key, so a bucket is locked while it is
# used. No thread waits for a lock: to miss a bound, or to drop one, costs only time.

cdef inline int look_up_shared(const TranspositionTable* table, Key key) noexcept nogil:
    cdef Entry* bucket = bucket_for(table, key)
    if not try_lock(&bucket.lock):
        return 0
    cdef int bound = bound_in(bucket, key)
    unlock(&bucket.lock)
    return bound


cdef inline void store_shared(
    TranspositionTable* table, Key key, int bound, uint64_t work
) noexcept nogil:
    """`table` is this thread's own copy, which counts only the entries that it adds."""
    cdef Entry* bucket = bucket_for(table, key)
    if try_lock(&bucket.lock):
        table.count += store_in(bucket, key, bound, work)
        unlock(&bucket.lock)
