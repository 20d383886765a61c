"""Games on their way in and out, as text: a preview before import, and export."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from freecell.formats import Document, Record, Replay, write_fragment, write_record
from freecell.rules import Dialect, PositionJson, TableChoice, write_position
from freecell.service.core import Service
from freecell.words import Message


class Reading(TypedDict):
    """Where the moves lead if they are read in one dialect."""

    dialect: Dialect
    position: PositionJson


class Alternative(TypedDict):
    """Something else that a text could mean, as a record that leaves no doubt."""

    label: Message
    text: str


class Preview(TypedDict):
    kind: Literal["board", "record"]
    title: str | None
    deal: int | None
    variant: str
    columns: int
    cells: int
    start: PositionJson
    position: PositionJson
    moves: int
    outcome: Literal["won", "unfinished"]
    remarks: list[Message]
    dialects: list[Reading]
    alternatives: NotRequired[list[Alternative]]


class Export(TypedDict):
    board: str
    record: str
    fragment: str


def preview(
    text: str, variant: str | None = None, columns: int | None = None, cells: int | None = None
) -> Preview:
    """What a board, record or link holds. It refuses whatever starting the game would refuse."""
    document = Document(text, TableChoice.of(variant, columns, cells))
    record = document.record()
    readings = document.replays(record.start)
    dialects = [reading for reading in readings if reading.longest == readings[0].longest]
    seen: Preview = {
        "kind": "record" if record.steps else "board",
        "title": record.title,
        "deal": record.deal,
        "variant": document.variant.name,
        "columns": document.columns,
        "cells": len(record.start.cells),
        "start": record.start.to_json(),
        "position": record.end.to_json(),
        "moves": len(record.steps),
        "outcome": "won" if record.end.is_won else "unfinished",
        "remarks": document.remarks(readings),
        "dialects": list(map(_describe_reading, dialects)) if len(dialects) > 1 else [],
    }
    if alternatives := [
        Alternative(label=label, text=write_record(other))
        for label, other in document.other_records(readings).items()
    ]:
        seen["alternatives"] = alternatives
    return seen


def export(service: Service, game_id: int) -> Export:
    """A game as it stands, without its redo line. A won game's board is its start."""
    game = service.store.games.load(game_id)
    played = slice(game.cursor)
    record = write_record(
        Record(
            start=game.start,
            steps=game.steps[played],
            settings=game.settings[played],
            autoplay=game.autoplay,
            deal=game.deal,
            title=game.title,
        )
    )
    return {
        "board": write_position(game.start if game.position.is_won else game.position),
        "record": record,
        "fragment": write_fragment(record),
    }


def _describe_reading(reading: Replay) -> Reading:
    return {"dialect": reading.dialect, "position": reading.end.to_json()}
