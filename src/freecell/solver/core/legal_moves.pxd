# The player's moves, runs included.

from freecell.solver.core.card_sets cimport Cards, children, first_bit, next_home, one_of, parents
from freecell.solver.core.move_log cimport TO_CELL, TO_COLUMN, TO_HOME, Move, move_of
from freecell.solver.core.position cimport (
    Layout,
    Position,
    column_ends,
    feet,
    fitted_under,
    longest_run,
)

cdef enum:
    MOST_MOVES = 86  # 4 home, 20 onto cards, 52 to an empty column, 10 to a cell


cdef inline Cards run_heads(const Position* p, int longest) noexcept nogil:
    """The cards that can be picked up with a run of at most that length."""
    cdef Cards layer = p.exposed, heads = 0
    while layer and longest:
        heads |= layer
        layer = fitted_under(p, layer)
        longest -= 1
    return heads


cdef inline int add_moves(Move* moves, int count, Cards cards, int to) noexcept nogil:
    while cards:
        moves[count] = move_of(first_bit(cards), to)
        count += 1
        cards &= cards - 1
    return count


cdef inline int list_moves(const Position* p, const Layout* layout, Move* moves) noexcept nogil:
    """Fill in the legal moves, and return how many there are.

    Pruning rule: empty cells are alike, and so are empty columns, so only one of each is tried.
    A move from cell to cell, or of a whole column to an empty one, is left out. Such a move can
    only set off autoplay at the start, and sending the first of those cards home does that too.
    Holds for: every variant.
    """
    cdef Cards ends = column_ends(p), heads = run_heads(p, longest_run(p, layout, False)), end
    cdef Cards takers = ends & parents(heads)
    cdef int count = add_moves(moves, 0, p.exposed & next_home(p.home), TO_HOME)
    while takers:
        end = one_of(takers)
        takers ^= end
        count = add_moves(moves, count, heads & children(end), first_bit(end))
    if p.free_columns:
        heads = run_heads(p, longest_run(p, layout, True)) & layout.starters
        count = add_moves(moves, count, heads & ~feet(p), TO_COLUMN)
    if p.free_cells:
        count = add_moves(moves, count, ends, TO_CELL)
    return count
