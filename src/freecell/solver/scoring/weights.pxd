# What the scores are made of. Each weight is a cost, looked up by what its comment names.
# Their values are in weights/, and `python -m tuning` improves them.
# Two-dimensional tables all have one shape, because Cython 3 mixes up others when it reads them.

cdef struct PositionWeights:
    # For each misfit:
    int misfit_rank[14]
    int misfit_blocks[3]  # nothing; a lower card that is likely to go home first; its own suit
    int misfit_outranks[13]  # how far it outranks the lowest card beneath it, in twos
    int misfit_level[8]  # the misfits beneath it
    int misfit_on_parents[3]  # how many of the cards that it fits on are beneath it
    int buried_run[4]  # the length of the run that it lies on
    # For each suit:
    int next_rank[14]  # the rank that its foundation needs
    int next_depth[4][6]  # that rank (A, 2, 3, higher) and the misfits on that card
    int second_depth[6]  # the misfits on the card after that
    # For each card in a cell, and each run that has a column to itself:
    int parked_rank[14]
    int parked_wait[6]  # the misfits on the nearer of its parents
    int foot_rank[14]
    # Once:
    int room[4][6]  # the empty columns and the free cells

# For the run at the end of each column, by what it starts with: `misfit_blocks`, or a foot.
cdef struct RunWeights:
    int length[4][6]
    int can_move[4]  # if a column takes it
    int wait[4][6]  # the misfits on the nearer of its parents
    int parked_can_move

# The forecast of what a dig will do to the score.
cdef struct DigWeights:
    int level[4]  # the misfits in its column
    int towards[6]  # the misfits on each card in that column that is wanted home
    int finds[8]  # it uncovers: 1 a card wanted home, 2 a parked card's parent, 4 a run's parent
    int foot[2]  # instead of those three, for a whole column: whether another takes it
    int to_parent[2]  # whether the run is too long to go in one piece
    int to_column[6]  # the run's length
    int column_rank[14]  # the rank that starts the empty column
    int column_room[5]  # the free cells
    int too_long  # to go there in one piece
    int to_cells[4][6]  # the empty columns, and the cells that it needs less those free, plus 3
    int parks[7]  # the cells that it needs
    int park_wait[6]  # the misfits on the nearer of its parents
    int unpark[2]  # from a cell to an empty column: the free cells

cdef struct Weights:
    PositionWeights position
    RunWeights run  # only in `fine_score`
    DigWeights dig  # only in the quick search
