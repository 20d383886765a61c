# The transposition table: the lower bound that has been proved for each position.
#
# Whole keys are compared, because taking one for another would give a false "shortest". The table
# starts at 6 KB, takes 24 bytes an entry, and doubles as it fills. At its memory limit it replaces
# the entries that were cheapest to prove, which slows the search but cannot change its answer.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from freecell.solver.core.card_sets cimport ALL_CARDS, Cards, mix_bits, prefetch
from freecell.solver.core.huge_pages cimport allocate_table
from freecell.solver.core.memory cimport resize
from freecell.solver.core.position cimport Position

cdef enum:
    WAYS = 4  # the entries in which a key may be
    FIRST_BUCKETS = 64
    SEGMENT_BUCKETS = 1 << 16  # exactly three huge pages
    MAX_EFFORT = 65535
    MAX_BOUND = 255

cdef struct Key:
    uint64_t first
    uint64_t second
    uint32_t third

# An empty entry is all zero, which no key is. It repeats `Key`'s fields to avoid its padding.
cdef struct Entry:
    uint64_t first
    uint64_t second
    uint32_t third
    uint8_t bound
    uint8_t lock  # the first entry's is its bucket's, where threads share the table
    uint16_t effort  # the work that proved it

# It grows by segments, since reallocating it would double its memory or break up its huge pages.
cdef struct TranspositionTable:
    Entry** segments
    size_t segment_count, buckets, most_buckets, count


cdef inline Key position_key(const Position* p) noexcept nogil:
    """Three bits tell a card's six states apart. The third set is folded into the spare bits."""
    cdef Cards fitted = p.straight | p.crossed
    cdef Cards rest = fitted >> 6 & 0x007F007F007F007FULL
    return Key(
        (p.home | p.misfits | p.crossed) & ALL_CARDS | fitted << 13 & ~ALL_CARDS,
        p.parked | p.misfits | fitted << 10 & ~ALL_CARDS,
        <uint32_t>(rest | rest >> 24),
    )


cdef inline bint open_table(TranspositionTable* table, size_t memory) noexcept nogil:
    table.buckets = FIRST_BUCKETS
    table.most_buckets = memory // (WAYS * sizeof(Entry))
    if not resize(&table.segments, sizeof(Entry*)):
        return False
    table.segment_count = 1
    table.segments[0] = <Entry*>calloc(FIRST_BUCKETS * WAYS, sizeof(Entry))
    return table.segments[0] != NULL


cdef inline void close_table(TranspositionTable* table) noexcept nogil:
    cdef size_t index
    for index in range(table.segment_count):
        free(table.segments[index])
    free(table.segments)


cdef inline Entry* _bucket_at(const TranspositionTable* table, size_t index) noexcept nogil:
    return table.segments[index // SEGMENT_BUCKETS] + WAYS * (index % SEGMENT_BUCKETS)


cdef inline uint64_t hash_key(Key key) noexcept nogil:
    return mix_bits(mix_bits(key.first) + key.second * 0xC2B2AE3D27D4EB4FULL + key.third)


cdef inline Entry* bucket_for(const TranspositionTable* table, Key key) noexcept nogil:
    return _bucket_at(table, hash_key(key) >> 32 & (table.buckets - 1))


cdef inline void prefetch_entry(const TranspositionTable* table, Key key) noexcept nogil:
    """Start loading a key's bucket into the cache, so that a later look-up need not wait."""
    cdef const Entry* bucket = bucket_for(table, key)
    prefetch(bucket)
    prefetch(&bucket[WAYS - 1].bound)


cdef inline bint has_key(const Entry* entry, Key key) noexcept nogil:
    return (entry.first ^ key.first | entry.second ^ key.second | entry.third ^ key.third) == 0


cdef inline int look_up_bound(const TranspositionTable* table, Key key) noexcept nogil:
    """The bound, or 0."""
    return bound_in(bucket_for(table, key), key)


cdef inline int bound_in(const Entry* bucket, Key key) noexcept nogil:
    """It has no branches, since which entry matches cannot be predicted."""
    cdef int way, bound = 0
    for way in range(WAYS):
        bound |= bucket[way].bound & -has_key(bucket + way, key)
    return bound


cdef inline void store_bound(
    TranspositionTable* table, Key key, int bound, uint64_t work
) noexcept nogil:
    if table.count > capacity_of(table):
        double_table(table)
    table.count += store_in(bucket_for(table, key), key, bound, work)


cdef inline size_t capacity_of(const TranspositionTable* table) noexcept nogil:
    """How many entries it takes before it doubles: any number, once it may not."""
    return 2 * table.buckets if 2 * table.buckets <= table.most_buckets else <size_t>-1


cdef inline bint store_in(Entry* bucket, Key key, int bound, uint64_t work) noexcept nogil:
    """Overwrite the key's own entry, or else an empty one, or else the cheapest to prove.

    Returns whether it was an empty one.
    """
    cdef int way, loss, least = MAX_EFFORT * WAYS * 2
    for way in range(WAYS):
        loss = (bucket[way].effort + 1) & (has_key(bucket + way, key) - 1)
        least = min(least, loss * WAYS + way)
    cdef Entry* entry = bucket + least % WAYS
    cdef bint was_empty = entry.effort == 0
    entry.first, entry.second, entry.third = key.first, key.second, key.third
    entry.bound = min(bound, <int>MAX_BOUND)
    entry.effort = min(work + 1, <uint64_t>MAX_EFFORT)
    return was_empty


cdef inline void double_table(TranspositionTable* table) noexcept nogil:
    """In place: each entry stays in its bucket, or moves to the same one of the new half."""
    cdef size_t index, half = table.buckets
    cdef Entry old[WAYS]
    cdef Entry* places[2]
    cdef Entry* stays
    cdef int way, moves
    if not _allocate_double(table):
        table.most_buckets = half
        return
    table.buckets *= 2
    for index in range(half):
        places[0] = stays = _bucket_at(table, index)
        places[1] = _bucket_at(table, index + half)
        memcpy(old, stays, sizeof(old))
        memset(places[0], 0, sizeof(old))
        memset(places[1], 0, sizeof(old))
        for way in range(WAYS):
            moves = bucket_for(table, Key(old[way].first, old[way].second, old[way].third)) != stays
            places[moves][0] = old[way]
            places[moves] += old[way].effort != 0


cdef inline bint _allocate_double(TranspositionTable* table) noexcept nogil:
    cdef size_t size = table.buckets * WAYS * sizeof(Entry)
    cdef size_t needed = 2 * table.buckets // SEGMENT_BUCKETS
    cdef Entry* segment
    if needed <= 1:
        segment = <Entry*>allocate_table(2 * size)
        if segment != NULL:
            memcpy(segment, table.segments[0], size)
            free(table.segments[0])
            table.segments[0] = segment
        return segment != NULL
    if not resize(&table.segments, needed * sizeof(Entry*)):
        return False
    while table.segment_count < needed:
        segment = <Entry*>allocate_table(SEGMENT_BUCKETS * WAYS * sizeof(Entry))
        if segment == NULL:
            # Memory is short, so what cannot be used is given back.
            while table.segment_count > needed // 2:
                table.segment_count -= 1
                free(table.segments[table.segment_count])
            return False
        table.segments[table.segment_count] = segment
        table.segment_count += 1
    return True
