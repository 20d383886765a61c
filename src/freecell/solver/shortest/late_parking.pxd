# The steps of the search for a shortest win: park just the cards in the way, then make one move.
#
# Call a move to a cell idle if it neither empties a column nor sets off autoplay.
#
# Pruning rule: some shortest win parks idly only just before a move that needs the card out of the
# way. Take the idle moves that a win begins with, and the move after them. Each that does not
# uncover that move's card or its target can be made after it instead: the move has more room, not
# less, and autoplay ends at the same position, since a card that may go home stays free to. The win
# needs no more moves, and the rest of it can be reordered in the same way. So can two more cases:
#
# - If the move is of a card that was just parked, that card could have gone there directly, in one
#   move fewer. The exception is a target that lay beneath it.
# - If cards were parked off the end of the run that then moves, the whole run has room to move
#   first, and they can be parked from there.
#
# Holds for: every variant. In each, one more empty cell lets a run be at least one card longer.

from freecell.solver.core.autoplay cimport Autoplay, due_home, send_home
from freecell.solver.core.card_sets cimport (
    Cards,
    bit_of,
    children,
    first_bit,
    next_home,
    one_of,
    parents,
)
from freecell.solver.core.legal_moves cimport add_moves
from freecell.solver.core.move_log cimport TO_CELL, TO_COLUMN, TO_HOME, Move, MoveLog
from freecell.solver.core.plain_position cimport MAX_CELLS
from freecell.solver.core.position cimport (
    Layout,
    Position,
    card_over,
    cards_under,
    column_ends,
    feet,
    fitted_over,
    fitted_under,
    longest_run,
    play,
    run_limit,
)
from freecell.solver.shortest.lower_bound cimport Allowed

cdef enum:
    MOST_STEPS = 170  # 4 home, 104 onto cards, 52 to an empty column, 10 to a cell
    NO_ROOM = -1

# What the moves are under one way of counting.
cdef struct Rules:
    const Layout* layout
    Autoplay autoplay
    bint single_cards


cdef inline int list_parking_steps(
    const Position* p, const Rules* rules, Allowed allowed, Move* steps
) noexcept nogil:
    """Fill in each step's last move, and return how many there are. Some may lack the room."""
    # By how many cards are parked off its column: what is exposed, and what can move by then.
    cdef Cards ends[MAX_CELLS + 1]
    cdef Cards heads[MAX_CELLS + 1]
    cdef Cards due = due_home(p.home, rules.autoplay), exposed = p.exposed, to_cell = 0
    cdef Cards cards, bit, under, movers, movable = allowed.away
    cdef int count, depth, cells = p.free_cells
    ends[0] = column_ends(p)
    heads[0] = _run_heads(p, rules, p.exposed, cells) & movable
    # At the start autoplay may be waiting, and then any move sets it off.
    if cells and p.exposed & due:
        to_cell = ends[0]
        cells = 0
    for depth in range(1, cells + 1):
        ends[depth] = 0
        cards = ends[depth - 1] & movable
        while cards:
            bit = one_of(cards)
            cards ^= bit
            under = cards_under(p, rules.layout, bit)
            ends[depth] |= under & ~due
            to_cell |= 0 if under & ~due else bit
        exposed |= ends[depth]
        heads[depth] = heads[depth - 1] | _run_heads(p, rules, ends[depth], cells - depth) & movable
    count = add_moves(steps, 0, exposed & next_home(p.home) & allowed.home, TO_HOME)
    for depth in range(cells + 1):
        # The card comes from another column with the cells that are left, or lay above its target.
        movers = heads[max(cells - depth, depth - 2)]
        cards = ends[depth] & parents(movers)
        while cards:
            bit = one_of(cards)
            cards ^= bit
            count = add_moves(
                steps, count, movers & children(bit) & ~fitted_over(p, bit), first_bit(bit)
            )
    if p.free_columns:
        movers = heads[cells] & rules.layout.starters & ~feet(p)
        count = add_moves(steps, count, movers, TO_COLUMN)
    return add_moves(steps, count, to_cell, TO_CELL)


cdef inline Cards _run_heads(
    const Position* p, const Rules* rules, Cards ends, int cells
) noexcept nogil:
    """The cards that can be picked up with these at the end, given so many empty cells."""
    return run_heads_within(p, rules, ends, run_limit(rules.layout, cells, p.free_columns))


cdef inline Cards run_heads_within(
    const Position* p, const Rules* rules, Cards ends, int longest
) noexcept nogil:
    """The cards that can be picked up with these at the end, in a run of at most that length."""
    cdef Cards heads = ends
    cdef int room = 1 if rules.single_cards else longest
    while room > 1 and ends:
        ends = fitted_under(p, ends)
        heads |= ends
        room -= 1
    return heads


cdef inline int take_parking_step(
    Position* p, const Rules* rules, Move move, MoveLog* line
) noexcept nogil:
    """Play a step and its autoplay. Returns the moves that it costs, or NO_ROOM."""
    cdef int cells = p.free_cells
    # With no room at all, only the cards and runs that can move are listed.
    if (cells or p.free_columns) and not _clear_the_way(p, rules, move, line):
        return NO_ROOM
    cells -= p.free_cells
    play(p, rules.layout, move.card, move.to, line)
    send_home(p, rules.layout, rules.autoplay, line)
    # With autoplay off every win has the same moves home, so they are not counted.
    return cells + (move.to != TO_HOME or rules.autoplay != Autoplay.HARMLESS)


cdef inline bint _clear_the_way(
    Position* p, const Rules* rules, Move move, MoveLog* line
) noexcept nogil:
    """Park the cards in a move's way. False if that leaves it without room."""
    cdef Cards end = bit_of(move.card)
    cdef int length = 1
    if move.to > TO_COLUMN:
        return _try_to_uncover(p, rules, end, line)
    cdef Cards target = 0 if move.to == TO_COLUMN else bit_of(move.to)
    if target and not _try_to_uncover(p, rules, target, line):
        return False
    while not rules.single_cards and fitted_over(p, end):
        end = fitted_over(p, end)
        length += 1
    return (
        _try_to_uncover(p, rules, end, line)
        and not target & p.parked
        and length <= longest_run(p, rules.layout, not target)
    )


cdef inline bint _try_to_uncover(
    Position* p, const Rules* rules, Cards card, MoveLog* line
) noexcept nogil:
    """Park whatever lies on a card. False if the cells run out."""
    cdef Cards top
    while not card & p.exposed:
        if not p.free_cells:
            return False
        top = card
        while not top & p.exposed:
            top = card_over(p, rules.layout, top)
        play(p, rules.layout, first_bit(top), TO_CELL, line)
    return True
