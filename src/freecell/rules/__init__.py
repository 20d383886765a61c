"""The rules of FreeCell and its family, written plainly. The solver is held to them."""

from freecell.rules.autoplay import AUTOPLAY_SETTINGS, Autoplay, is_safe_home
from freecell.rules.drawing import write_board, write_labels, write_position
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
    MAX_COLUMNS,
    MAX_MOVES,
    MIN_COLUMNS,
    Move,
)
from freecell.rules.position import Position, PositionJson
from freecell.rules.steps import Step, finishing_steps, play_step, write_moves
from freecell.rules.table import (
    ANY_TABLE,
    PLAIN_TABLE,
    Table,
    TableChoice,
    check_cell_count,
    check_column_count,
)
from freecell.rules.validity import check_deck, check_room_in_cells
from freecell.rules.variant import FREECELL, VARIANTS, Variant, variant_named

__all__ = [
    "ANY_TABLE",
    "AUTOPLAY_SETTINGS",
    "CELL_NAMES",
    "COLUMN_NAMES",
    "DEFAULT_CELLS",
    "FREECELL",
    "HOME",
    "MAX_CELLS",
    "MAX_COLUMNS",
    "MAX_MOVES",
    "MIN_COLUMNS",
    "PLAIN_TABLE",
    "VARIANTS",
    "Autoplay",
    "Dialect",
    "Move",
    "Position",
    "PositionJson",
    "Step",
    "Table",
    "TableChoice",
    "Variant",
    "WrittenMove",
    "check_cell_count",
    "check_column_count",
    "check_deck",
    "check_room_in_cells",
    "finishing_steps",
    "is_safe_home",
    "parse_move",
    "play_step",
    "read_move",
    "resolve_move",
    "variant_named",
    "write_board",
    "write_labels",
    "write_move",
    "write_moves",
    "write_position",
]
