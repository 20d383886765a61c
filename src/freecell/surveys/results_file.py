"""A survey's CSV file, which is also how it knows where to carry on."""

import os
import re
import shutil
import sys
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from types import TracebackType
from typing import BinaryIO, Final, Self

from freecell.errors import BadInput
from freecell.rules import Table
from freecell.solver import VERDICTS
from freecell.surveys.games import Board, Game, GameList
from freecell.surveys.measures import FIGURES, Finding, Question

_COLUMNS: Final = ("deal", "verdict", "cells", "survey")
_LONGEST_ROW: Final = 100_000
_MOST_ENDS: Final = 1024
_NEEDS_QUOTES: Final = re.compile(r'[,;" ]')


class ResultsFile:
    """Rows in the order asked. Each names its survey, so that no other can add to them."""

    def __init__(self, path: Path, games: GameList, question: Question) -> None:
        self._path, self._games = path, games
        self._figures = FIGURES[question.measure]
        self._names_tables = not all(table.is_eight_column_freecell for table in games.tables)
        self.has_solutions = question.solutions
        """A file that is carried on keeps its columns, whatever was asked this time."""
        self._survey = f"s{zlib.crc32(''.join(self._figures).encode(), games.checksum()):08x}"
        self._corrections: dict[int, bytes] = {}
        # Without solutions, millions of rows have only a few different ends.
        self._end_of_row = lru_cache(_MOST_ENDS)(self._write_end_of_row)
        self._finding_in = lru_cache(_MOST_ENDS)(self._read_end_of_row)
        # A pipe can be written to, but holds nothing to carry on from.
        is_pipe = path.exists() and not path.is_file()
        self._file: BinaryIO = path.open("wb") if is_pipe else path.open("a+b")

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        with self._file:
            if self._corrections:
                self._rewrite()

    def saved(self) -> Iterator[tuple[Game, Finding]]:
        """Yield each game that the file has, and ready it for more."""
        if self._file.readable():
            self._lock()
            self._file.seek(0)
        if not self._file.readable() or not self._read_header():
            self._file.write(self._header(self.has_solutions))
            return
        for game in self._games:
            finding = self._read_row(game)
            if not finding:
                return
            yield game, finding
        if self._file.read(1):
            raise self._not_ours()

    def append(self, games: Sequence[Game], findings: Sequence[Finding]) -> None:
        self._file.write(b"".join(map(self._row, games, findings)))
        self._file.flush()

    def correct(self, rows: Sequence[int], games: Sequence[Game], new: Sequence[Finding]) -> None:
        """Have those rows, counted from 0, replaced when the file is closed."""
        self._corrections.update(zip(rows, map(self._row, games, new), strict=True))

    def _header(self, has_solutions: bool) -> bytes:
        solution = ("solution",) * has_solutions
        table = ("variant", "columns") * self._names_tables
        return ",".join(_COLUMNS + self._figures + solution + table).encode() + b"\n"

    def _row(self, game: Game, finding: Finding) -> bytes:
        return _first_field(game) + self._end_of_row(finding, self._table(game))

    def _table(self, game: Game) -> Table:
        return game.position.table if isinstance(game, Board) else self._games.table

    def _write_end_of_row(self, finding: Finding, table: Table) -> bytes:
        figures = finding[1 : 1 + len(self._figures)]
        fields = [
            *("", finding.verdict, table.cells, self._survey),
            *("" if figure is None else figure for figure in figures),
            *[finding.solution] * self.has_solutions,
            *[table.variant.name, table.columns] * self._names_tables,
        ]
        return ",".join(map(str, fields)).encode() + b"\n"

    def _read_end_of_row(self, end: bytes, table: Table) -> Finding | None:
        fields = end.rstrip().decode(errors="replace").split(",")[len(_COLUMNS) :]
        count = len(self._figures)
        figure, at_least, *_ = [int(f) if f.isdecimal() else None for f in fields[:count]] + [
            None
        ] * 2
        solution = "".join(fields[count : count + self.has_solutions])
        findings = (Finding(verdict, figure, at_least, solution) for verdict in VERDICTS)
        return next((one for one in findings if self._end_of_row(one, table) == end), None)

    def _read_header(self) -> bool:
        saved = self._file.readline(_LONGEST_ROW)
        line = saved.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        headers = [self._header(has_solutions) for has_solutions in (False, True)]
        if line in headers:
            self.has_solutions = line == headers[True]
        else:
            self._drop_if_cut_short(saved, any(h.startswith(line.rstrip(b"\r")) for h in headers))
        return line in headers

    def _read_row(self, game: Game) -> Finding | None:
        saved = self._file.readline(_LONGEST_ROW)
        line, name, table = saved.replace(b"\r\n", b"\n"), _first_field(game), self._table(game)
        # A spreadsheet saves a name without the quotes that it thinks needless.
        name = name if line.startswith(name[:1]) else name.strip(b'"')
        if line.startswith(name) and (finding := self._finding_in(line[len(name) :], table)):
            return finding
        starts = [name + f",{v},{table.cells},{self._survey}".encode() for v in VERDICTS]
        alike = any(start.startswith(line) or line.startswith(start) for start in starts)
        self._drop_if_cut_short(saved, alike and not line.endswith(b"\n"))
        return None

    def _drop_if_cut_short(self, saved: bytes, is_ours: bool) -> None:
        """A kill can leave half a line at the end."""
        if not is_ours:
            raise self._not_ours()
        self._file.truncate(self._file.tell() - len(saved))

    def _not_ours(self) -> BadInput:
        return BadInput(
            f"{self._path} was not written by this survey (these deals or boards, on this "
            "table, with this measure), or was edited since, so it is left as it is. Give --out "
            "another name."
        )

    def _rewrite(self) -> None:
        """A copy takes the file's place in one step, so that a kill leaves one or the other."""
        path = self._path.resolve()
        copy = NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False)  # noqa: SIM115
        try:
            with copy:
                self._file.seek(0)
                lines = enumerate(self._file, -1)
                copy.writelines(self._corrections.get(row, line) for row, line in lines)
                copy.flush()
                os.fsync(copy.fileno())
            shutil.copymode(path, copy.name)
            if sys.platform == "win32":
                self._file.close()  # It cannot be replaced while it is open.
            Path(copy.name).replace(path)
        finally:
            Path(copy.name).unlink(missing_ok=True)

    def _lock(self) -> None:
        """Two surveys on one file would double its rows."""
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise BadInput(f"A running survey is writing {self._path}.") from None


def _first_field(game: Game) -> bytes:
    if isinstance(game, int):
        return b"%d" % game
    name = game.name if isinstance(game, Board) else game
    return ('"' + name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(name) else name).encode()
