"""The searches, compiled for columns that build in alternating colours."""

cdef extern from *:
    """
    #define BY_SUIT 0
    """

include "freecell/solver/shortest/beam_search.pyx"
include "freecell/solver/shortest/iterative_deepening.pyx"
include "freecell/solver/verdict/quick_search.pyx"
include "freecell/solver/verdict/exhaustive_search.pyx"
include "freecell/solver/verdict/engine.pyx"
