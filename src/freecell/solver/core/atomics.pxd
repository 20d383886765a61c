# The few operations by which threads share memory. C11's are not in every compiler that we meet.

from libc.stdint cimport uint8_t, uint32_t

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    #define try_lock(lock) (!_InterlockedExchange8((volatile char*)(lock), 1))
    #define unlock(lock) ((void)_InterlockedExchange8((volatile char*)(lock), 0))
    #define load_relaxed(word) (*(volatile uint32_t*)(word))
    #define store_relaxed(word, value) ((void)(*(volatile uint32_t*)(word) = (value)))
    #else
    #define try_lock(lock) (!__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE))
    #define unlock(lock) __atomic_store_n(lock, 0, __ATOMIC_RELEASE)
    #define load_relaxed(word) __atomic_load_n(word, __ATOMIC_RELAXED)
    #define store_relaxed(word, value) __atomic_store_n(word, value, __ATOMIC_RELAXED)
    #endif
    """
    bint try_lock(uint8_t* lock) nogil
    void unlock(uint8_t* lock) nogil
    uint32_t load_relaxed(const uint32_t* word) nogil
    void store_relaxed(uint32_t* word, uint32_t value) nogil
