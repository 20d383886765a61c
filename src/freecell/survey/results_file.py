"""A survey's CSV file, which is also how it knows where to carry on."""

import sys
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, Final

from freecell.errors import BadInput
from freecell.solver import VERDICTS

_HEADER: Final = b"deal,verdict,cells,survey\n"
_LONGEST_ROW: Final = 200


def open_results(path: Path) -> BinaryIO:
    """A pipe can be written to, but holds nothing to carry on from."""
    if path.exists() and not path.is_file():
        return path.open("wb")
    return path.open("a+b")


class ResultsFile:
    """Rows in the order asked. Each names its survey, so that no other can add to them."""

    def __init__(self, file: BinaryIO, cells: int, survey_name: str) -> None:
        self._file = file
        self._rows = [f"%d,{verdict},{cells},{survey_name}\n".encode() for verdict in VERDICTS]

    def finished(self, deals: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Yield each deal that the file has, with its verdict's code, and ready it for more."""
        if not self._file.readable():
            self._file.write(_HEADER)
            return
        self._lock()
        self._file.seek(0)
        if self._read_one_of([_HEADER]) is None:
            self._file.write(_HEADER)
            return
        for deal in deals:
            code = self._read_one_of([row % deal for row in self._rows])
            if code is None:
                return
            yield deal, code
        self._read_one_of([])

    def write(self, deals: Iterable[int], codes: bytes) -> None:
        rows = self._rows
        self._file.write(b"".join([rows[c] % deal for deal, c in zip(deals, codes, strict=True)]))
        self._file.flush()

    def _read_one_of(self, expected: list[bytes]) -> int | None:
        """Which line comes next, or None at the end. One that a kill cut short is dropped."""
        saved = self._file.readline(_LONGEST_ROW)
        line = saved.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        if line in expected:
            return expected.index(line)
        if line and not any(whole.startswith(line) for whole in expected):
            raise BadInput(
                f"{self._file.name} was not written by this survey (these deals, with these "
                "cells), so it is left as it is. Give --out another name."
            )
        self._file.truncate(self._file.tell() - len(saved))
        return None

    def _lock(self) -> None:
        """Two surveys on one file would double its rows."""
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise BadInput(f"A running survey is writing {self._file.name}.") from None
