"""Rows of format 2 as format 3 has them. A database's migration and an older backup share this."""

import hashlib
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Final

from freecell.cards import Card
from freecell.rules import AUTOPLAY_SETTINGS, HOME, Position, is_safe_home
from freecell.solver.intents import Intent, carry_out, intent_of

_DAMAGE: Final = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_SET_APART: Final = ", before a restore"  # not translated: what format 2 stored
_USUAL_RATINGS: Final = {1: 860, 2: 1050, 3: 1390}
"""Of a puzzle of each level. Format 2 rated none, and the player's level must not be lost."""


def changes_for_format_3(game: Mapping[str, Any]) -> dict[str, object]:
    """The columns of `games` and `lines` that get another value. A damaged one is left as it is."""
    changes: dict[str, object] = {}
    for convert in (_without_made_up_title, _puzzle_without_sentences, _hints_with_every_field):
        with suppress(*_DAMAGE):
            changes |= convert(game)
    return changes


def was_autoplays_loss(mistake: Mapping[str, Any]) -> bool:
    """Whether a mistake of format 2 is a sound move after which autoplay "all" lost the game.

    Format 3 keeps no such mistake. The row does not name its move, but its key ends with a
    checksum of the tables before and after it.
    """
    if mistake["cause"] != "home_too_soon":
        return False
    with suppress(*_DAMAGE):
        stored = json.loads(mistake["position"])
        before = Position.from_json(stored)

        def checksum(after: Position) -> str:
            both = json.dumps([stored, sorted(after.columns)])
            return hashlib.sha256(both.encode()).hexdigest()[:16]

        played = [
            move
            for move in before.legal_moves()
            for autoplay in AUTOPLAY_SETTINGS
            if mistake["key"].endswith(checksum(before.play(move, autoplay)))
        ]
        by_hand = (to == HOME and not is_safe_home(before, card) for card, to in played)
        return bool(played) and not any(by_hand)
    return False


def _without_made_up_title(game: Mapping[str, Any]) -> dict[str, object]:
    """A restore marked the line that it set apart by its title, which a retry then took over."""
    title = game["title"]
    if not (isinstance(title, str) and title.endswith(_SET_APART)):
        return {}
    name = title.removesuffix(_SET_APART)
    made_up = (f"Deal #{game['deal']}", "Your own board")  # not translated: what format 2 stored
    return {
        "title": None if name in made_up else name,
        "set_apart": int(game["kind"] == "imported" and not game["in_statistics"]),
    }


def _puzzle_without_sentences(game: Mapping[str, Any]) -> dict[str, object]:
    """Its goal, its cause's message and its title were English. No player titles a puzzle."""
    if not game["puzzle"]:
        return {}
    puzzle = json.loads(game["puzzle"])
    del puzzle["goal"]
    if puzzle["cause"]:
        del puzzle["cause"]["message"]
    source = re.fullmatch(r"From your game of deal ([0-9]+)", game["title"] or "")
    puzzle["from_deal"] = int(source[1]) if source else None
    rating = _USUAL_RATINGS.get(puzzle["level"])
    puzzle |= {"rating": rating, "is_rated": rating is not None, "to_beat": None}
    return {"puzzle": json.dumps(puzzle), "title": None}


def _hints_with_every_field(game: Mapping[str, Any]) -> dict[str, object]:
    """Format 1 kept only the lines of the hints, so any of their moves may have been hinted."""
    if not game["hints"] or '"hinted"' in game["hints"]:
        return {}
    kept = json.loads(game["hints"])
    kept |= {
        "lines": [{**line, "aims": []} for line in kept["lines"]],
        "par": None,
        "hinted": [checksum for line in kept["lines"] for checksum in _move_checksums(line)],
    }
    return {"hints": json.dumps(kept, separators=(",", ":"))}


def _move_checksums(line: Mapping[str, Any]) -> Iterator[int]:
    position = Position.from_json(line["start"])
    intents = [Intent(Card(card), onto) for card, onto in line["moves"]]
    for step in carry_out(position, intents, line["autoplay"]) or ():
        card, onto = intent_of(position, step.move)
        yield zlib.crc32(f"{position.key} {card} {onto}".encode())
        position = step.after
