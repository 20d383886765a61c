cimport cython
from libc.stdint cimport int64_t

# How a stretch of searching ended.
cdef enum Outcome:
    FAILED = -1  # a Python exception is on its way
    WON
    EXHAUSTED  # it has no position left to try
    PAUSED  # its turn is over, and it proved nothing
    STOPPED  # a limit was reached

cdef extern from *:
    ctypedef char shared_flag "volatile char"


@cython.final
cdef class Budget:
    cdef readonly int64_t positions
    cdef int64_t max_positions, next_check
    cdef double seconds, deadline, next_signal_check
    cdef double elapsed, last_reading
    cdef size_t memory
    cdef object cancel
    cdef shared_flag* flags  # those of `cancel`
    cdef bint checks_signals

    cdef double now(self) noexcept nogil
    cpdef void restart(self) noexcept nogil
    cdef int check(self) except -1 nogil

    cdef inline int spend(self, int positions) except -1 nogil:
        """Count positions. False once a limit is reached."""
        self.positions += positions
        return self.positions < self.next_check or self.check()
