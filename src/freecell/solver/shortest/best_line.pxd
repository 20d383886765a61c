# The positions along the best line so far. A beam always keeps the furthest of them that it can
# reach, so it still finds a win in a hard deal, and any short cut between two of them is a gain.
# Hashes are enough here: a mistake only makes the beam keep a poor position.

from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memset

from freecell.solver.core.autoplay cimport Autoplay, send_home
from freecell.solver.core.move_log cimport LONGEST_LINE, MoveLog
from freecell.solver.core.position cimport Layout, Position, hash_position, play

cdef enum:
    BEST_LINE_SLOTS = 4096

cdef struct BestLine:
    uint64_t codes[LONGEST_LINE + 2]  # after each of the player's moves
    uint16_t steps[BEST_LINE_SLOTS]  # by hash


cdef inline int load_best_line(
    BestLine* best_line, const Position* start, const Layout* layout, Autoplay autoplay,
    const MoveLog* line,
) noexcept nogil:
    """Take up a line, and return how many of its moves autoplay does not make."""
    cdef Position p = start[0]
    cdef int index, step = 0
    memset(best_line.steps, 0, sizeof(best_line.steps))
    for index in range(line.length):
        if not p.home >> line.moves[index].card & 1:
            play(&p, layout, line.moves[index].card, line.moves[index].to, NULL)
            send_home(&p, layout, autoplay, NULL)
            step += 1
            best_line.codes[step] = hash_position(&p)
            best_line.steps[best_line.codes[step] % BEST_LINE_SLOTS] = step
    best_line.codes[step + 1] = 0
    return step


cdef inline int step_of(const BestLine* best_line, uint64_t code, int reached) noexcept nogil:
    """How far along the line a position is, or 0. The next step is never lost to a full slot."""
    cdef int step = best_line.steps[code % BEST_LINE_SLOTS]
    if best_line.codes[step] == code:
        return step
    return reached + 1 if best_line.codes[reached + 1] == code else 0
