"""The probe, compiled for columns that build in alternating colours."""

cdef extern from *:
    """
    #define BY_SUIT 0
    """

include "probe.pyx"
