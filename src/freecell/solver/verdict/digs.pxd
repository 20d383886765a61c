# Digs: the moves of the quick search. A dig clears one whole run out of the way.
#
# Nearly every dig lifts a misfit, which cannot be undone, so a win is only about 30 digs deep.

from libc.stdint cimport int16_t
from libc.string cimport memset

from freecell.solver.core.autoplay cimport Autoplay, play_automatic_moves
from freecell.solver.core.card_sets cimport (
    KING,
    Cards,
    bit_of,
    children,
    first_bit,
    next_home,
    parents,
    rank_of,
)
from freecell.solver.core.move_log cimport TO_CELL, TO_COLUMN, TO_HOME, Move, MoveLog, move_of
from freecell.solver.core.plain_position cimport MAX_COLUMNS
from freecell.solver.core.position cimport (
    Layout,
    Position,
    column_ends,
    fitted_over,
    fitted_under,
    longest_run,
    play,
)
from freecell.solver.scoring.score cimport Piles, Scorer, at_most, depth_of, parent_depth
from freecell.solver.scoring.weights cimport DigWeights

cdef enum:
    MOST_DIGS = 32  # 10 runs and 4 cards wanted home; to an empty column, 10 runs and 8 cells
    TO_PARENT = 0  # whichever takes it

cdef struct Forecast:
    Move dig
    int16_t change  # the forecast of what it will do to the score


cdef inline Forecast* add_forecast(Forecast* forecast, int card, int to, int change) noexcept nogil:
    forecast.dig = move_of(card, to)
    forecast.change = change
    return forecast + 1


cdef inline int list_digs(
    const Position* p, const Piles* piles, const Scorer* scorer, Forecast* forecasts
) noexcept nogil:
    """Fill in the digs that are worth a try. A forecast costs far less than making the dig."""
    cdef const DigWeights* w = &scorer.weights.dig
    cdef const Layout* layout = scorer.layout
    cdef Forecast* next = forecasts
    cdef Cards stacked = p.straight | p.crossed, wanted = next_home(p.home)
    cdef Cards loose = ~(p.home | p.parked | piles.buried), heads = loose & ~stacked
    cdef Cards taken = children(column_ends(p)) & ~wanted
    cdef Cards parents_of_parked = parents(p.parked), parents_of_heads = parents(heads)
    cdef Cards cards, under
    cdef int index, card, change, more, length, is_misfit, finds
    cdef int room = longest_run(p, layout, False)
    cdef int empty = at_most(p.free_columns, 2) & layout.doubling_mask  # those that serve as room
    cdef Cards starters = layout.starters if p.free_columns else 0
    cdef int column_cost[MAX_COLUMNS]
    cdef Cards carrying[6]  # the cards with at least so many of a run on them
    carrying[0] = ~p.home
    for index in range(5):
        carrying[index + 1] = fitted_under(p, carrying[index])
    # That count in binary.
    cdef Cards ones = carrying[1] ^ carrying[2] ^ carrying[3] ^ carrying[4] ^ carrying[5]
    cdef Cards twos = carrying[2] ^ carrying[4], fours = carrying[4]

    memset(column_cost, 0, sizeof(column_cost))
    cards = wanted
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        column_cost[scorer.column[card]] += w.towards[depth_of(card, piles, scorer)]

    cards = heads | wanted & loose
    if not empty and p.free_cells < 5:
        # Leave out the runs that are too long for the cells, unless a column takes their tail.
        under = fitted_under(p, taken & loose)
        under |= fitted_under(p, under)
        under |= fitted_under(p, under)
        under |= fitted_under(p, under)
        under |= starters | (taken if layout.table.unlimited_runs else 0)
        cards &= under | ~carrying[p.free_cells] | (taken | wanted) & ~carrying[p.free_cells + 1]
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        length = 1 + (ones >> card & 1) + 2 * (twos >> card & 1) + 4 * (fours >> card & 1)
        is_misfit = p.misfits >> card & 1
        under = layout.under[card]
        finds = (under & wanted != 0) + 2 * (under & parents_of_parked != 0)
        finds += 4 * (under & parents_of_heads != 0)
        change = scorer.dig_cost[card] + column_cost[scorer.column[card]] + w.finds[finds]
        change = change if is_misfit else w.foot[taken >> card & 1]
        if taken >> card & 1:
            next = add_forecast(next, card, TO_PARENT, change + w.to_parent[length > room])
            continue
        if is_misfit and starters >> card & 1:
            more = w.to_column[length - 1] + w.column_rank[rank_of(card)]
            more += w.column_room[at_most(p.free_cells, 4)] + w.too_long * (2 * length > room)
            next = add_forecast(next, card, TO_COLUMN, change + more)
        length -= wanted >> card & 1
        change += w.to_cells[empty][max(at_most(length - p.free_cells + 3, 5), 0)]
        change += w.parks[length] + w.park_wait[parent_depth(card, piles, scorer)]
        next = add_forecast(next, card, TO_CELL, change)

    cards = p.parked if empty and p.free_cells < 2 else 0
    while cards:
        card = first_bit(cards)
        cards &= cards - 1
        change = w.unpark[p.free_cells] + w.column_rank[rank_of(card)]
        next = add_forecast(next, card, TO_COLUMN, change)
    return next - forecasts


cdef inline bint dig(
    Position* p, const Layout* layout, Move move, Autoplay autoplay, MoveLog* line
) noexcept nogil:
    """Make one, or return False if there is no room for it."""
    cdef int run[KING]
    cdef int length = 0, index, to = move.to, room = longest_run(p, layout, to == TO_COLUMN)
    cdef Cards card = bit_of(move.card), takers, ends = column_ends(p)
    while card:
        run[length] = first_bit(card)
        length += 1
        card = fitted_over(p, card)
    # Another column may take the run's tail.
    if length > 1 and (to == TO_CELL or length > room):
        for index in range(max(1, length - longest_run(p, layout, False)), length):
            takers = parents(bit_of(run[index])) & ends
            if takers:
                play(p, layout, run[index], first_bit(takers), line)
                length = index
                break
    if to == TO_CELL:
        if bit_of(move.card) & next_home(p.home):
            to = TO_HOME
        if length - (to == TO_HOME) > p.free_cells:
            # An empty column takes what the cells cannot.
            if not p.free_columns or length == 1 or layout.table.kings_only:
                return False
            index = max(1, length - longest_run(p, layout, True))
            if index - (to == TO_HOME) > p.free_cells:
                return False
            play(p, layout, run[index], TO_COLUMN, line)
            length = index
        for index in range(length - 1, 0, -1):
            play(p, layout, run[index], TO_CELL, line)
    elif length > room:
        return False
    elif to == TO_PARENT:
        to = first_bit(parents(bit_of(move.card)) & ends)
    play(p, layout, move.card, to, line)
    play_automatic_moves(p, layout, autoplay, line)
    return True
