"""The rules of FreeCell, written plainly. They are the authority that the solver is held to."""

from freecell.rules.autoplay import AUTOPLAY_SETTINGS, Autoplay, is_safe_home
from freecell.rules.drawing import write_board, write_position
from freecell.rules.layout import longest_run, run_at_end
from freecell.rules.notation import (
    Dialect,
    WrittenMove,
    parse_move,
    read_move,
    resolve_move,
    write_move,
)
from freecell.rules.places import (
    CELL_NAMES,
    COLUMN_NAMES,
    DEFAULT_CELLS,
    HOME,
    MAX_CELLS,
    MAX_MOVES,
    Move,
)
from freecell.rules.position import Position, PositionJson
from freecell.rules.steps import Step, finishing_steps, play_step, write_moves
from freecell.rules.validity import check_cell_count, check_deck, check_room_in_cells

__all__ = [
    "AUTOPLAY_SETTINGS",
    "CELL_NAMES",
    "COLUMN_NAMES",
    "DEFAULT_CELLS",
    "HOME",
    "MAX_CELLS",
    "MAX_MOVES",
    "Autoplay",
    "Dialect",
    "Move",
    "Position",
    "PositionJson",
    "Step",
    "WrittenMove",
    "check_cell_count",
    "check_deck",
    "check_room_in_cells",
    "finishing_steps",
    "is_safe_home",
    "longest_run",
    "parse_move",
    "play_step",
    "read_move",
    "resolve_move",
    "run_at_end",
    "write_board",
    "write_move",
    "write_moves",
    "write_position",
]
