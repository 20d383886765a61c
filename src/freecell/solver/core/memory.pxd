# Allocation that may fail without losing what was there.

from libc.stdlib cimport realloc


cdef inline bint resize(void* address, size_t size) noexcept nogil:
    """Reallocate the block that `address` points to. If memory is short it stays as it was."""
    cdef void* moved = realloc((<void**>address)[0], size)
    if moved != NULL:
        (<void**>address)[0] = moved
    return moved != NULL
