# The few operations by which threads share memory. C11's are not in every compiler that we meet.
# A load acquires and a store releases, which on x86 are plain loads and stores.

from libc.stdint cimport uint32_t, uint64_t

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    #define load_32(word) (*(volatile uint32_t*)(word))
    #define load_64(word) (*(volatile uint64_t*)(word))
    #define store_32(word, value) ((void)(load_32(word) = (value)))
    #define store_64(word, value) ((void)(load_64(word) = (value)))
    #define swap_if_equal(word, old, value) \\
        (_InterlockedCompareExchange((volatile long*)(word), value, old) == (long)(old))
    #else
    #define load_32(word) __atomic_load_n(word, __ATOMIC_ACQUIRE)
    #define load_64 load_32
    #define store_32(word, value) __atomic_store_n(word, value, __ATOMIC_RELEASE)
    #define store_64 store_32
    #define swap_if_equal __sync_bool_compare_and_swap
    #endif
    """
    uint32_t load_32(const uint32_t* word) nogil
    uint64_t load_64(const uint64_t* word) nogil
    void store_32(uint32_t* word, uint32_t value) nogil
    void store_64(uint64_t* word, uint64_t value) nogil
    bint swap_if_equal(uint32_t* word, uint32_t old, uint32_t value) nogil
