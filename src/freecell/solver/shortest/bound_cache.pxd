# The answers of lower_bound.pxd, one word each, so that most of them stay in the processor's cache.
#
# A key is one word, and its hash loses nothing. The hash's top byte is part of the slot's index, so
# an entry has room for the rest of it and a byte of answer, and no key is taken for another.

from libc.stdint cimport uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from freecell.solver.core.card_sets cimport Cards, mix_bits, prefetch, top_home
from freecell.solver.core.huge_pages cimport allocate_table

cdef enum:
    FIRST_INDEX_BITS = 12
    SLOTS_PER_ANSWER = 4

cdef struct BoundCache:
    uint64_t* slots
    int shift  # from a hash to its slot
    size_t stores_left  # until it doubles
    size_t memory


cdef inline uint64_t bound_key(Cards blockers, Cards home) noexcept nogil:
    """Nothing is lost: in each suit, the lowest of these cards is the one on top at home."""
    return mix_bits(mix_bits(blockers | top_home(home)))


cdef inline bint open_cache(BoundCache* cache, size_t memory) noexcept nogil:
    cache.memory = memory
    return _start_afresh(cache, FIRST_INDEX_BITS)


cdef inline void close_cache(BoundCache* cache) noexcept nogil:
    free(cache.slots)


cdef inline void prefetch_answer(const BoundCache* cache, uint64_t key) noexcept nogil:
    prefetch(cache.slots + (key >> cache.shift))


cdef inline int cached_answer(const BoundCache* cache, uint64_t key) noexcept nogil:
    """The answer, or 0."""
    cdef uint64_t answer = cache.slots[key >> cache.shift] ^ key << 8
    return answer if answer < 256 else 0


cdef inline void cache_answer(BoundCache* cache, uint64_t key, int answer) noexcept nogil:
    cdef int bits = 64 - cache.shift
    cache.stores_left -= 1
    # The old slots are freed only once the new ones are there, so both must fit.
    if not cache.stores_left and 3 * sizeof(uint64_t) <= cache.memory >> bits:
        _start_afresh(cache, bits + 1)
    cache.slots[key >> cache.shift] = key << 8 | answer


cdef inline bint _start_afresh(BoundCache* cache, int bits) noexcept nogil:
    cdef size_t size = sizeof(uint64_t) << bits
    cdef uint64_t* slots = <uint64_t*>allocate_table(size)
    if slots == NULL:
        return False
    free(cache.slots)
    cache.slots = <uint64_t*>memset(slots, 0, size)
    cache.shift = 64 - bits
    cache.stores_left = (<size_t>1 << bits) // SLOTS_PER_ANSWER
    return True
