"""A weights file as one vector, and random directions in which to move it."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

Weights = dict[str, dict[str, Any]]


class Tables:
    """Groups of named tables, each a number, a row, or a list of rows."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._groups: Weights = json.loads(path.read_bytes())

    def vector(self) -> list[float]:
        return [float(weight) for row in self._rows() for weight in row]

    def weights(self, vector: Iterable[float]) -> Weights:
        values = iter(vector)

        def fill(table: Any) -> Any:
            return round(next(values)) if isinstance(table, int) else list(map(fill, table))

        return {
            group: {name: fill(table) for name, table in tables.items()}
            for group, tables in self._groups.items()
        }

    def direction(self, random: Random) -> list[float]:
        """Neighbours in a row mostly move together, so that rare entries learn from common ones."""
        moves = []
        for row in self._rows():
            size = len(row)
            shift, slope = random.gauss(0, 0.6), random.gauss(0, 2 / size)
            for index in range(size):
                shift += random.gauss(0, 0.7 / size**0.5)
                moves.append(shift + slope * (index - size / 2) + random.gauss(0, 0.5))
        return moves

    def save(self, vector: Iterable[float]) -> None:
        """A line for each table, so that people can read them."""
        groups = []
        for group, tables in self.weights(vector).items():
            lines = ",\n".join(f'    "{name}": {table}' for name, table in tables.items())
            groups.append(f'  "{group}": {{\n{lines}\n  }}')
        self._path.write_text("{\n" + ",\n".join(groups) + "\n}\n")

    def _rows(self) -> Iterator[list[int]]:
        for tables in self._groups.values():
            for table in tables.values():
                if isinstance(table, int):
                    yield [table]
                else:
                    yield from table if isinstance(table[0], list) else [table]
