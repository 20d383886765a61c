"""A table in the command line's own English."""

from freecell.cli.plurals import counted
from freecell.rules import FREECELL, Table


def on_table(table: Table, always_cells: bool = False) -> str:
    """What follows a game's name: ` of Eight Off with 6 free cells`. Plain FreeCell has nothing."""
    variant = table.variant
    unusual = [counted(table.columns, "column")] * (table.columns != variant.columns)
    unusual += [counted(table.cells, "free cell")] * (always_cells or table.cells != variant.cells)
    name = "" if variant is FREECELL else f" of {variant.title}"
    return f"{name} with {' and '.join(unusual)}" if unusual else name
