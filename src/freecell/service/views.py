"""Games and tables as plain values, with all that a page without rules needs to show them."""

from collections.abc import Iterable
from time import time
from typing import Any

from freecell.cards import Card
from freecell.game import Game, needed_cards, obvious_places
from freecell.rules import Position, Step


def describe_game(game: Game) -> dict[str, Any]:
    """The game of the HTTP API."""
    first = game.cursor - game.just_played
    is_playing = game.status == "playing"
    table = describe_table(game.position, can_move=is_playing)
    return {
        "id": game.id,
        "revision": game.revision,
        "kind": game.kind,
        "deal": game.deal,
        "title": game.title,
        "date": game.date,
        "cells": len(game.start.cells),
        "autoplay": game.autoplay,
        "status": game.status,
        "helped": game.helped,
        "moves": game.cursor,
        "total_moves": len(game.steps),
        "seconds": round(game.clock.seconds, 3),
        "clock_running": game.clock.is_running(time()),
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "can_finish": game.can_finish,
        "stuck": is_playing and not table["legal"],
        "played": describe_steps(game.position_after(first), game.steps[first : game.cursor]),
        **table,
    }


def describe_table(position: Position, can_move: bool = True) -> dict[str, Any]:
    """A position and what can be done in it."""
    legal: dict[Card, list[str]] = {}
    for card, to in position.legal_moves() if can_move else ():
        legal.setdefault(card, []).append(to)
    return {
        "position": position.to_json(),
        "legal": legal,
        "obvious": obvious_places(position, legal),
        "needed": needed_cards(position),
    }


def describe_steps(before: Position, steps: Iterable[Step]) -> list[dict[str, Any]]:
    """Each card that those steps move, in order."""
    played = []
    for step in steps:
        for index, move in enumerate(step.moves):
            source = before.place_of(move.card)
            played.append(
                {"card": move.card, "from": source, "to": move.to, "automatic": index > 0}
            )
            before = before.play(move)
    return played
