# The positions that the exhaustive search has visited, in order. Each takes at most 84 bytes.
# Whole positions are compared, because taking one for another would give a false `unwinnable`.

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from freecell.solver.core.card_sets cimport prefetch
from freecell.solver.core.memory cimport resize
from freecell.solver.core.position cimport Position, hash_position, same_position

cdef enum:
    FIRST_SLOTS = 16384
    CHEAP_SLOTS = 1 << 17
    MOST_SLOTS_PER_POSITION = 4  # slots are doubled when they are half full

cdef struct ExactSet:
    Position* positions
    int* links  # for a queue of them
    size_t count, allocated, most
    # A position's number plus one, and in the bits that this leaves, part of its hash.
    uint32_t* slots
    size_t slot_count, slots_allocated


cdef inline void truncate_set(ExactSet* visited, size_t kept, size_t memory) noexcept nogil:
    """Keep just the first so many positions, and from now on hold the set to that memory.

    The memory stays allocated, since new pages would cost a survey more time than its searches.
    """
    if kept < visited.count:
        visited.count = kept
        visited.slot_count = 0
    visited.most = memory // (
        sizeof(Position) + sizeof(int) + MOST_SLOTS_PER_POSITION * sizeof(uint32_t)
    )
    visited.most = min(visited.most, <size_t>1 << 30)


cdef inline void free_set(ExactSet* visited) noexcept nogil:
    free(visited.positions)
    free(visited.links)
    free(visited.slots)
    memset(visited, 0, sizeof(ExactSet))


cdef inline bint reserve_positions(ExactSet* visited, size_t more) noexcept nogil:
    """Have room for that many new positions. False if the memory is not allowed, or not there."""
    cdef size_t size, needed = visited.count + more
    if needed > visited.most:
        return False
    if needed > visited.allocated:
        size = min(2 * needed + FIRST_SLOTS, visited.most)
        if not resize(&visited.positions, size * sizeof(Position)):
            return False
        if not resize(&visited.links, size * sizeof(int)):
            return False
        visited.allocated = size
    # While slots are cheap they are kept sparser, which saves probing and rehashing.
    cdef size_t spread = 4 if visited.slot_count < min(visited.most, <size_t>CHEAP_SLOTS) else 2
    if spread * needed > visited.slot_count:
        size = max(spread * visited.slot_count, <size_t>FIRST_SLOTS)
        while size < 2 * needed:
            size *= 2
        if size > visited.slots_allocated:
            if not resize(&visited.slots, size * sizeof(uint32_t)):
                return False
            visited.slots_allocated = size
        visited.slot_count = size
        fill_slots(visited)
    return True


cdef inline void fill_slots(ExactSet* visited) noexcept nogil:
    cdef uint32_t number, slot, mask = visited.slot_count - 1
    cdef uint64_t code
    memset(visited.slots, 0, visited.slot_count * sizeof(uint32_t))
    for number in range(visited.count):
        code = hash_position(&visited.positions[number])
        slot = code >> 32 & mask
        while visited.slots[slot]:
            slot = (slot + 1) & mask
        visited.slots[slot] = <uint32_t>code & ~mask | (number + 1)


cdef inline void prefetch_slot(const ExactSet* visited, uint64_t code) noexcept nogil:
    prefetch(&visited.slots[code >> 32 & (visited.slot_count - 1)])


cdef inline bint add_if_new(ExactSet* visited, const Position* p, uint64_t code) noexcept nogil:
    cdef uint32_t mask = visited.slot_count - 1, slot = code >> 32 & mask
    cdef uint32_t tag = <uint32_t>code & ~mask, entry = visited.slots[slot]
    while entry:
        if entry & ~mask == tag and same_position(&visited.positions[(entry & mask) - 1], p):
            return False
        slot = (slot + 1) & mask
        entry = visited.slots[slot]
    visited.positions[visited.count] = p[0]
    visited.count += 1
    visited.slots[slot] = tag | visited.count
    return True
