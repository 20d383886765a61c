# A priority queue of position numbers: lowest score first, and the newest among equals.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from freecell.solver.core.card_sets cimport first_bit

cdef enum:
    BUCKETS = 64 * 64
    NO_POSITION = -1

# Each bucket is a list threaded through `links`, which has an entry for every position.
cdef struct Queue:
    uint64_t groups_in_use
    uint64_t buckets_in_use[64]
    int heads[BUCKETS]
    int* links


cdef inline int bucket_of(int score, int start_score) noexcept nogil:
    """Scores mostly fall as a search goes on, so the start is placed near the top."""
    cdef int bucket = ((score - start_score) >> 2) + BUCKETS * 7 // 8
    return 0 if bucket < 0 else bucket if bucket < BUCKETS else BUCKETS - 1


cdef inline void empty_queue(Queue* queue) noexcept nogil:
    queue.groups_in_use = 0
    memset(queue.buckets_in_use, 0, sizeof(queue.buckets_in_use))


cdef inline void push(Queue* queue, int number, int bucket) noexcept nogil:
    cdef int group = bucket >> 6
    cdef int in_use = queue.buckets_in_use[group] >> (bucket & 63) & 1
    queue.links[number] = queue.heads[bucket] | (in_use - 1)
    queue.heads[bucket] = number
    queue.buckets_in_use[group] |= <uint64_t>1 << (bucket & 63)
    queue.groups_in_use |= <uint64_t>1 << group


cdef inline int pop(Queue* queue) noexcept nogil:
    if not queue.groups_in_use:
        return NO_POSITION
    cdef int group = first_bit(queue.groups_in_use)
    cdef int bucket = 64 * group + first_bit(queue.buckets_in_use[group])
    cdef int number = queue.heads[bucket]
    queue.heads[bucket] = queue.links[number]
    queue.buckets_in_use[group] ^= <uint64_t>(queue.links[number] == NO_POSITION) << (bucket & 63)
    queue.groups_in_use ^= <uint64_t>(queue.buckets_in_use[group] == 0) << group
    return number
