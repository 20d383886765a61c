# The transposition table: the lower bound that has been proved for each position.
#
# Whole keys are compared, because taking one for another would give a false "shortest". The table
# starts at 6 KB, takes 24 bytes an entry, and doubles as it fills. At its memory limit it replaces
# the entries that were cheapest to prove, which slows the search but cannot change its answer.
#
# Threads may share it. A bucket's `version` is odd while one of them writes there, and a reader
# that sees it change takes nothing (a sequence lock). No thread waits: to miss a bound, or to drop
# one, costs only time.

from libc.stdint cimport uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from freecell.solver.core.atomics cimport load_32, load_64, store_32, store_64, swap_if_equal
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

# A position in three parts. The hash stands in for the first, which follows from it and the others.
cdef struct Key:
    uint64_t hash
    uint64_t second
    uint32_t third

# An entry with no effort is empty.
cdef struct Bucket:
    uint64_t hashes[WAYS]
    uint64_t seconds[WAYS]
    uint32_t thirds[WAYS]
    uint16_t efforts[WAYS]  # the work that proved each
    uint32_t bounds  # a byte for each
    uint32_t version

# It grows by segments, since reallocating it would double its memory or break up its huge pages.
cdef struct TranspositionTable:
    Bucket** segments
    size_t segment_count, buckets, most_buckets, count


cdef inline Key position_key(const Position* p) noexcept nogil:
    """Three bits tell a card's six states apart. The third set is folded into the spare bits."""
    cdef Cards fitted = p.straight | p.crossed
    cdef Cards rest = fitted >> 6 & 0x007F007F007F007FULL
    cdef uint64_t first = (p.home | p.misfits | p.crossed) & ALL_CARDS | fitted << 13 & ~ALL_CARDS
    cdef uint64_t second = p.parked | p.misfits | fitted << 10 & ~ALL_CARDS
    cdef uint32_t third = <uint32_t>(rest | rest >> 24)
    return Key(mix_bits(mix_bits(first) + second * 0xC2B2AE3D27D4EB4FULL + third), second, third)


cdef inline bint open_table(TranspositionTable* table, size_t memory) noexcept nogil:
    table.buckets = FIRST_BUCKETS
    table.most_buckets = memory // sizeof(Bucket)
    if not resize(&table.segments, sizeof(Bucket*)):
        return False
    table.segment_count = 1
    table.segments[0] = <Bucket*>calloc(FIRST_BUCKETS, sizeof(Bucket))
    return table.segments[0] != NULL


cdef inline void close_table(TranspositionTable* table) noexcept nogil:
    cdef size_t index
    for index in range(table.segment_count):
        free(table.segments[index])
    free(table.segments)


cdef inline Bucket* _bucket_at(const TranspositionTable* table, size_t index) noexcept nogil:
    return table.segments[index // SEGMENT_BUCKETS] + index % SEGMENT_BUCKETS


cdef inline Bucket* _bucket_for(const TranspositionTable* table, Key key) noexcept nogil:
    return _bucket_at(table, key.hash >> 32 & (table.buckets - 1))


cdef inline void prefetch_entry(const TranspositionTable* table, Key key) noexcept nogil:
    """Start loading a key's bucket into the cache, so that a later look-up need not wait."""
    cdef const Bucket* bucket = _bucket_for(table, key)
    prefetch(bucket)
    prefetch(&bucket.version)


cdef inline int look_up_bound(const TranspositionTable* table, Key key) noexcept nogil:
    """The bound, or 0. It has no branches, since which entry matches cannot be predicted."""
    cdef const Bucket* bucket = _bucket_for(table, key)
    cdef uint32_t version = load_32(&bucket.version)
    cdef int other, way = 0
    for other in range(1, WAYS):
        way = other if load_64(&bucket.hashes[other]) == key.hash else way
    cdef uint64_t differences = (
        load_64(&bucket.hashes[way]) ^ key.hash
        | load_64(&bucket.seconds[way]) ^ key.second
        | load_32(&bucket.thirds[way]) ^ key.third
    )
    cdef int bound = load_32(&bucket.bounds) >> 8 * way & MAX_BOUND
    differences |= version & 1 | load_32(&bucket.version) ^ version
    return bound & -(differences == 0)


cdef inline void store_bound(
    TranspositionTable* table, Key key, int bound, uint64_t work
) noexcept nogil:
    if table.count > capacity_of(table):
        double_table(table)
    table.count += _store_in(_bucket_for(table, key), key, bound, work)


cdef inline void store_shared(
    TranspositionTable* table, Key key, int bound, uint64_t work
) noexcept nogil:
    """`table` is this thread's own copy, which counts only the entries that it adds."""
    cdef Bucket* bucket = _bucket_for(table, key)
    cdef uint32_t even = load_32(&bucket.version) & ~1
    if swap_if_equal(&bucket.version, even, even + 1):
        table.count += _store_in(bucket, key, bound, work)
        store_32(&bucket.version, even + 2)


cdef inline size_t capacity_of(const TranspositionTable* table) noexcept nogil:
    """How many entries it takes before it doubles: any number, once it may not."""
    return 2 * table.buckets if 2 * table.buckets <= table.most_buckets else <size_t>-1


cdef inline bint _store_in(Bucket* bucket, Key key, int bound, uint64_t work) noexcept nogil:
    """Overwrite the key's own entry, or else an empty one, or else the cheapest to prove.

    Returns whether it was an empty one.
    """
    cdef int way, loss, least = MAX_EFFORT * WAYS * 2
    for way in range(WAYS):
        loss = (bucket.efforts[way] + 1) & ((bucket.hashes[way] == key.hash) - 1)
        least = min(least, loss * WAYS + way)
    way = least % WAYS
    cdef bint was_empty = bucket.efforts[way] == 0
    _write(bucket, way, key, min(bound, <int>MAX_BOUND), min(work + 1, <uint64_t>MAX_EFFORT))
    return was_empty


cdef inline void _write(
    Bucket* bucket, int way, Key key, uint32_t bound, uint16_t effort
) noexcept nogil:
    store_64(&bucket.hashes[way], key.hash)
    store_64(&bucket.seconds[way], key.second)
    store_32(&bucket.thirds[way], key.third)
    store_32(&bucket.bounds, bucket.bounds & ~(<uint32_t>MAX_BOUND << 8 * way) | bound << 8 * way)
    bucket.efforts[way] = effort


cdef inline void double_table(TranspositionTable* table) noexcept nogil:
    if begin_doubling(table):
        split_buckets(table, 0, 1)


cdef inline bint begin_doubling(TranspositionTable* table) noexcept nogil:
    """False if the memory is not there. Otherwise every bucket must be split before any is used."""
    if not _allocate_double(table):
        table.most_buckets = table.buckets
        return False
    table.buckets *= 2
    return True


cdef inline void split_buckets(const TranspositionTable* table, int part, int parts) noexcept nogil:
    """Each entry keeps its place, in its bucket or in the same one of the new half."""
    cdef uint64_t index, half = table.buckets // 2
    cdef Bucket* old
    cdef Bucket* new
    cdef int way
    cdef uint16_t moves
    for index in range(half * part // parts, half * (part + 1) // parts):
        old, new = _bucket_at(table, index), _bucket_at(table, index + half)
        new[0] = old[0]
        # The copy in the wrong bucket is never looked for, and counts as empty.
        for way in range(WAYS):
            moves = -(old.hashes[way] >> 32 & half != 0)
            old.efforts[way] &= ~moves
            new.efforts[way] &= moves


cdef inline bint _allocate_double(TranspositionTable* table) noexcept nogil:
    cdef size_t size = table.buckets * sizeof(Bucket)
    cdef size_t needed = 2 * table.buckets // SEGMENT_BUCKETS
    cdef Bucket* segment
    if needed <= 1:
        segment = <Bucket*>allocate_table(2 * size)
        if segment != NULL:
            memcpy(segment, table.segments[0], size)
            free(table.segments[0])
            table.segments[0] = segment
        return segment != NULL
    if not resize(&table.segments, needed * sizeof(Bucket*)):
        return False
    while table.segment_count < needed:
        segment = <Bucket*>allocate_table(SEGMENT_BUCKETS * sizeof(Bucket))
        if segment == NULL:
            # Memory is short, so what cannot be used is given back.
            while table.segment_count > needed // 2:
                table.segment_count -= 1
                free(table.segments[table.segment_count])
            return False
        table.segments[table.segment_count] = segment
        table.segment_count += 1
    return True
