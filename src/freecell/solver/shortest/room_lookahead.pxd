# A quick look ahead, which drops a position that has no move to spare and will run out of room.
#
# Pruning rule: such a position has only the moves of forced_moves.pxd, and no card is moved away
# twice. So a cell is freed only when its card goes home, and a column only when its foot does, and
# a win frees them all. The position is lost in that many moves if room stays short even in an
# easier game, where a card that has once been exposed takes any number of cards unless it is
# parked, and where a card that moves rides on nothing. There a move onto a card or home spoils
# nothing, so the only choice is which cards take up the room.
# Holds for: every variant, since the easier game keeps the table's own runs and empty columns.

from freecell.solver.core.autoplay cimport Autoplay, due_home
from freecell.solver.core.card_sets cimport Cards, children, count_cards, next_home, one_of
from freecell.solver.core.position cimport Position, cards_under, column_ends, feet, run_limit
from freecell.solver.shortest.forced_moves cimport forced_moves
from freecell.solver.shortest.late_parking cimport Rules, run_heads_within
from freecell.solver.shortest.lower_bound cimport Allowed, LowerBound

# Beyond these limits, looking ahead costs more time than it saves.
cdef enum:
    LITTLE_ROOM = 2  # empty cells and columns
    MOST_CHOICES = 30

cdef struct Lookahead:
    const Position* p
    const Rules* rules
    Cards by_hand
    int choices_left

cdef struct EasierGame:
    Cards movable, ends, home, parked, feet
    int cells, columns


cdef inline bint runs_out_of_room(
    const Position* p, const Rules* rules, LowerBound* bound, int moves
) noexcept nogil:
    """`moves` must be the position's lower bound."""
    if p.free_cells + p.free_columns > LITTLE_ROOM:
        return False
    cdef Allowed allowed = forced_moves(bound, p, moves)
    cdef Lookahead look = Lookahead(p, rules, allowed.home, MOST_CHOICES)
    cdef EasierGame game = EasierGame(
        allowed.away, column_ends(p), p.home, p.parked, feet(p), p.free_cells, p.free_columns
    )
    return not _room_may_come(&look, &game)


cdef inline bint _room_may_come(Lookahead* look, EasierGame* game) noexcept nogil:
    cdef Cards card, cards
    cdef EasierGame after
    look.choices_left -= 1
    if look.choices_left < 0 or _room_comes_freely(look, game):
        return True
    cards = game.ends & game.movable if game.cells else 0
    while cards:
        card = one_of(cards)
        cards ^= card
        after = _lifted(look, game, card)
        after.ends ^= card
        after.parked |= card
        after.cells -= 1
        if _room_may_come(look, &after):
            return True
    cards = _movers(look, game, game.columns - 1) if game.columns else 0
    cards &= look.rules.layout.starters
    while cards:
        card = one_of(cards)
        cards ^= card
        after = _lifted(look, game, card)
        after.feet |= card
        after.columns -= 1
        if _room_may_come(look, &after):
            return True
    return False


cdef inline bint _room_comes_freely(const Lookahead* look, EasierGame* game) noexcept nogil:
    """Make the moves that spoil nothing, until there is room enough or none is left."""
    cdef Cards gone
    while True:
        gone = (game.ends | game.parked) & (
            next_home(game.home) & look.by_hand | due_home(game.home, Autoplay.SAFE)
        )
        if gone & (game.parked | game.feet):
            game.cells += count_cards(gone & game.parked)
            game.columns += count_cards(gone & game.feet)
            if game.cells + game.columns > LITTLE_ROOM:
                return True
        game.home |= gone
        gone |= _movers(look, game, game.columns) & children(game.ends)
        if not gone:
            return False
        game[0] = _lifted(look, game, gone)


cdef inline Cards _movers(
    const Lookahead* look, const EasierGame* game, int columns
) noexcept nogil:
    return game.movable & run_heads_within(
        look.p, look.rules, game.ends, run_limit(look.rules.layout, game.cells, columns)
    )


cdef inline EasierGame _lifted(
    const Lookahead* look, const EasierGame* game, Cards cards
) noexcept nogil:
    cdef EasierGame after = game[0]
    after.movable &= ~cards
    after.ends |= cards_under(look.p, look.rules.layout, cards)
    return after
