# A lossy set of the positions visited. It keeps only hashes, and each overwrites the last in its
# slot. A mistake can at worst miss a win, so no search that proves anything uses it.

from libc.stdint cimport uint64_t

cdef struct LossySet:
    uint64_t* slots
    uint64_t mask
    uint64_t salt  # changing it forgets everything


cdef inline bint seems_new(LossySet* visited, uint64_t code) noexcept nogil:
    cdef uint64_t* slot = &visited.slots[code >> 32 & visited.mask]
    cdef bint is_new = slot[0] != code + visited.salt
    slot[0] = code + visited.salt
    return is_new
