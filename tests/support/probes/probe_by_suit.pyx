"""The probe, compiled for columns that build by suit."""

cdef extern from *:
    """
    #define BY_SUIT 1
    """

include "probe.pyx"
