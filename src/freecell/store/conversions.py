"""A game of format 2 as format 3 has it. A database's migration and an older backup share this."""

from collections.abc import Mapping
from typing import Any, Final

_SET_APART: Final = ", before a restore"


def changes_for_format_3(game: Mapping[str, Any]) -> dict[str, object]:
    """The columns of `games` and `lines` that get another value. A damaged one is left as it is."""
    return _without_made_up_title(game)


def _without_made_up_title(game: Mapping[str, Any]) -> dict[str, object]:
    """A restore marked the line that it set apart by its title, which a retry then took over."""
    title = game["title"]
    if not (isinstance(title, str) and title.endswith(_SET_APART)):
        return {}
    name = title.removesuffix(_SET_APART)
    return {
        "title": None if name in (f"Deal #{game['deal']}", "Your own board") else name,
        "set_apart": int(game["kind"] == "imported" and not game["in_statistics"]),
    }
