"""A backup's file, written and read one row at a time. docs/storage.md describes it."""

import codecs
import hashlib
import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import IO, Any, Final

from freecell.errors import BadInput, TooLarge
from freecell.formats.backup_name import BACKUP_NAME, NAMED_WITHIN
from freecell.rules import PLAIN_TABLE
from freecell.store.backups.rows import LISTS, GameOfVersion1, MistakeOfVersion1, Row, is_row_of
from freecell.store.conditions import table_values
from freecell.store.conversions import changes_for_format_3
from freecell.words import msg

VERSION: Final = 2
MOST_BYTES: Final = (80 if sys.platform == "emscripten" else 2000) * 10**6
"""The app has the file and the database in memory, where a computer has both on its disk."""

_CHUNK_BYTES: Final = 2**16


class _Checksum:
    """Of the values, not of the bytes, so that a browser or an editor may write them its way.

    It is the SHA-256 of `json.dumps([games, mistakes, settings, ...], sort_keys=True)`. Empty
    lists at the end are left out, back to the settings, which is where version 1 ended.
    """

    def __init__(self) -> None:
        self._hash = hashlib.sha256(b"[[")
        self._lists = list(LISTS)
        self._separator = b""

    def add(self, name: str, row: Row) -> bytes:
        """Take in a row of that list, and give its JSON."""
        self._go_on_to(name)
        text = json.dumps(row, sort_keys=True).encode()
        self._hash.update(self._separator + text)
        self._separator = b", "
        return text

    def finish(self) -> str:
        self._go_on_to("settings")
        self._hash.update(b"]]")
        return self._hash.hexdigest()

    def _go_on_to(self, name: str) -> None:
        while name in self._lists[1:]:
            del self._lists[0]
            self._hash.update(b"], [")
            self._separator = b""


def write_rows(file: IO[bytes], lists: Mapping[str, Iterable[Row]]) -> None:
    """Raises `TooLarge` as soon as it has written more than `read_rows` takes."""
    size = 0
    for part in _parts(lists):
        size += file.write(part)
        if size > MOST_BYTES:
            raise TooLarge(
                msg(
                    "Your games fill more than the {megabytes} MB that a backup can hold here.",
                    megabytes=MOST_BYTES // 10**6,
                )
            )


def read_rows(file: IO[bytes]) -> Iterator[tuple[str, Row]]:
    """Each row in today's shape, with the name of its list.

    Raises `BadInput`, naming the cause, unless it is a whole backup that this release reads. The
    checksum comes last, so keep nothing that was done with the rows until they have ended.
    """
    import ijson

    _check_size(file)
    beginning = file.read(NAMED_WITHIN)
    heading: dict[str, object] = dict.fromkeys(("format", "version", "sha256"))
    checksum, is_whole = _Checksum(), True
    try:
        for name, value in _entries(beginning, file):
            if name in heading:
                heading[name] = value
            elif name in LISTS and (row := _in_todays_shape(name, value)):
                checksum.add(name, value)
                yield name, row
            elif name in LISTS:
                is_whole = False
                if heading["version"]:
                    break
    except (ijson.JSONError, ValueError):
        if begins_like_one(beginning) or heading["format"] == BACKUP_NAME:
            raise BadInput(msg("This backup is cut short or damaged.")) from None
    if not beginning.strip():
        raise BadInput(msg("This file is empty."))
    _check_heading(heading)
    if not is_whole or heading["sha256"] != checksum.finish():
        raise BadInput(msg("This backup is damaged, or was edited."))


def begins_like_one(data: bytes) -> bool:
    return BACKUP_NAME.encode() in data[:NAMED_WITHIN]


def _parts(lists: Mapping[str, Iterable[Row]]) -> Iterator[bytes]:
    checksum = _Checksum()
    yield f'{{"format": "{BACKUP_NAME}", "version": {VERSION},\n'.encode()
    for name in LISTS:
        yield f'"{name}": ['.encode()
        for index, row in enumerate(lists[name]):
            yield (b",\n" if index else b"\n") + checksum.add(name, row)
        yield b"\n],\n"
    yield f'"sha256": "{checksum.finish()}"}}\n'.encode()


def _check_size(file: IO[bytes]) -> None:
    if not file.seekable():
        return
    if file.seek(0, os.SEEK_END) > MOST_BYTES:
        raise TooLarge(
            msg(
                "This file is larger than the {megabytes} MB that can be restored here.",
                megabytes=MOST_BYTES // 10**6,
            )
        )
    file.seek(0)


def _check_heading(heading: Mapping[str, object]) -> None:
    if heading["format"] != BACKUP_NAME:
        raise BadInput(msg("This file is not a backup of FreeCell Coach."))
    version = heading["version"]
    if isinstance(version, int) and version > VERSION:
        raise BadInput(
            msg("This backup is from a newer release of FreeCell Coach. Upgrade, then restore it.")
        )
    if version not in range(1, VERSION + 1):
        raise BadInput(msg("This backup is damaged, or was edited."))


def _entries(beginning: bytes, rest: IO[bytes]) -> Iterator[tuple[str, Any]]:
    """The values of the outermost object under their names, and a list's items one by one."""
    import ijson

    chunks = chain([beginning], iter(partial(rest.read, _CHUNK_BYTES), b""))
    text = codecs.iterdecode(chunks, json.detect_encoding(beginning))
    depth, name, field = 0, "", ""
    row: Row = {}
    for event, value in ijson.basic_parse(ijson.from_iter(map(str.encode, text)), use_float=True):
        if event == "map_key":
            name, field = (value, "") if depth == 1 else (name, value)
        elif event in ("start_map", "start_array"):
            depth, row = depth + 1, {}
        elif event in ("end_map", "end_array"):
            depth -= 1
            if depth == 2:
                yield name, row
        elif depth > 2:
            row[field] = value
        else:
            yield name, value


def _in_todays_shape(name: str, row: Any) -> Row | None:
    """A row is known by its fields, since a program may have sorted the version to the end."""
    if is_row_of(LISTS[name], row):
        return dict(row)
    if name == "games" and is_row_of(GameOfVersion1, row):
        added = {**table_values(PLAIN_TABLE), "set_apart": 0, "accuracy": None, "habit": None}
        game = {**added, **row, **changes_for_format_3(row)}
        del game["revision"]
        return game
    if name == "mistakes" and is_row_of(MistakeOfVersion1, row):
        return {**row, "puzzle": None, "hints": None}
    return None
