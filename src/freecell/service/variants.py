"""The games of the family, for a page that knows no rules."""

from typing_extensions import TypedDict

from freecell.narration import state_rules
from freecell.rules import VARIANTS, Variant
from freecell.words import Message


class VariantView(TypedDict):
    name: str
    title: Message
    difference: Message
    rules: list[Message]
    win_rate: float
    columns: int
    cells: int
    dealt_cells: list[int]
    """The indexes of the cells that a deal fills."""
    builds_by_suit: bool
    kings_only: bool
    unlimited_runs: bool


class Variants(TypedDict):
    variants: list[VariantView]


def list_variants() -> Variants:
    return {"variants": list(map(_describe, VARIANTS))}


def _describe(variant: Variant) -> VariantView:
    return {
        "name": variant.name,
        "title": variant.title,
        "difference": variant.difference,
        "rules": state_rules(variant),
        "win_rate": variant.win_rate,
        "columns": variant.columns,
        "cells": variant.cells,
        "dealt_cells": list(variant.dealt_cells),
        "builds_by_suit": variant.builds_by_suit,
        "kings_only": variant.kings_only,
        "unlimited_runs": variant.unlimited_runs,
    }
