from typing import Any, Literal

from freecell.rules import Autoplay, Position
from freecell.solver.core.budget import Budget
from freecell.solver.intents import Intent

class Deepening:
    def __init__(
        self,
        position: Position,
        autoplay: Autoplay,
        single_cards: bool,
        budget: Budget,
        weights: dict[str, Any],
    ) -> None: ...
    @property
    def budget(self) -> Budget: ...
    def go_to(self, moves: list[Intent]) -> None: ...
    def lower_bound(self) -> int: ...
    def win_within(self, moves: int) -> list[Intent] | Literal[False] | None: ...
    def shorten(
        self, line: list[Intent], moves: int, width: int
    ) -> tuple[list[Intent], int, bool]: ...
