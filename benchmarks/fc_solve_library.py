"""fc-solve's own library, which spares the peer a process for each board."""

import ctypes
import sys
from ctypes.util import find_library
from typing import Final

from freecell.rules import Position, Table, write_board
from freecell.solver import Verdict

_VERDICTS: Final[dict[int, Verdict]] = {0: "winnable", 1: "unwinnable"}
"""By what `freecell_solver_user_solve_board` returns. Anything else means that it gave up."""


class FcSolve:
    """One solver for the boards of one table, set up with fc-solve's command-line options."""

    def __init__(self, table: Table, *options: str) -> None:
        path = find_library("freecell-solver")
        if path is None:
            sys.exit("The peer is missing: install fc-solve (on Debian, freecell-solver-bin).")
        self._library = ctypes.CDLL(path)
        self._library.freecell_solver_user_alloc.restype = ctypes.c_void_p
        self._solver = ctypes.c_void_p(self._library.freecell_solver_user_alloc())
        words = [
            *("--game", table.variant.fc_solve_name),
            *("--stacks-num", str(table.columns), "--freecells-num", str(table.cells)),
            *options,
        ]
        arguments = (ctypes.c_char_p * len(words))(*map(str.encode, words))
        error, last = ctypes.c_char_p(), ctypes.c_int()
        failed = self._library.freecell_solver_user_cmd_line_parse_args(
            self._solver,
            *(len(words), arguments, 0, (ctypes.c_char_p * 1)(), None, None),
            *(ctypes.byref(error), ctypes.byref(last)),
        )
        if failed:
            raise ValueError(f"fc-solve refuses {words[last.value :]}: {error.value!r}")

    def __enter__(self) -> "FcSolve":
        return self

    def __exit__(self, *_: object) -> None:
        self._library.freecell_solver_user_free(self._solver)

    def judge(self, board: bytes) -> Verdict:
        """Its `unwinnable` is a proof only if it was told to try every move."""
        state = self._library.freecell_solver_user_solve_board(self._solver, board)
        self._library.freecell_solver_user_recycle(self._solver)
        return _VERDICTS.get(state, "unknown")


def board_of(position: Position) -> bytes:
    return write_board(position).encode()
