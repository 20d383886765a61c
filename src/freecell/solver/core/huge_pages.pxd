# Allocates a large hash table in huge pages, since with small ones most of a random access is spent
# on TLB misses. Only Linux gives them on request. Elsewhere this is `malloc`, and everywhere the
# block is released with `free`.

cdef extern from *:
    """
    #include <stdlib.h>
    #if defined(__linux__)
    #include <sys/mman.h>
    static inline void* allocate_table(size_t size) {
        const size_t huge_page = 2 << 20;
        void* block;
        if (size < huge_page) return malloc(size);
        if (posix_memalign(&block, huge_page, size)) return NULL;
        madvise(block, size, MADV_HUGEPAGE);
        return block;
    }
    #else
    #define allocate_table(size) malloc(size)
    #endif
    """
    void* allocate_table(size_t size) nogil
