"""The handlers of the routes whose requests must be read or sorted before the service is called.

Every other route points straight at a function of the service.
"""

from typing import Literal, Required

from typing_extensions import TypedDict

from freecell.coach import Difficulty
from freecell.errors import BadInput
from freecell.formats import decode
from freecell.game import Game
from freecell.rules import DEFAULT_CELLS, Autoplay, Dialect, Position
from freecell.service import Service
from freecell.service.playing import starting
from freecell.service.playing.practice import PracticeTable, practise
from freecell.service.searches import Slow
from freecell.service.training import puzzles
from freecell.words import msg


class NewGame(TypedDict, total=False):
    deal: int | None
    kind: Literal["random", "warm-up", "daily", "puzzle"] | None
    text: str | None
    cells: int | None
    autoplay: Autoplay | None
    difficulty: Difficulty | None
    date: str | None
    dialect: Dialect | None
    reuse: bool
    level: int | None
    mine: bool
    utc_offset: int | None


class PracticeMove(TypedDict):
    card: str
    to: str


class Practice(TypedDict, total=False):
    position: Required[dict[str, object]]
    """Read by `Position.from_json`, which names what is wrong with it."""
    autoplay: Autoplay
    move: PracticeMove | None


class FileText(TypedDict):
    text: str


def text_of_file(body: bytes) -> FileText:
    return {"text": decode(body)}


def practice(body: Practice) -> PracticeTable:
    move = body.get("move")
    return practise(
        Position.from_json(body["position"]),
        body.get("autoplay", "off"),
        (move["card"], move["to"]) if move else None,
    )


def new_game(service: Service, body: NewGame) -> Slow[Game]:
    kind, difficulty, date = body.get("kind"), body.get("difficulty"), body.get("date")
    cells, autoplay, reuse = body.get("cells"), body.get("autoplay"), body.get("reuse", False)
    if difficulty and kind not in ("random", "warm-up"):
        raise BadInput(msg("A difficulty goes with the kind 'random'."))
    if date is not None and kind != "daily":
        raise BadInput(msg("A date goes with the kind 'daily'."))
    if kind != "puzzle" and (body.get("level") is not None or body.get("mine")):
        raise BadInput(msg("'level' and 'mine' go with the kind 'puzzle'."))
    match body.get("deal"), kind, body.get("text"):
        case int(number), None, None:
            return starting.start_deal(service, number, cells, autoplay, reuse)
        case None, "daily", None:
            return starting.start_daily(service, date, cells, autoplay, reuse)
        case None, ("random" | "warm-up") as chosen, None:
            return (yield from starting.start_random(service, cells, autoplay, difficulty, chosen))
        case None, "puzzle", None:
            if cells not in (None, DEFAULT_CELLS) or autoplay not in (None, "safe"):
                raise BadInput(msg("A puzzle has four free cells, and autoplay set to 'safe'."))
            level, mine = body.get("level"), body.get("mine", False)
            if mine and cells is not None:
                raise BadInput(msg("A puzzle from your own games has the cells of that game."))
            utc_offset = body.get("utc_offset")
            return (yield from puzzles.start_puzzle(service, level, mine, reuse, utc_offset))
        case None, None, str(text):
            dialect = body.get("dialect")
            return starting.start_from_text(service, text, cells, autoplay, dialect, reuse)
    raise BadInput(msg("A new game needs exactly one of 'deal', 'kind' and 'text'."))
