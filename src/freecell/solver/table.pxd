# Which positions a search has met: exactly, for proofs, or roughly, for finding lines.

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memset

from freecell.solver.bits cimport prefetch
from freecell.solver.position cimport Position, hash_position, same_position

cdef enum:
    FIRST_SLOTS = 4096
    TABLE_BYTES_PER_POSITION = 64 + 4 * 4  # slots are between a quarter and half full

# Whole positions are compared, because taking one for another would give a false `unwinnable`.
cdef struct Table:
    Position* positions
    uint32_t count
    # A position's number plus one, and in the bits that this leaves, part of its hash.
    uint32_t* slots
    uint32_t mask

# Hashes alone, each overwriting the last in its slot.
cdef struct Sketch:
    uint64_t* slots
    uint64_t mask
    uint64_t salt  # changing it forgets everything


cdef inline bint resize(void* address, size_t size) noexcept nogil:
    """Reallocate the block that `address` points to. If memory is short it stays as it was."""
    cdef void* moved = realloc((<void**>address)[0], size)
    if moved != NULL:
        (<void**>address)[0] = moved
    return moved != NULL


cdef inline void index_table(Table* table, uint32_t slot_count) noexcept nogil:
    """Enter the table's positions afresh in that many slots, which must be allocated."""
    cdef uint32_t number, slot, mask = slot_count - 1
    cdef uint64_t code
    memset(table.slots, 0, slot_count * sizeof(uint32_t))
    table.mask = mask
    for number in range(table.count):
        code = hash_position(&table.positions[number])
        slot = code >> 32 & mask
        while table.slots[slot]:
            slot = (slot + 1) & mask
        table.slots[slot] = <uint32_t>code & ~mask | (number + 1)


cdef inline void expect(const Table* table, uint64_t code) noexcept nogil:
    prefetch(&table.slots[code >> 32 & table.mask])


cdef inline bint add_if_new(Table* table, const Position* p, uint64_t code) noexcept nogil:
    cdef uint32_t mask = table.mask, slot = code >> 32 & mask, tag = <uint32_t>code & ~mask
    cdef uint32_t entry = table.slots[slot]
    while entry:
        if entry & ~mask == tag and same_position(&table.positions[(entry & mask) - 1], p):
            return False
        slot = (slot + 1) & mask
        entry = table.slots[slot]
    table.positions[table.count] = p[0]
    table.count += 1
    table.slots[slot] = tag | table.count
    return True


cdef inline bint seems_new(Sketch* sketch, uint64_t code) noexcept nogil:
    cdef uint64_t* slot = &sketch.slots[code >> 32 & sketch.mask]
    cdef bint is_new = slot[0] != code + sketch.salt
    slot[0] = code + sketch.salt
    return is_new
