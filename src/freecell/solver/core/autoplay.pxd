# The moves that a search makes without a choice: cards that go home, and cards that leave a cell.

from freecell.solver.core.card_sets cimport (
    BY_SUIT,
    KINGS,
    TWOS,
    Cards,
    children,
    first_bit,
    next_home,
    one_of,
    parents,
    rotate,
    twins,
)
from freecell.solver.core.move_log cimport TO_COLUMN, TO_HOME, MoveLog
from freecell.solver.core.position cimport Layout, Position, column_ends, play

cdef enum Autoplay:
    SAFE  # the game's `safe`
    HARMLESS  # sends home more than `safe`, and still never loses a win
    EVERYTHING  # the game's `all`


cdef inline Cards due_home(Cards home, Autoplay autoplay) noexcept nogil:
    """The cards that go home as soon as they are exposed."""
    if BY_SUIT:
        # Pruning rule: send home every card that can go. The one card that fits on it is home
        # already, so any line can do without it, and needs no more moves.
        # Holds for: building by suit.
        return next_home(home)
    cdef Cards pairs = home & twins(home)
    # A card is not needed once both cards that fit on it are home. No two is needed, since an ace
    # may as well go home as onto it.
    cdef Cards unneeded = pairs >> 1 | TWOS
    if autoplay == EVERYTHING:
        return next_home(home)
    if autoplay == HARMLESS:
        # Pruning rule: send a red N home once black is home to N - 2 and red to N - 3.
        # A black N - 1 that would have moved onto it can go home instead. So can the one red
        # N - 2 that might have moved onto that, and all that fits on a red N - 2 is home
        # already. So any line still sends home the same cards, and needs no more moves. The same
        # holds with the colours exchanged.
        # Holds for: building by colour.
        pairs = rotate(pairs, 16)
        unneeded |= pairs >> 2 & pairs >> 3
    return next_home(home) & unneeded


cdef inline bint may_lose_a_win(Autoplay autoplay) noexcept nogil:
    """Whether it can take a card that the player still needs."""
    return autoplay == EVERYTHING and not BY_SUIT


cdef inline void send_home(
    Position* p, const Layout* layout, Autoplay autoplay, MoveLog* line
) noexcept nogil:
    cdef Cards due = p.exposed & due_home(p.home, autoplay)
    while due:
        play(p, layout, first_bit(due), TO_HOME, line)
        due = p.exposed & due_home(p.home, autoplay)


cdef inline void unpark(Position* p, const Layout* layout, MoveLog* line) noexcept nogil:
    """Move parked cards onto the columns that take them.

    Pruning rule: such a card can be parked again in the cell that it left, so the position
    after the move is winnable exactly when the one before it is.
    Holds for: every variant.
    """
    # Where other cards may start a column too, kings would only be in their way.
    while layout.table.kings_only and p.free_columns and p.parked & KINGS:
        play(p, layout, first_bit(p.parked & KINGS), TO_COLUMN, line)
    cdef Cards card = one_of(p.parked & children(column_ends(p)))
    while card:
        play(p, layout, first_bit(card), first_bit(parents(card) & column_ends(p)), line)
        card = one_of(p.parked & children(column_ends(p)))


cdef inline void play_automatic_moves(
    Position* p, const Layout* layout, Autoplay autoplay, MoveLog* line
) noexcept nogil:
    send_home(p, layout, autoplay, line)
    unpark(p, layout, line)
