# The positions that the exhaustive search has met, in the order met.
# Whole positions are compared, because taking one for another would give a false `unwinnable`.

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from freecell.solver.bits cimport prefetch
from freecell.solver.memory cimport resize
from freecell.solver.position cimport Position, hash_position, same_position

cdef enum:
    FIRST_SLOTS = 16384
    CHEAP_SLOTS = 1 << 17
    MOST_SLOTS_PER_POSITION = 4  # slots are doubled when they are half full

cdef struct Table:
    Position* positions
    int* links  # for a queue of them
    size_t count, allocated, most
    # A position's number plus one, and in the bits that this leaves, part of its hash.
    uint32_t* slots
    size_t slot_count, slots_allocated


cdef inline void empty_table(Table* table, size_t memory) noexcept nogil:
    """What is allocated stays, since fresh pages cost a survey more than its searches do."""
    table.count = table.slot_count = 0
    table.most = memory // (
        sizeof(Position) + sizeof(int) + MOST_SLOTS_PER_POSITION * sizeof(uint32_t)
    )
    table.most = min(table.most, <size_t>1 << 30)


cdef inline void free_table(Table* table) noexcept nogil:
    free(table.positions)
    free(table.links)
    free(table.slots)
    memset(table, 0, sizeof(Table))


cdef inline bint make_room(Table* table, size_t more) noexcept nogil:
    """Have room for that many new positions. False if the memory is not allowed, or not there."""
    cdef size_t size, needed = table.count + more
    if needed > table.most:
        return False
    if needed > table.allocated:
        size = min(2 * needed + FIRST_SLOTS, table.most)
        if not resize(&table.positions, size * sizeof(Position)):
            return False
        if not resize(&table.links, size * sizeof(int)):
            return False
        table.allocated = size
    # While slots are cheap they are kept sparser, which spares probes and re-entering.
    cdef size_t spread = 4 if table.slot_count < min(table.most, <size_t>CHEAP_SLOTS) else 2
    if spread * needed > table.slot_count:
        size = max(spread * table.slot_count, <size_t>FIRST_SLOTS)
        if size > table.slots_allocated:
            if not resize(&table.slots, size * sizeof(uint32_t)):
                return False
            table.slots_allocated = size
        table.slot_count = size
        fill_slots(table)
    return True


cdef inline void fill_slots(Table* table) noexcept nogil:
    cdef uint32_t number, slot, mask = table.slot_count - 1
    cdef uint64_t code
    memset(table.slots, 0, table.slot_count * sizeof(uint32_t))
    for number in range(table.count):
        code = hash_position(&table.positions[number])
        slot = code >> 32 & mask
        while table.slots[slot]:
            slot = (slot + 1) & mask
        table.slots[slot] = <uint32_t>code & ~mask | (number + 1)


cdef inline void expect(const Table* table, uint64_t code) noexcept nogil:
    prefetch(&table.slots[code >> 32 & (table.slot_count - 1)])


cdef inline bint add_if_new(Table* table, const Position* p, uint64_t code) noexcept nogil:
    cdef uint32_t mask = table.slot_count - 1, slot = code >> 32 & mask
    cdef uint32_t tag = <uint32_t>code & ~mask, entry = table.slots[slot]
    while entry:
        if entry & ~mask == tag and same_position(&table.positions[(entry & mask) - 1], p):
            return False
        slot = (slot + 1) & mask
        entry = table.slots[slot]
    table.positions[table.count] = p[0]
    table.count += 1
    table.slots[slot] = tag | table.count
    return True
