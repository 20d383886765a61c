"""The limits on a search: positions, time, memory, and being called off."""

from threading import current_thread, main_thread

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.time cimport monotonic

cdef enum:
    POSITIONS_BETWEEN_CHECKS = 2048

cdef double SECONDS_BETWEEN_SIGNAL_CHECKS = 0.05


@cython.final
cdef class Cancel:
    """Calls off the searches that were given it, from any thread. They answer `unknown`."""

    def set(self):
        self.flag = True

    def pause(self, give_way):
        """Have the running search call that function, and go on when it returns."""
        self.give_way = give_way
        self.must_give_way = True


@cython.final
cdef class Budget:
    def __init__(self, double seconds, size_t memory, int64_t max_positions, Cancel cancel):
        self.seconds = seconds
        self.memory = memory
        self.max_positions = max_positions
        self.cancel = cancel or Cancel()
        self.hears_signals = current_thread() is main_thread()
        self.next_signal_check = monotonic() + SECONDS_BETWEEN_SIGNAL_CHECKS
        self.restart()

    def stop_within(self, double seconds):
        self.deadline = min(self.deadline, monotonic() + seconds)

    def seconds_left(self):
        return self.deadline - monotonic()

    cdef void restart(self) noexcept nogil:
        self.positions = 0
        self.next_check = 0
        self.deadline = monotonic() + self.seconds

    cdef int check(self) except -1 nogil:
        if self.cancel.must_give_way:
            self.cancel.must_give_way = False
            with gil:
                self.cancel.give_way()
        cdef double now = monotonic()
        if self.hears_signals and now > self.next_signal_check:
            self.next_signal_check = now + SECONDS_BETWEEN_SIGNAL_CHECKS
            with gil:
                PyErr_CheckSignals()
        if self.cancel.flag or now > self.deadline or self.positions >= self.max_positions:
            return False
        self.next_check = min(self.positions + POSITIONS_BETWEEN_CHECKS, self.max_positions)
        return True
