"""Which moves keep the win."""

from collections.abc import Iterable
from typing import Final

from freecell.rules import Autoplay, Move, Position, play_step
from freecell.solver.cancel import Cancel
from freecell.solver.limits import DEFAULT_MEMORY, DEFAULT_TIMEOUT, check_game, start_engine
from freecell.solver.verdict import VERDICTS, Verdict

_EASY_POSITIONS: Final = 10_000


def judge_moves(
    position: Position,
    moves: Iterable[Move],
    autoplay: Autoplay = "safe",
    *,
    timeout: float = DEFAULT_TIMEOUT,
    memory: float = DEFAULT_MEMORY,
    max_positions: int | None = None,
    cancel: Cancel | None = None,
) -> list[Verdict]:
    """The verdict after each move and its autoplay. The limits are for all of them together."""
    check_game(position, autoplay)
    engine = start_engine(position.variant, timeout, memory, max_positions, cancel)
    engine.set_up(position, autoplay)
    following = [play_step(position, move, autoplay).after for move in moves]
    verdicts: list[Verdict] = ["unknown"] * len(following)
    # Easy moves go first, so that a hard one cannot leave them unjudged. What is proved lost
    # after one move is not searched again after the next.
    for give_up_after in (_EASY_POSITIONS, None):
        for index, after in enumerate(following):
            if verdicts[index] == "unknown":
                engine.advance_to(after)
                verdicts[index] = VERDICTS[engine.judge(give_up_after=give_up_after)]
    return verdicts
