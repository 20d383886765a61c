"""The limits on a search: positions, time, memory, and being called off."""

from threading import current_thread, main_thread

from freecell.solver.cancel import Cancel

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.pyport cimport PY_SSIZE_T_MAX

# The only precise clock in standard C. Python's is not in the limited API, and would need the GIL.
cdef extern from "<time.h>" nogil:
    struct timespec:
        int64_t tv_sec
        long tv_nsec
    int TIME_UTC
    int timespec_get(timespec* reading, int base)

# While a search holds a core, Linux can leave a thread that has just woken waiting for
# milliseconds. Yielding lets that thread run at once.
cdef extern from *:
    """
    #if defined(__linux__)
    #include <sched.h>
    #define yield_core() sched_yield()
    #else
    #define yield_core()
    #endif
    """
    void yield_core() nogil

cdef enum:
    POSITIONS_BETWEEN_CHECKS = 2048

cdef enum:
    STOP
    GIVE_WAY

cdef double SECONDS_BETWEEN_SIGNAL_CHECKS = 0.05
cdef double LONGEST_GAP = 0.5


@cython.final
cdef class Budget:
    def __init__(self, double seconds, memory, int64_t max_positions, cancel):
        self.seconds = seconds
        self.memory = min(memory, PY_SSIZE_T_MAX)  # all that a 32-bit machine can address
        self.max_positions = max_positions
        self.cancel = cancel or Cancel()
        self.flags = <shared_flag*><char*>self.cancel.flags
        self.checks_signals = current_thread() is main_thread()
        self.next_signal_check = self.now() + SECONDS_BETWEEN_SIGNAL_CHECKS
        self.restart()

    def stop_within(self, double seconds):
        self.deadline = min(self.deadline, self.now() + seconds)

    def for_helper(self):
        """A budget for another thread of the same search. This one's thread keeps the time."""
        cdef Budget helper = Budget(1e18, self.memory, 0, None)
        helper.checks_signals = False
        return helper

    def lend(self, Budget helper not None, int jobs):
        """Allow a helper its share of the positions that are left."""
        helper.restart()
        helper.max_positions = (self.max_positions - self.positions) // jobs

    def charge(self, Budget helper not None):
        """Count the positions that a helper searched."""
        self.positions += helper.positions

    def seconds_left(self):
        return self.deadline - self.now()

    cdef double now(self) noexcept nogil:
        """Seconds of searching. A search reads this every few milliseconds, so a long gap means
        that the process was suspended or the clock was set, and does not count."""
        cdef timespec reading
        timespec_get(&reading, TIME_UTC)
        cdef double seconds = reading.tv_sec + 1e-9 * reading.tv_nsec
        if 0 < seconds - self.last_reading < LONGEST_GAP:
            self.elapsed += seconds - self.last_reading
        self.last_reading = seconds
        return self.elapsed

    cpdef void restart(self) noexcept nogil:
        """Give the next search the whole of the time and positions again."""
        self.positions = 0
        self.next_check = 0
        self.deadline = self.now() + self.seconds

    cdef int check(self) except -1 nogil:
        if self.flags[GIVE_WAY]:
            self.flags[GIVE_WAY] = False
            with gil:
                self.cancel.give_way()
            yield_core()
        cdef double now = self.now()
        if self.checks_signals and now > self.next_signal_check:
            self.next_signal_check = now + SECONDS_BETWEEN_SIGNAL_CHECKS
            with gil:
                PyErr_CheckSignals()
        if self.flags[STOP] or now > self.deadline or self.positions >= self.max_positions:
            return False
        self.next_check = min(self.positions + POSITIONS_BETWEEN_CHECKS, self.max_positions)
        return True
