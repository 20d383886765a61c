# Converts cards, positions and moves between their Python form and the solver's own.

from freecell.solver.core.autoplay cimport Autoplay
from freecell.solver.core.card_sets cimport BY_SUIT, card_of, rank_of, suit_of
from freecell.solver.core.move_log cimport TO_CELL, TO_COLUMN, TO_HOME, Move, MoveLog, log_move
from freecell.solver.core.plain_position cimport PlainPosition, Table


cdef inline int number_of(card) except -1:
    return card_of(card.rank, "CDSH".index(card.suit))


cdef inline str name_of(int card):
    return "A23456789TJQK"[rank_of(card) - 1] + "CDSH"[suit_of(card)]


cdef inline dict _places():
    """What an intent calls each target that is not a card."""
    # A .pxd file can import from Python only inside a function.
    from freecell.rules import HOME
    from freecell.solver.intents import ANY_CELL, ANY_EMPTY_COLUMN
    return {TO_COLUMN: ANY_EMPTY_COLUMN, TO_CELL: ANY_CELL, TO_HOME: HOME}


cdef inline list intents_in(const MoveLog* line):
    from freecell.cards import Card
    from freecell.solver.intents import Intent
    places = _places()
    cdef Move move
    intents = []
    for index in range(line.length):
        move = line.moves[index]
        intents.append(Intent(Card(name_of(move.card)), places.get(move.to) or name_of(move.to)))
    return intents


cdef inline void log_intents(intents, MoveLog* line):
    """Replace the line with these moves."""
    from freecell.cards import Card
    targets = {name: to for to, name in _places().items()}
    line.length = 0
    for card, onto in intents:
        log_move(line, number_of(Card(card)), targets.get(onto) or number_of(Card(onto)))


cdef inline Autoplay autoplay_named(autoplay):
    """With autoplay off, the search may as well send home all that does no harm."""
    if autoplay == "off":
        return Autoplay.HARMLESS
    # By suit every card is safe, so `safe` is the same setting as `all`.
    return Autoplay.SAFE if autoplay == "safe" and not BY_SUIT else Autoplay.EVERYTHING


cdef inline Table table_of(variant, int columns, int cells) except *:
    if variant.builds_by_suit != BY_SUIT:
        raise AssertionError("This build of the solver is for the other way of building.")
    return Table(
        columns, cells, len(variant.dealt_cells), variant.kings_only, variant.unlimited_runs
    )


cdef inline void copy_position(position, PlainPosition* plain):
    plain.table = table_of(position.variant, len(position.columns), len(position.cells))
    for index, column in enumerate(position.columns):
        plain.heights[index] = len(column)
        for height, card in enumerate(column):
            plain.columns[index][height] = number_of(card)
    plain.parked_count = 0
    for card in filter(None, position.cells):
        plain.parked[plain.parked_count] = number_of(card)
        plain.parked_count += 1
    for index, suit in enumerate("CDSH"):
        plain.home_ranks[index] = position.home_rank(suit)
