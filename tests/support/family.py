"""Tables of every variant, for the tests that hold the solver to the Python rules."""

import pytest

from freecell.rules import VARIANTS, Table, Variant

each_variant = pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)

_TIGHT_SIZES = [(4, 0), (4, 2), (5, 1), (6, 2), (7, 0), (8, 1), (9, 0), (10, 1)]


def tight_tables(variant: Variant) -> list[Table]:
    """Every width, with so few cells that a search in Python can try every move."""
    return [Table(variant, columns, cells) for columns, cells in _TIGHT_SIZES]
